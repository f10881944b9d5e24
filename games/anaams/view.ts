import { knows, type Viewer } from "../../src/kit/audience.ts";
import { canSee, type Character, whoKnowsSheet } from "../../src/kit/character.ts";
import { type Keyed, lookUp } from "../../src/kit/keyed.ts";
import { type Part, tallyFor, type TallyView } from "../../src/kit/tally.ts";
import type { Caster, Item, Pool, Priesthood, Study } from "./caster.ts";
import { membersOf, undecided } from "./casting/circles.ts";
import { spendable } from "./casting/manna.ts";
import { likelyGranted, mostGranted } from "./casting/priests.ts";
import type { Land, Ritual } from "./content-schema.ts";
import { toMove } from "./duels/duels.ts";
import { careOf, lifeOf } from "./mages/life.ts";
import { titleOf } from "./questions.ts";
import { atWork, channelsOf, isChannelling, readyAt } from "./rituals/projects.ts";
import { circleTarget, roughSize } from "./rules/casting.ts";
import { fullAt, rateAt, wholeNells } from "./rules/flow.ts";
import { penaltiesTo } from "./rules/hindrances.ts";
import { type BedRest, pointsToWalk, riskOfMadness, secondsTo } from "./rules/life.ts";
import { inTreeOrder, lineage, type Proficiency, scoreOf } from "./rules/proficiency.ts";
import type { Assault, Circle, Duel, Matter, Project, Wish } from "./state.ts";
import { flowInto, storeOf } from "./time.ts";
import { castersIn, landAt, type World } from "./types.ts";

export interface PoolView extends Pool {
  readonly manna: number;
  /** With any life manna that a mage who tires can add. */
  readonly spendable: number;
  /** Nells a day, just now. */
  readonly rate: number;
  /** Missing if it never will be, here. */
  readonly fullAt?: number;
  readonly channelled: boolean;
}

export interface LifeView {
  readonly full: number;
  readonly current: number;
  readonly rest: BedRest;
  readonly nurse?: Caster["nurse"];
  readonly nursed: boolean;
  /** Each is missing if it never comes, as things stand. */
  readonly walksAt?: number;
  readonly fullAt?: number;
}

export interface ProjectView {
  readonly ritual: Ritual;
  readonly vessel: string;
  readonly helpers: readonly string[];
  /** The helpers who are at the work, or nothing while its caster is not. */
  readonly helping?: number;
  /** In whole nells, in the order of the spell's schools. */
  readonly stored: readonly number[];
  readonly readyAt?: number;
}

export interface CasterView {
  /** Each parent comes before its children. */
  readonly proficiencies: readonly (Proficiency & { readonly score: number; readonly depth: number })[];
  readonly pools: readonly PoolView[];
  /** What their conditions take off a spell. */
  readonly hindered: readonly Part[];
  readonly rituals: readonly Ritual[];
  readonly items: readonly Item[];
  readonly study?: Omit<Study, "trapped"> & { readonly trapped?: boolean };
  /** `risk` is the monthly chance in 20 that madness deepens. */
  readonly priesthood?: Priesthood & { readonly risk: number };
  readonly life: LifeView;
  readonly project?: ProjectView;
}

export interface MatterView {
  readonly id: string;
  readonly kind: Matter["kind"];
  readonly character: string;
  readonly title: string;
  readonly mishap?: {
    readonly text: string;
    readonly school: string;
    readonly nells: number;
    readonly harms: boolean;
    readonly countered: readonly string[];
  };
  /** For the Storyteller: all of it and, for a prayer, the most that can be granted and what devotion suggests. */
  readonly whole?: Matter;
  readonly grant?: { readonly most: number; readonly likely: number };
}

export interface CircleView {
  readonly leader: string;
  readonly school: string;
  readonly wish: Pick<Wish, "text" | "intent">;
  readonly shares: Keyed<number>;
  readonly undecided: readonly string[];
  readonly needed: TallyView;
}

export interface DuelView extends Pick<
  Duel,
  "attacker" | "defender" | "exchange" | "formal" | "timer" | "identified" | "blows"
> {
  readonly toMove: string;
  readonly committed: boolean;
  /** For the attacker and the Storyteller. */
  readonly assault?: Assault;
  /** For a defender who has identified it. */
  readonly sensed?: { readonly school: string; readonly size: string };
}

export interface AnaamsView {
  readonly land: Land;
  /** By character, for the sheets that the viewer may read. */
  readonly casters: Keyed<CasterView>;
  /** The Storyteller's holds every scene's. */
  readonly matters: readonly MatterView[];
  readonly circle?: CircleView;
  readonly duel?: DuelView;
}

function poolView(world: World, character: Character, pool: Pool): PoolView {
  const flow = flowInto(world, character, pool);
  return {
    ...pool,
    manna: wholeNells(pool.held),
    spendable: spendable(world, character.id, pool),
    rate: rateAt(flow, world.time) / 10,
    fullAt: fullAt(storeOf(pool), flow, world.time),
    channelled: isChannelling(world, character.id, pool.name),
  };
}

function lifeView(world: World, character: Character, { rest, nurse }: Caster): LifeView {
  const [life, care] = [lifeOf(world, character.id), careOf(world, character)];
  const at = (points: number) => {
    const seconds = secondsTo(points, life, care);
    return seconds === undefined ? undefined : world.time + seconds;
  };
  const { full, current } = life;
  return { full, current, rest, nurse, nursed: care.nursed, walksAt: at(pointsToWalk(full)), fullAt: at(full) };
}

function projectView(world: World, viewer: Viewer, id: string, project: Project): ProjectView {
  const workers = atWork(world, id, project).length;
  return {
    ritual: project.ritual,
    vessel: project.vessel,
    helpers: project.helpers.filter((helper) => world.characters[helper] && canSee(viewer, world.characters[helper])),
    helping: workers > 0 ? workers - 1 : undefined,
    stored: channelsOf(world, id, project).map(({ held }) => wholeNells(held)),
    readyAt: readyAt(world, id, project),
  };
}

function casterView(world: World, viewer: Viewer, character: Character, caster: Caster): CasterView {
  const { id } = character;
  const { proficiencies: tree, pools, rituals, items, study, priesthood } = caster;
  const project = world.state.projects[id];
  return {
    proficiencies: inTreeOrder(tree).map((each) => ({
      ...each,
      score: scoreOf(tree, each.name),
      depth: lineage(tree, each.name).length - 1,
    })),
    pools: pools.map((pool) => poolView(world, character, pool)),
    hindered: penaltiesTo("spell", character),
    rituals,
    items,
    study: study && { ...study, trapped: viewer.storyteller ? study.trapped : undefined },
    priesthood: priesthood && {
      ...priesthood,
      risk: riskOfMadness(priesthood.vessels, priesthood.taint, world.host.isDead(id)),
    },
    life: lifeView(world, character, caster),
    project: project && projectView(world, viewer, id, project),
  };
}

function matterView(world: World, { storyteller }: Viewer, matter: Matter): MatterView {
  const { id, kind, character } = matter;
  return {
    id,
    kind,
    character,
    title: titleOf(world, matter),
    mishap:
      kind === "mishap"
        ? {
            text: matter.text,
            school: matter.school,
            nells: matter.nells,
            harms: matter.harms,
            countered: matter.countered,
          }
        : undefined,
    whole: storyteller ? matter : undefined,
    grant:
      storyteller && kind === "prayer"
        ? { most: mostGranted(world, matter), likely: likelyGranted(world, matter) }
        : undefined,
  };
}

const circleView = (world: World, viewer: Viewer, circle: Circle): CircleView => ({
  leader: circle.leader,
  school: circle.school,
  wish: { text: circle.wish.text, intent: circle.wish.intent },
  shares: circle.shares,
  undecided: undecided(world, world.scene, circle).map(({ id }) => id),
  needed: tallyFor(viewer, circleTarget(membersOf(world, world.scene, circle))),
});

function duelView(viewer: Viewer, duel: Duel): DuelView {
  const { attacker, defender, exchange, formal, timer, identified, blows, assault } = duel;
  const senses = assault && identified && knows(viewer, { characters: [defender] });
  return {
    attacker,
    defender,
    exchange,
    formal,
    timer,
    identified,
    blows,
    toMove: toMove(duel),
    committed: assault !== undefined,
    assault: knows(viewer, { characters: [attacker] }) ? assault : undefined,
    sensed: senses ? { school: assault.school, size: roughSize(assault.nells) } : undefined,
  };
}

export function view(world: World, viewer: Viewer): AnaamsView {
  const { state, scene, characters } = world;
  const [circle, duel] = [lookUp(state.circles, scene), lookUp(state.duels, scene)];
  const known = castersIn(world).filter(
    ([each]) => knows(viewer, whoKnowsSheet(each)) && (each.side === "party" || each.scene === scene),
  );
  const shown = ({ character: id, kind }: Matter) => {
    const character = characters[id];
    return (
      viewer.storyteller ||
      (character?.scene === scene && (kind === "neglect" ? character.side === "party" : !character.hidden))
    );
  };
  return {
    land: landAt(world, scene),
    casters: Object.fromEntries(
      known.map(([character, caster]) => [character.id, casterView(world, viewer, character, caster)]),
    ),
    matters: state.matters.filter(shown).map((matter) => matterView(world, viewer, matter)),
    circle: circle && circleView(world, viewer, circle),
    duel: duel && duelView(viewer, duel),
  };
}
