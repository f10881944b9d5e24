import type { Character, Effort } from "../../kit/character.ts";
import { refusal, type Refusal, refuse, refuseIf } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { modulesOf, type Rules } from "../engine/rules.ts";

/** The one check of whether someone can act, for every command and every button. */
export function whyNotAct(rules: Rules, character: Character, effort: Effort): Refusal | undefined {
  const { down, dead } = rules.game.glance(character);
  const reasons = modulesOf(rules).map((module) => module.whyNotAct?.(character, effort));
  return (
    reasons.find(Boolean) ?? (down ? refusal("down", `${character.name} is ${dead ? "dead" : "down"}.`) : undefined)
  );
}

export function able(decision: Decision, id: string, effort: Effort): Character {
  const character = decision.played(id);
  refuseIf(whyNotAct(decision.rules, character, effort));
  return character;
}

/** For gear, money and tokens, which the Storyteller can move whatever state their owner is in. */
export const handling = (decision: Decision, id: string, effort: Effort = "body"): Character =>
  decision.actor.storyteller ? decision.played(id) : able(decision, id, effort);

/** Someone of a player's has to be there, and on their feet, to pick a thing up or to search the fallen. */
export function checkHandAt(decision: Decision, scene: string): void {
  const { actor, rules, state } = decision;
  if (actor.storyteller) return;
  const there = actor.characters
    .flatMap((id) => state.play.characters[id] ?? [])
    .filter((each) => each.scene === scene);
  const reasons = there.map((each) => whyNotAct(rules, each, "body"));
  if (reasons.includes(undefined)) return;
  refuseIf(reasons[0]);
  refuse("elsewhere", "None of your characters is there to do that.");
}
