import type { Note } from "../../../src/kit/card.ts";
import { nameOf, whoSees } from "../../../src/kit/character.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import { MINUTE } from "../../../src/kit/time.ts";
import { consciousnessOf } from "../character/health.ts";
import type { RoaCharacter, Wound } from "../sheet.ts";
import { characterIn, type Turn } from "../types.ts";

/** A foe with no name is simply out. */
export const bleedsWhenDown = ({ side, sheet }: RoaCharacter): boolean => !sheet.unnamed || side === "party";

/** What changed someone's health. */
export type Cause = "blow" | "bleeding" | "magic" | "rest" | "correction";

/** A fresh blow sets someone who is down bleeding, and magic mends even a fatal wound. */
function woundAfter(character: RoaCharacter, cause: Cause, time: number): Wound | undefined {
  const { sheet } = character;
  const { wound } = sheet;
  if (consciousnessOf(sheet) !== "unconscious") return undefined;
  if (cause === "magic") return { kind: "tended" };
  if (cause === "rest") return wound;
  if (cause === "bleeding") return { kind: "bleeding", next: time + MINUTE };
  if (wound && (wound.kind !== "tended" || cause === "correction")) return wound;
  return wound || bleedsWhenDown(character) ? { kind: "bleeding", next: time + MINUTE } : undefined;
}

/** Brings a character's wound into line with their health, after any change to either. */
export function reviewWound(turn: Turn, id: string, cause: Cause): void {
  const character = characterIn(turn.world, id);
  const wound = woundAfter(character, cause, turn.world.time);
  if (wound !== character.sheet.wound) turn.change(id, { type: "wound", wound });
}

/** Blows, bleeding, spells and rest all end here, so that the wound always follows. */
export function setDamage(turn: Turn, id: string, total: number, cause: Cause): void {
  turn.change(id, { type: "damage", total });
  reviewWound(turn, id, cause);
}

const news = { conscious: "comes round", unconscious: "falls unconscious", dead: "is dead" };

/** What everyone sees, if someone has fallen, died or come round since they were as `before`. */
export function fallingOf(turn: Turn, before: RoaCharacter): Note[] {
  const { sheet } = characterIn(turn.world, before.id);
  const [was, is] = [consciousnessOf(before.sheet), consciousnessOf(sheet)];
  const bleeds = sheet.wound?.kind === "bleeding" ? ", and is bleeding" : "";
  const change = was === "dead" && is === "unconscious" ? "is alive after all" : news[is];
  return is === was ? [] : [{ text: phrase`${nameOf(before)} ${change}${bleeds}.`, audience: whoSees(before) }];
}
