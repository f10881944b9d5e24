import { z } from "zod";
import { whoKnowsSheet } from "../../../kernel/character.ts";
import * as field from "../../../kernel/fields.ts";
import type { Happening } from "../../../kernel/module.ts";
import { SILVER } from "../../../kernel/money.ts";
import { capitalise, counted, named } from "../../../kernel/phrase.ts";
import { refuse } from "../../../kernel/refusal.ts";
import { plus } from "../../../kernel/tally.ts";
import { rating, skillChance, skillOf } from "../character/skills.ts";
import { miscastText } from "../rules/casting.ts";
import { itemPrice } from "../rules/enchanting.ts";
import { branchSkill } from "../rules/magic.ts";
import { rarities } from "../rules/realm.ts";
import { PERCENTILE } from "../rules/skill-roll.ts";
import { optionsOf } from "../settings.ts";
import type { Gear, RoaCharacter } from "../sheet.ts";
import { characterIn, command, rollSecretly, type Turn } from "../terms.ts";
import { beginCasting } from "./casting.ts";
import { castingChance } from "./chance.ts";
import { layCurse, offersToReveal } from "./curses.ts";
import { gearOf, item, MOST_POWERS } from "./fields.ts";
import type { MagicTraits, Project, Step, Store } from "./kinds.ts";
import { brewingStep, itemPlanSchema, stepsOf } from "./plan.ts";
import { beginProject, endProject, setProject } from "./projects.ts";
import { gearIn, setTraits } from "./stores.ts";
import { rollMiscast } from "./study.ts";
import { surroundingsOf } from "./surroundings.ts";

type Enchanting = Project & { kind: "enchant" };

const daysOf = (steps: readonly Step[]) => steps.reduce((sum, { days }) => sum + days, 0);

function begin(turn: Turn, enchanter: RoaCharacter, title: string, steps: readonly Step[], belonging?: string): void {
  beginProject(turn, enchanter.id, title, { kind: "enchant", belonging, steps, step: 0, idle: 0, uncontrolled: false });
  const notes = [{ text: `It takes ${counted(daysOf(steps), "day")} of time passed as routine.` }];
  turn.tell({
    icon: "magic",
    audience: whoKnowsSheet(enchanter),
    title: `${enchanter.name} goes to the bench: ${title}`,
    notes,
    rule: "enchanting",
  });
}

const enchantItem = command({
  type: "roa.enchant",
  summary: "Begins to enchant a belonging. The castings are rolled one by one as the days pass.",
  by: "player",
  fields: { ...item, plan: itemPlanSchema },
  decide({ character, belonging, plan }, turn) {
    const enchanter = turn.played(character);
    const { name, sheet } = enchanter;
    const gear = gearOf(enchanter, belonging);
    const { ruined, powers = [] } = gear.traits;
    const steps = stepsOf(sheet.spells, plan, turn.newId());
    if (rating(sheet, branchSkill(steps.at(-1)?.spell?.magic ?? "wizard", "enchantment")) === 0)
      refuse("untrained", `${name} has no skill in enchantment.`);
    if (gear.quantity !== 1)
      refuse("invalid", `Enchant one ${gear.name.toLowerCase()} at a time, so put the others aside.`);
    if (ruined) refuse("ruined", `The ${gear.name.toLowerCase()} takes no more magic until it is disenchanted.`);
    if (powers.filter(({ known }) => known).length + plan.powers.length > MOST_POWERS)
      refuse("limit", `An item holds at most ${MOST_POWERS} powers.`);
    if (sheet.projects.some((each) => "belonging" in each && each.belonging === belonging))
      refuse("under-way", `${name} is at work on that already.`);
    begin(turn, enchanter, `Enchanting the ${gear.name.toLowerCase()}`, steps, belonging);
  },
});

const brew = command({
  type: "roa.brew",
  summary: "Begins a potion or a scroll of a known spell. It uses up one rare and magical `component`.",
  by: "player",
  fields: { character: field.id, kind: z.enum(["potion", "scroll"]), spell: field.name, component: field.id },
  decide({ character, kind, spell: name, component }, turn) {
    const maker = turn.played(character);
    const spell =
      named(maker.sheet.spells, name) ?? refuse("unknown-spell", `${maker.name} knows no spell called “${name}”.`);
    const rare = gearOf(maker, component);
    if (rare.traits.manaDead) refuse("no-material", `${rare.name} has no mana left in it.`);
    turn.useUp(character, component);
    const special = kind === "scroll" ? spell.material : undefined;
    if (special !== undefined) {
      turn.useUp(
        character,
        named(characterIn(turn.world, character).belongings, special)?.id ??
          refuse("no-material", `The ink also needs ${special}.`),
      );
    }
    begin(turn, maker, `${capitalise(kind)} of ${spell.name}`.slice(0, 80), [brewingStep(spell, kind, turn.newId())]);
    turn.tell({
      style: "notice",
      icon: "pen",
      audience: whoKnowsSheet(maker),
      title: `${maker.name} uses up ${rare.name} as its rare component`,
    });
  },
});

export const enchantingCommands = [enchantItem, brew];

export const nextInEnchanting = ({ steps, step }: Enchanting): number => daysOf(steps.slice(0, step + 1));

/** A shared store grows with each power that is put in it. A wand or a staff has room for more than it starts with. */
function stocked(
  turn: Turn,
  had: readonly Store[],
  { stores = [], lots = 0, most }: NonNullable<Step["gives"]>,
): Store[] {
  const [fresh] = stores;
  if (!fresh) return [...had];
  const old = had.find(({ id }) => id === fresh.id);
  const mana =
    lots > 0 ? turn.roll({ purpose: "Mana stored", notation: `${2 * lots}D10`, audience: "everyone" }).total : 0;
  const charges = Math.min(most ?? Infinity, (old?.charges ?? 0) + fresh.charges + mana);
  const store = {
    ...fresh,
    charges,
    capacity: most ?? charges,
    rechargeable: fresh.rechargeable || (old?.rechargeable ?? false),
    replenish: fresh.replenish ?? old?.replenish,
  };
  return [...had.filter((each) => each !== old), store];
}

function endow(turn: Turn, id: string, gear: Gear, gives: NonNullable<Step["gives"]>): void {
  const { powers = [], stores = [], wards = [] } = gear.traits;
  const { lots, most, level, ...traits } = gives;
  const worth = Math.ceil(
    SILVER * itemPrice(level === undefined ? [] : [level]) * rarities[optionsOf(turn.world.settings).rarity].prices,
  );
  const price = Math.min((gear.price ?? 0) + worth, 1e11);
  setTraits(
    turn,
    id,
    { ...gear, price },
    {
      ...traits,
      powers: [...powers, ...(gives.powers ?? [])],
      stores: stocked(turn, stores, gives),
      wards: [...wards, ...(gives.wards ?? [])],
    },
  );
}

const flawed = ({ powers = [] }: MagicTraits, flaw: string): MagicTraits => ({
  powers: powers.map((power) => ({ ...power, flaw: [power.flaw, flaw].filter(Boolean).join(" ").slice(0, 500) })),
});

/** What a failed casting does, all of it in secret. Says whether the spell goes off there and then. */
function mishap(turn: Turn, id: string, project: Enchanting, { spell, isPower, gives }: Step & { spell: object }) {
  const outcome = rollMiscast(turn, spell.magic, project.uncontrolled);
  const oneInSix = project.belonging !== undefined && rollSecretly(turn, "Whether it does worse", "1D6") === 1;
  const notes: Happening[] = outcome.cursed
    ? layCurse(turn, id).notes
    : [{ text: miscastText(outcome), audience: "storyteller" }];
  const before = gearIn(turn, id, project.belonging);
  if (before && gives && project.uncontrolled) endow(turn, id, before, gives);
  const gear = gearIn(turn, id, project.belonging);
  const flaws = [
    project.uncontrolled && `Uncontrolled magic. ${miscastText(outcome)}`,
    oneInSix && !isPower && `${spell.name} is tangled with it.`,
  ].filter(Boolean);
  if (gear) setTraits(turn, id, gear, { ruined: true, ...(flaws.length > 0 && flawed(gear.traits, flaws.join(" "))) });
  return { notes, goesOff: oneInSix && isPower === true };
}

/** One step's days are done, so its casting is rolled. No luck helps here. */
export function enchant(turn: Turn, enchanter: RoaCharacter, project: Enchanting): Happening[] {
  const { id, name, scene, sheet } = enchanter;
  const audience = whoKnowsSheet(enchanter);
  const step = project.steps[project.step];
  const gear = gearIn(turn, id, project.belonging);
  const last = project.step === project.steps.length - 1;
  if (!step || (project.belonging !== undefined && !gear)) {
    endProject(turn, id, project);
    return [{ text: `${name} no longer has the item, and the work is lost.`, audience, stops: true }];
  }
  const { spell, craft, gives, bonuses } = step;
  const next = { ...project, step: project.step + 1, settled: project.days };
  if (last) endProject(turn, id, project);
  else setProject(turn, id, next);
  if (!spell) return [];

  const chances = [
    {
      purpose: step.name,
      needed: plus(castingChance(enchanter, { spell }, surroundingsOf(turn.world, scene)), ...bonuses),
    },
    ...(craft
      ? [
          {
            purpose: craft,
            needed: plus(skillChance(enchanter, skillOf(sheet, craft, turn.world.content)), {
              label: `Level ${spell.level} spell`,
              value: -10 * spell.level,
            }),
          },
        ]
      : []),
  ];
  const rolls = (project.uncontrolled ? [] : chances).map(({ purpose, needed }) => {
    const rolled = turn.roll({ purpose, notation: PERCENTILE, audience });
    const success = rolled.total <= needed.total;
    return {
      who: purpose,
      rolled,
      needed,
      verdict: success ? "success" : "failure",
      tone: success ? ("good" as const) : ("bad" as const),
    };
  });
  const works = rolls.length > 0 && rolls.every(({ tone }) => tone === "good");
  const card = { icon: "magic", audience, rolls, rule: "enchanting" } as const;
  if (works) {
    if (gives && gear) endow(turn, id, gear, gives);
    else if (gives) turn.give(id, { name: project.title, quantity: 1, traits: gives });
    turn.tell({ ...card, title: `${project.title}: ${last ? "it is finished" : `${step.name} holds`}`, notable: last });
    return last ? [{ text: `${name} has finished at the bench.`, audience, stops: true }] : [];
  }

  const { notes, goesOff } =
    rolls[0]?.tone === "good" ? { notes: [], goesOff: false } : mishap(turn, id, project, { ...step, spell });
  if (!last && !project.uncontrolled) setProject(turn, id, { ...next, uncontrolled: true, active: false });
  const warning =
    !last && !project.uncontrolled ? [{ text: "To go on now would be uncontrolled magic, and very dangerous." }] : [];
  const offers = offersToReveal(characterIn(turn.world, id), sheet.curses);
  turn.tell({ ...card, title: `${project.title}: ${step.name} fails`, notes: [...notes, ...warning], offers });
  if (goesOff) beginCasting(turn, { caster: id, spell, targets: [id], by: "The half-made enchantment" });
  return [{ text: `${name}’s casting fails at the bench.`, audience, stops: true }];
}
