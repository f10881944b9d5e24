import { clamp } from "../../../src/kit/arithmetic.ts";
import type { Note, Outcome } from "../../../src/kit/card.ts";
import { hasCondition, nameOf, whoKnowsSheet, whoSees } from "../../../src/kit/character.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import type { Part } from "../../../src/kit/tally.ts";
import { spanText } from "../../../src/kit/time.ts";
import type { Host } from "../../../src/kit/turn.ts";
import { ASLEEP, CHARMED } from "../character/conditions.ts";
import { fullHealth, isDead, isDown } from "../character/health.ts";
import { mostDamageOf, scorch } from "../powers/regeneration.ts";
import { abilities } from "../rules/abilities.ts";
import type { Damage } from "../rules/damage.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn } from "../types.ts";
import { cure } from "./ailments.ts";
import { type Cause, fallingOf, setDamage } from "./falling.ts";

/** Parts that come off a character's sheet are as secret as the sheet is. */
export const offSheet = (character: RoaCharacter, parts: readonly Part[]): Part[] =>
  parts.map((part) =>
    whoKnowsSheet(character) === "everyone" ? part : { label: part.label, value: part.value, audience: "storyteller" },
  );

export const damageOutcome = (
  target: RoaCharacter,
  { amount, working, doubled }: Damage,
  typed?: boolean,
): Outcome => ({
  kind: "damage",
  character: target.id,
  who: nameOf(target),
  amount,
  audience: whoKnowsSheet(target),
  working,
  then: doubled ? "× 2" : undefined,
  typed,
});

/** Adds damage, or takes it off, and says what everyone sees come of it. */
function addDamage(turn: Turn, id: string, amount: number, cause: Cause): Note[] {
  const before = characterIn(turn.world, id);
  const most = cause === "blow" ? Math.max(before.sheet.damage, mostDamageOf(before)) : Infinity;
  const total = clamp(before.sheet.damage + amount, 0, most);
  if (total === before.sheet.damage) return [];
  setDamage(turn, id, total, cause);
  const woken = amount > 0 && hasCondition(before, ASLEEP);
  if (woken) cure(turn, id, ASLEEP);
  if (amount > 0 && hasCondition(before, CHARMED)) cure(turn, id, CHARMED);
  const wakes = woken && !isDown(characterIn(turn.world, id));
  return wakes ? [{ text: phrase`${nameOf(before)} wakes.`, audience: whoSees(before) }] : fallingOf(turn, before);
}

export const correct = (turn: Turn, id: string, damage: number): Note[] => addDamage(turn, id, damage, "correction");

export const inflict = (turn: Turn, { kind, character, amount }: Outcome): Note[] =>
  kind === "damage" ? addDamage(turn, character, amount, "blow") : addDamage(turn, character, -amount, "magic");

export function ability({ sheet }: RoaCharacter, name: string): number | undefined {
  const known = abilities.find((each) => each === name.toLowerCase());
  return name.toLowerCase() === "intelligence" ? sheet.intelligence : known && sheet.abilities[known];
}

export const host = (turn: Turn): Host => ({
  kill(character) {
    const victim = characterIn(turn.world, character);
    if (victim.sheet.powers)
      turn.change(character, { type: "set", fields: { scorched: 2 * fullHealth(victim.sheet) } });
    return addDamage(turn, character, Math.max(0, 2 * fullHealth(victim.sheet) - victim.sheet.damage), "blow");
  },
  harm: (character, amount, _, essence) => [
    ...addDamage(turn, character, amount, "blow"),
    ...(essence === undefined ? [] : scorch(turn, character, [essence], amount)),
  ],
  heal: (character, amount) =>
    isDead(characterIn(turn.world, character)) ? [] : addDamage(turn, character, -amount, "magic"),
});

export const afflict = (target: RoaCharacter, name: string, seconds: number) => (turn: Turn) => {
  turn.setCondition(target.id, { name, until: turn.world.time + seconds });
  const text = phrase`${nameOf(target)} is ${name.toLowerCase()} for ${spanText(seconds)}.`;
  return [{ text, audience: whoSees(target) }];
};
