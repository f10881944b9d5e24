import { hasCondition, nameOf, whoSees } from "../../../src/kit/character.ts";
import { phrase } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { cure } from "../health/ailments.ts";
import { PRONE } from "../rules/tactics.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Turn } from "../types.ts";
import { HELPS } from "./helps.ts";

const helpFor = (helper: RoaCharacter, friend: RoaCharacter) =>
  HELPS.find(([name]) => hasCondition(friend, name) && (helper.id !== friend.id || name === PRONE));

export function whyNotHelp(helper: RoaCharacter, friend: RoaCharacter | undefined): Refusal | undefined {
  if (!friend) return refusal("no-target", "Say who is to be helped.");
  if (helpFor(helper, friend)) return undefined;
  return helper.id === friend.id
    ? refusal("own-target", `${helper.name} can only get up unaided, and is not prone.`)
    : refusal("needs-no-help", `${friend.name} is not asleep, held, bound or prone.`);
}

export function help(turn: Turn, helper: RoaCharacter, friend: RoaCharacter): void {
  const [condition, verb] = helpFor(helper, friend) ?? [];
  if (condition === undefined) return;
  cure(turn, friend.id, condition);
  const audience = helper.hidden ? whoSees(friend) : "everyone";
  turn.tell({
    style: "notice",
    icon: "person",
    audience,
    title:
      helper.id === friend.id ? phrase`${nameOf(helper)} gets up` : phrase`${nameOf(helper)} ${verb} ${nameOf(friend)}`,
    rule: "ground",
  });
}
