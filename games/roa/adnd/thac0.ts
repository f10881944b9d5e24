import type { HitDice } from "./hit-dice.ts";
import { firstCase, type Remarks } from "./remarks.ts";
import { isNil } from "./text.ts";

/** The 1st edition's THAC0 for 2-3 Hit Dice, 4-5, and so on. */
const BY_PAIRS_OF_DICE = [16, 15, 13, 12, 10, 9, 8];
const BEST = 7;
const WORST = 25;

export function readThac0(value: string | undefined, { notes, warnings }: Remarks): number | null {
  if (!value || (isNil(value) && value !== "0")) return null;
  const digits = /^-?\d{1,2}(?!\d|(?:[+-]\d{1,2})? ?HD)/i.exec(firstCase(value))?.[0];
  if (digits === undefined || Number(digits) > WORST) {
    warnings.push(`THAC0 "${value}" could not be read, so it was derived from Hit Dice.`);
    return null;
  }
  if (value.replace(/ ?\[[-+]?\d+\]$/, "") !== digits) notes.push(`THAC0: ${value}`);
  return Number(digits) || 0;
}

/** By the 1st edition's table, since blocks of the 2nd print their THAC0. */
export function deriveThac0(hitDice: HitDice, { notes }: Remarks): number {
  const thac0 = tabledThac0(hitDice);
  notes.push(`THAC0 ${thac0} derived from Hit Dice, by the 1st edition table.`);
  return thac0;
}

function tabledThac0({ dice, plus }: HitDice): number {
  if (dice >= 2) return BY_PAIRS_OF_DICE[Math.floor(dice / 2) - 1] ?? BEST;
  if (dice < 1 || plus < -1) return 21;
  if (dice > 1 || plus > 0) return 18;
  return plus < 0 ? 20 : 19;
}
