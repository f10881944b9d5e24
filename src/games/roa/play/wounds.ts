import type { Note, Outcome } from "../../../kernel/card.ts";
import { hasCondition, nameOf, whoKnowsSheet, whoSees } from "../../../kernel/character.ts";
import type { Host } from "../../../kernel/module.ts";
import { phrase } from "../../../kernel/phrase.ts";
import type { Part } from "../../../kernel/tally.ts";
import { ASLEEP, consciousnessOf } from "../character/health.ts";
import { abilities } from "../rules/abilities.ts";
import type { Damage } from "../rules/damage.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn } from "../terms.ts";

/** Parts that come off a character's sheet are as secret as the sheet is. */
export const offSheet = (character: RoaCharacter, parts: readonly Part[]): Part[] =>
  parts.map((part) => (whoKnowsSheet(character) === "everyone" ? part : { ...part, audience: "storyteller" }));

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

function addDamage(turn: Turn, id: string, amount: number): void {
  const { damage } = characterIn(turn.world, id).sheet;
  const total = Math.max(0, damage + amount);
  if (total !== damage) turn.change(id, { type: "damage", total });
}

const news = { conscious: "comes round", unconscious: "falls unconscious", dead: "is dead" };

/** Applies damage or healing, and says what everyone sees come of it. */
export function inflict(turn: Turn, { kind, character: id, amount }: Outcome): Note[] {
  const before = characterIn(turn.world, id);
  addDamage(turn, id, kind === "damage" ? amount : -amount);
  const state = consciousnessOf(characterIn(turn.world, id).sheet);
  const woken = kind === "damage" && amount > 0 && hasCondition(before, ASLEEP);
  if (woken) turn.endCondition(id, ASLEEP);
  const what = state === consciousnessOf(before.sheet) ? woken && state === "conscious" && "wakes" : news[state];
  return what ? [{ text: phrase`${nameOf(before)} ${what}.`, audience: whoSees(before) }] : [];
}

export const host = (turn: Turn): Host => ({
  ability(character, name) {
    const ability = abilities.find((each) => each === name.toLowerCase());
    return ability && characterIn(turn.world, character).sheet.abilities[ability];
  },
  harm: (character, amount) => addDamage(turn, character, amount),
  heal: (character, amount) => addDamage(turn, character, -amount),
});
