import { lookUp } from "../../../src/kit/keyed.ts";
import { named } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { DAY } from "../../../src/kit/time.ts";
import { ROUND_SECONDS } from "../rules/combat.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn, type World } from "../types.ts";
import { meetPower, powersOf } from "./nature.ts";
import type { CreaturePower } from "./schema.ts";

/** Its uses come back after a day in which it is not used. */
function spentOf({ time }: World, { sheet }: RoaCharacter, { name }: CreaturePower) {
  const spent = lookUp(sheet.powersSpent ?? {}, name);
  return spent && time < spent.last + DAY ? spent : undefined;
}

export const usesLeft = (world: World, user: RoaCharacter, power: CreaturePower): number | undefined =>
  power.uses && Math.max(0, power.uses - (spentOf(world, user, power)?.uses ?? 0));

export const isSpent = (world: World, user: RoaCharacter, power: CreaturePower): boolean =>
  usesLeft(world, user, power) === 0 ||
  world.time < (spentOf(world, user, power)?.last ?? -Infinity) + (power.rest ?? 0) * ROUND_SECONDS;

export function whyNotUse(world: World, user: RoaCharacter, name = ""): Refusal | undefined {
  const power = named(powersOf(user, "action", "gaze", "aura"), name);
  if (!power) return refusal("not-found", `${user.name} has no such power to use.`);
  if (usesLeft(world, user, power) === 0) return refusal("spent", `${power.name} is spent for today.`);
  return isSpent(world, user, power) ? refusal("too-soon", `${power.name} is not ready again yet.`) : undefined;
}

export function spendPower(turn: Turn, id: string, power: CreaturePower): void {
  meetPower(turn, id, power.name);
  if (power.uses === undefined && power.rest === undefined) return;
  const { world } = turn;
  const user = characterIn(world, id);
  const spent = { uses: (spentOf(world, user, power)?.uses ?? 0) + 1, last: world.time };
  turn.change(id, { type: "set", fields: { powersSpent: { ...user.sheet.powersSpent, [power.name]: spent } } });
}
