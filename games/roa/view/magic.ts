import { knows, type Viewer } from "../../../src/kit/audience.ts";
import { everyoneIn } from "../../../src/kit/cast.ts";
import { canSee, whoKnowsSheet } from "../../../src/kit/character.ts";
import { named } from "../../../src/kit/phrase.ts";
import { tallyFor, type TallyView } from "../../../src/kit/tally.ts";
import { DAY } from "../../../src/kit/time.ts";
import { highestSkill, practises, skillFor } from "../character/magic.ts";
import { godOf, materialFor, ownChance, patronsFor, whyNotPray, whyNotSpeak } from "../magic/casting/chance.ts";
import { defenceSkill } from "../magic/casting/defence.ts";
import { type Surroundings, surroundingsOf } from "../magic/casting/surroundings.ts";
import { craftChance } from "../magic/items/bench.ts";
import { daysOf } from "../magic/items/costs.ts";
import { crafts, ENCHANT_OBJECT, enhancing } from "../magic/items/plan.ts";
import { curseText } from "../magic/lasting/curses.ts";
import { type KnownSpell, takesNobody } from "../magic/spell.ts";
import { isWorking, type Place, type Project, type TimeOfPower } from "../magic/types.ts";
import { type CurseName, curses } from "../rules/curses.ts";
import { baseMana, type Branch, branches, type Magic, magics } from "../rules/magic.ts";
import type { RoaCharacter, Sheet } from "../sheet.ts";
import type { World } from "../types.ts";

export interface SpellView extends KnownSpell {
  /** For a priest, one for each who can be prayed to. Each chance is before the level and the surroundings. */
  readonly ways: readonly { readonly through?: string; readonly chance: TallyView; readonly whyNot?: string }[];
  readonly god?: string;
  /** The material that is lacking. */
  readonly lacks?: string;
  readonly whyNot?: string;
}

export interface LastingView {
  readonly id: string;
  readonly holder: string;
  readonly name: string;
  readonly until?: number;
  readonly sustained: boolean;
  readonly working: boolean;
  readonly secret: boolean;
  readonly weapon?: string;
  /** Its caster is one that the viewer plays. */
  readonly own: boolean;
  readonly canThrowOff: boolean;
}

export interface ProjectView {
  readonly id: string;
  readonly title: string;
  readonly days: number;
  /** Missing where it is a secret. */
  readonly of?: number;
  readonly active: boolean;
  /** It begins, or goes on, by itself when the work in hand is done. */
  readonly queued: boolean;
  readonly uncontrolled: boolean;
  /** The book or the item that is worked on. */
  readonly belonging?: string;
}

/** The chances that the bench needs, beyond those of known spells. */
interface BenchView {
  /** Stands for every enhancement, since they differ only in level. */
  readonly enhancement?: SpellView;
  readonly crafts: Readonly<Record<string, TallyView>>;
}

export interface MagicView {
  readonly practised: readonly Magic[];
  /** For the forge: each branch as it would be cast. */
  readonly skills: Readonly<Partial<Record<Magic, Readonly<Record<Branch, number>>>>>;
  /** Before Power scales it, for each kind that is practised. */
  readonly baseMana: readonly { readonly magic: Magic; readonly base: number }[];
  readonly load: Sheet["load"];
  readonly god?: string;
  readonly grants?: number;
  /** For the Storyteller. */
  readonly kin?: readonly string[];
  readonly lasting: readonly LastingView[];
  readonly curses: readonly {
    readonly kind: CurseName;
    readonly name: string;
    readonly text: string;
    readonly known: boolean;
    readonly asleep: boolean;
  }[];
  readonly proposals: Sheet["proposals"];
  readonly projects: readonly ProjectView[];
  /** For one who knows a spell. */
  readonly bench?: BenchView;
}

export const spellView = (caster: RoaCharacter, viewer: Viewer, spell: KnownSpell): SpellView => {
  const patrons = patronsFor(caster, spell);
  const material = materialFor(caster, spell);
  return {
    ...spell,
    ...(spell.targets === "0" && !takesNobody(spell) && { targets: "1" }),
    ways: (patrons.length > 0 ? patrons.map(({ name }) => name) : [undefined]).map((through) => ({
      through,
      chance: tallyFor(viewer, ownChance(caster, spell, through)),
      whyNot: whyNotPray(caster, spell, through)?.message,
    })),
    god: godOf(caster, spell),
    lacks: typeof material === "string" ? material : undefined,
    whyNot: whyNotSpeak(caster, spell)?.message,
  };
};

/** A spell of someone else's is felt, and has no name or end until its caster is one of the party. */
const lastingViews = (holder: RoaCharacter, viewer: Viewer): LastingView[] =>
  holder.sheet.lasting
    .filter(({ miscast }) => viewer.storyteller || !miscast)
    .map((lasting) => {
      const { id, spell, until, sustained = false, miscast = false, weapon, caster, resisted, foreign } = lasting;
      const open = viewer.storyteller || !foreign;
      return {
        id,
        holder: holder.id,
        name: open ? spell.name : "Someone’s spell",
        until: open ? until : undefined,
        sustained: open && sustained,
        working: isWorking(lasting),
        secret: miscast,
        weapon,
        own: viewer.storyteller || viewer.characters.includes(caster),
        canThrowOff: resisted !== undefined && tallyFor(viewer, defenceSkill(holder, spell)).total > 0,
      };
    });

function projectView(project: Project, { storyteller }: Viewer): ProjectView {
  const { id, title, days, active, queued = false } = project;
  const of =
    project.kind === "enchant"
      ? daysOf(project.steps)
      : project.kind === "chant"
        ? project.casting.spell.level
        : project.kind === "research" && storyteller
          ? project.needed
          : undefined;
  const belonging = "belonging" in project ? project.belonging : undefined;
  return {
    id,
    title,
    days,
    of,
    active,
    queued,
    belonging,
    uncontrolled: project.kind === "enchant" && project.uncontrolled,
  };
}

function benchView(maker: RoaCharacter, viewer: Viewer): BenchView {
  const opening = named(maker.sheet.spells, ENCHANT_OBJECT);
  return {
    enhancement: opening && spellView(maker, viewer, enhancing("Enhancement", 1, opening.magic)),
    crafts: Object.fromEntries(
      Object.values(crafts).map((craft) => [craft, tallyFor(viewer, craftChance(maker, craft))]),
    ),
  };
}

export function magicView(character: RoaCharacter, viewer: Viewer): MagicView {
  const { sheet } = character;
  const practised = magics.filter((magic) => practises(sheet, magic));
  const byBranch = (magic: Magic) =>
    Object.fromEntries(
      branches.map((branch) => [branch, skillFor(sheet, { magic, branches: [branch] }).total]),
    ) as Record<Branch, number>;
  return {
    practised,
    skills: Object.fromEntries(practised.map((magic) => [magic, byBranch(magic)])),
    baseMana: practised.map((magic) => ({ magic, base: baseMana(highestSkill(sheet, magic)) })),
    load: sheet.load,
    god: sheet.faith?.patrons[0]?.name,
    grants: sheet.faith?.grants,
    kin: viewer.storyteller ? sheet.kin : undefined,
    lasting: lastingViews(character, viewer),
    curses: sheet.curses
      .filter(({ known }) => known || viewer.storyteller)
      .map((curse) => ({
        kind: curse.kind,
        name: curseText(curse),
        text: curses[curse.kind].text,
        known: curse.known,
        asleep: curse.asleep ?? false,
      })),
    proposals: sheet.proposals,
    projects: sheet.projects.map((project) => projectView(project, viewer)),
    bench: sheet.spells.length > 0 ? benchView(character, viewer) : undefined,
  };
}

export interface SceneMagicView {
  readonly surroundings: Surroundings;
  /** Those still to come that the viewer knows of. */
  readonly times: readonly TimeOfPower[];
  /** A caster always feels their own spells, also on those whose sheets they cannot read. */
  readonly elsewhere: readonly LastingView[];
  /** For the Storyteller. */
  readonly place?: Place;
}

export function sceneMagicView(world: World, viewer: Viewer): SceneMagicView {
  const { scene, state, time } = world;
  const strangers = everyoneIn(world.characters).filter(
    (each) => each.scene === scene && canSee(viewer, each) && !knows(viewer, whoKnowsSheet(each)),
  );
  return {
    surroundings: surroundingsOf(world, scene),
    times: state.times.filter(({ day, foretold }) => day + DAY > time && (foretold || viewer.storyteller)),
    elsewhere: strangers.flatMap((each) =>
      lastingViews(each, viewer).flatMap((view) => (view.own ? [{ ...view, canThrowOff: false }] : [])),
    ),
    place: viewer.storyteller ? state.places[scene] : undefined,
  };
}
