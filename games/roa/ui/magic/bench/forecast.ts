import { named } from "../../../../../src/kit/phrase.ts";
import { refuse, Refused } from "../../../../../src/kit/refusal.ts";
import { plus, type TallyView } from "../../../../../src/kit/tally.ts";
import type { Surroundings } from "../../../magic/casting/surroundings.ts";
import { brewingStep, stepsOf } from "../../../magic/items/plan.ts";
import type { Step } from "../../../magic/types.ts";
import { levelParts } from "../../../rules/casting.ts";
import type { SheetView } from "../../../view/sheet.ts";
import { chanceOf } from "../spells.tsx";
import type { Draft } from "./draft.ts";

/** One line of the plan. A rite has no level and no chance, and a craft takes no days of its own. */
export interface Line {
  readonly name: string;
  readonly level?: number;
  readonly days: number;
  readonly chance?: TallyView;
}

export interface Forecast {
  readonly steps: readonly Step[];
  readonly lines: readonly Line[];
}

function linesOf({ name, days, spell, bonuses, craft }: Step, sheet: SheetView, around: Surroundings): Line[] {
  const { enhancement, crafts } = sheet.magic.bench ?? {};
  if (!spell) return [{ name, days }];
  const { level } = spell;
  // What is not a known spell is an enhancement, and those differ only in level.
  const cast = sheet.spells.find((known) => known === spell) ?? (enhancement && { ...enhancement, level });
  const crafting = craft === undefined ? undefined : crafts?.[craft];
  return [
    { name, level, days, chance: cast && plus(chanceOf(cast, around), ...bonuses) },
    ...(craft && crafting ? [{ name: craft, days: 0, chance: plus(crafting, ...levelParts(level)) }] : []),
  ];
}

function stepsFor({ kind, spell, plan }: Draft, { spells }: SheetView): Step[] {
  // The castings are the same whatever the words, so they are shown before any is typed.
  const powers = plan.powers.map((power) => ({ ...power, word: "any" }));
  if (kind === "item") return stepsOf(spells, { ...plan, powers }, "draft");
  return [brewingStep(named(spells, spell) ?? refuse("unknown-spell", "Choose a spell."), kind, "draft")];
}

/** The castings that the server would roll for a draft, or why it would refuse. */
export function forecast(draft: Draft, sheet: SheetView, around: Surroundings): Forecast | { whyNot: string } {
  try {
    const steps = stepsFor(draft, sheet);
    return { steps, lines: steps.flatMap((step) => linesOf(step, sheet, around)) };
  } catch (error) {
    if (error instanceof Refused) return { whyNot: error.message };
    throw error;
  }
}
