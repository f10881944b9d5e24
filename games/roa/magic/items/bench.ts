import type { Note, RollLine } from "../../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import type { Happening } from "../../../../src/kit/module.ts";
import { counted } from "../../../../src/kit/phrase.ts";
import { plus, type Tally } from "../../../../src/kit/tally.ts";
import { skillChance, skillOf } from "../../character/skills.ts";
import { ABORT_MARGIN, type Distortion, levelParts, miscastText } from "../../rules/casting.ts";
import { PERCENTILE } from "../../rules/skill-roll.ts";
import { optionsOf } from "../../settings.ts";
import type { RoaCharacter } from "../../sheet.ts";
import { characterIn, rollSecretly, type Turn } from "../../types.ts";
import { beginCasting } from "../casting/begin.ts";
import { castingChance } from "../casting/chance.ts";
import { surroundingsOf } from "../casting/surroundings.ts";
import { layCurse, offersToReveal } from "../lasting/curses.ts";
import type { KnownSpell } from "../spell.ts";
import { rollMiscast } from "../study/learning.ts";
import { endProject, setProject } from "../study/projects.ts";
import type { Project, Step } from "../types.ts";
import { daysOf, pricedUp } from "./costs.ts";
import { endowed } from "./endow.ts";
import { gearIn, setTraits, usesIn } from "./stores.ts";

// The castings at the bench, each rolled when its days are done.

type Enchanting = Project & { kind: "enchant" };
type Cast = Step & { spell: KnownSpell };

export const nextInEnchanting = ({ steps, step }: Enchanting): number => daysOf(steps.slice(0, step + 1));

export const craftChance = (maker: RoaCharacter, craft: string): Tally =>
  skillChance(maker, skillOf(maker.sheet, craft));

/** No luck helps here. */
function rollFor(turn: Turn, enchanter: RoaCharacter, { name, spell, craft, bonuses }: Cast) {
  const roll = (purpose: string, needed: Tally) => {
    const rolled = turn.roll({ purpose, notation: PERCENTILE, audience: whoKnowsSheet(enchanter) });
    const missedBy = Math.max(0, rolled.total - needed.total);
    const line: RollLine =
      missedBy > 0
        ? { who: purpose, rolled, needed, verdict: "failure", tone: "bad" }
        : { who: purpose, rolled, needed, verdict: "success", tone: "good" };
    return { purpose, missedBy, line };
  };
  const around = surroundingsOf(turn.world, enchanter.scene);
  return [
    roll(name, plus(castingChance(enchanter, { spell }, around), ...bonuses)),
    ...(craft ? [roll(craft, plus(craftChance(enchanter, craft), ...levelParts(spell.level)))] : []),
  ];
}

/** What someone outside the party makes is a secret, and so does not show in its price. */
function endow(turn: Turn, enchanter: RoaCharacter, project: Enchanting, step: Cast): Note[] {
  const known = whoKnowsSheet(enchanter) === "everyone";
  const gear = gearIn(turn, enchanter.id, project.belonging);
  const traits = endowed(turn, gear?.traits ?? {}, step, known);
  if (!gear) {
    turn.give(enchanter.id, { name: project.title, quantity: 1, traits });
    return [];
  }
  const price = known ? pricedUp(gear.price, [step], optionsOf(turn.world.settings).rarity) : gear.price;
  setTraits(turn, enchanter.id, { ...gear, price }, traits);
  const store = traits.stores?.find(({ id }) => id === step.gives?.stores?.[0]?.id);
  return store ? [{ text: `It holds ${counted(usesIn(store, step.spell), "use")} of ${step.name}.` }] : [];
}

/** A power keeps the first distortion that it is given. */
function ruin(
  turn: Turn,
  id: string,
  { belonging }: Enchanting,
  flaws: readonly string[] = [],
  distortion?: Distortion,
): void {
  const gear = gearIn(turn, id, belonging);
  if (!gear) return;
  const powers = gear.traits.powers?.map(({ flaw = "", ...power }) => ({
    ...power,
    flaw: [flaw, ...flaws.filter((each) => !flaw.includes(each))].join(" ").trim().slice(0, 500) || undefined,
    distortion: power.distortion ?? distortion,
  }));
  setTraits(turn, id, gear, { ruined: true, powers });
}

/** What a miscast does, all of it in secret. Says whether the spell goes off there and then. */
function mishap(turn: Turn, enchanter: RoaCharacter, project: Enchanting, step: Cast) {
  const { uncontrolled, belonging } = project;
  const outcome = rollMiscast(turn, step.spell.magic, uncontrolled);
  const worse = belonging !== undefined && rollSecretly(turn, "Whether it does worse", "1D6") === 1;
  const notes: Note[] = outcome.cursed
    ? layCurse(turn, enchanter.id).notes
    : [{ text: miscastText(outcome), audience: "storyteller" }];
  if (uncontrolled) endow(turn, enchanter, project, step);
  const flaws = [
    ...(uncontrolled ? ["Uncontrolled magic."] : []),
    ...(worse && !step.isPower ? [`${step.name} is tangled with it.`] : []),
  ];
  const { power, effect } = outcome;
  ruin(turn, enchanter.id, project, flaws, uncontrolled ? { power, effect } : undefined);
  return { notes, goesOff: worse && step.isPower === true };
}

/** An enhancement that has failed is missing from the power that it was for. */
function stepsWithout({ steps, step }: Enchanting, { otherwise }: Step): readonly Step[] {
  const power = steps.slice(step).find(({ isPower }) => isPower);
  return steps.map((each) => (otherwise && each === power ? { ...each, gives: otherwise } : each));
}

function aftermath({ uncontrolled, belonging }: Enchanting, { isPower }: Step, last: boolean): string {
  if (belonging === undefined) return "The work is wasted, and its component with it.";
  if (uncontrolled) return isPower ? "The power goes in, but not as it was meant to." : "The magic is out of control.";
  const closed = "The item takes no more until it is disenchanted.";
  return last ? closed : `${closed} To go on regardless is uncontrolled magic, and very dangerous.`;
}

export function enchant(turn: Turn, enchanter: RoaCharacter, project: Enchanting): Happening[] {
  const { id, name, sheet } = enchanter;
  const { title, uncontrolled } = project;
  const audience = whoKnowsSheet(enchanter);
  const planned = project.steps[project.step];
  const last = project.step >= project.steps.length - 1;
  const next = { ...project, step: project.step + 1, settled: project.days };
  if (last) endProject(turn, id, project);
  else setProject(turn, id, next);
  if (!planned?.spell) return [];

  const step = { ...planned, spell: planned.spell };
  const tries = uncontrolled ? [] : rollFor(turn, enchanter, step);
  const failed = tries.find(({ missedBy }) => missedBy > 0);
  const card = { icon: "magic", audience, rolls: tries.map(({ line }) => line), rule: "enchanting" } as const;
  if (!uncontrolled && !failed) {
    const notes = endow(turn, enchanter, project, step);
    turn.tell({ ...card, title: `${title}: ${last ? "it is finished" : `${step.name} holds`}`, notes, notable: last });
    return last ? [{ text: `${name} has finished at the bench.`, audience, stops: true }] : [];
  }

  // A near miss is stopped in time, and a craft cannot be miscast.
  const miscast = (tries[0]?.missedBy ?? Infinity) > ABORT_MARGIN;
  const { notes = [], goesOff = false } = miscast ? mishap(turn, enchanter, project, step) : {};
  if (!miscast) ruin(turn, id, project);
  if (!last && !uncontrolled)
    setProject(turn, id, { ...next, steps: stepsWithout(project, step), uncontrolled: true, active: false });
  turn.tell({
    ...card,
    title: `${title}: ${failed?.purpose ?? step.name} fails`,
    notes: [{ text: aftermath(project, step, last) }, ...notes],
    offers: offersToReveal(characterIn(turn.world, id), sheet.curses),
  });
  if (goesOff) beginCasting(turn, { caster: id, spell: step.spell, targets: [id], by: "The half-made enchantment" });
  return [{ text: `${name}’s work at the bench goes wrong.`, audience, stops: true }];
}
