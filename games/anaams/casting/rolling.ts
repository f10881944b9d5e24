import { z } from "zod";
import type { Audience } from "../../../src/kit/audience.ts";
import type { RollLine } from "../../../src/kit/card.ts";
import { type Character, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import * as field from "../../../src/kit/fields.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import type { Rolled } from "../../../src/kit/rolls.ts";
import type { Tally } from "../../../src/kit/tally.ts";
import { D20, MOST_DICE, succeeds } from "../rules/casting.ts";
import type { Turn } from "../types.ts";

export const faces = z
  .array(field.whole(1, 20))
  .max(6)
  .default([])
  .describe("Physical dice, one face for each single die that is rolled, in order. The rest are rolled on screen.");

export const harmFaces = z
  .array(field.whole(1, 20))
  .max(MOST_DICE)
  .default([])
  .describe("Physical dice: all those of the harm, or none.");

export const typedOrNot = (faces?: number[]): number[] | undefined => (faces?.length ? faces : undefined);

export const workingOf = ({ working, typed }: Rolled): string => (typed ? `${working}, typed in` : working);

/** Rolls single dice, from someone's own for as long as there are faces. */
export function rollerOf(turn: Turn, typed: readonly number[] = [], audience?: Audience) {
  const left = [...typed];
  function die(character: Character, purpose: string, notation: string) {
    const face = left.shift();
    return turn.roll(
      { purpose, notation, audience: audience ?? whoSees(character) },
      face === undefined ? undefined : [face],
    );
  }
  function under(character: Character, purpose: string, needed: Tally): { line: RollLine; success: boolean } {
    const rolled = die(character, purpose, D20);
    const success = succeeds(rolled.total, needed.total);
    const verdict = { verdict: success ? "success" : "failure", tone: success ? "good" : "bad" } as const;
    const who = phrase`${nameOf(character)}: ${purpose}`;
    return { success, line: { who, rolled, audience, needed, neededAudience: whoKnowsSheet(character), ...verdict } };
  }
  return { die, under };
}

export type Roller = ReturnType<typeof rollerOf>;

export const badgeFor = (success: boolean) =>
  success ? ({ text: "It works", tone: "good" } as const) : ({ text: "It fails", tone: "fumble" } as const);
