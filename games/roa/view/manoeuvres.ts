import type { Viewer } from "../../../src/kit/audience.ts";
import { tallyFor, type TallyView } from "../../../src/kit/tally.ts";
import { armFrom, attackChance, defenceChance, holdsFlame, meleeArms, meleeChance } from "../character/fighting.ts";
import {
  holding,
  isBow,
  isForMelee,
  isForThrowing,
  missileOf,
  rangeOf,
  weaponsOf,
  whyNotLoose,
} from "../character/gear.ts";
import type { Order } from "../combat/order.ts";
import type { RoaCharacter } from "../sheet.ts";

/** One way to spend a round, ready to be given as an order. */
export interface Manoeuvre {
  readonly order: Order;
  readonly with: string;
  readonly chance: TallyView;
  /** How many throws or shots remain. */
  readonly left?: number;
  /** In yards. */
  readonly range?: number;
  readonly whyNot?: string;
}

export function manoeuvres(character: RoaCharacter, viewer: Viewer): Manoeuvre[] {
  const [lead] = meleeArms(character);
  const weapons = weaponsOf(character);
  // What is in hand decides the defence as well as the attack.
  function close(order: Omit<Order, "kind">, armed = character) {
    const using = meleeArms(armed, order.unarmed);
    return {
      order: { kind: "melee", ...order } as const,
      with: using.map(({ name }) => name).join(" and "),
      chance: tallyFor(viewer, meleeChance(armed, using, using[0])),
    };
  }
  const atRange = (kind: "throw" | "shoot") =>
    weapons
      .filter(kind === "throw" ? isForThrowing : isBow)
      .map((weapon) => ({
        order: { kind, weapon: weapon.id },
        with: weapon.name,
        chance: tallyFor(viewer, attackChance(character, armFrom(weapon))),
        left: missileOf(character, weapon)?.quantity,
        range: rangeOf(character, weapon),
        whyNot: whyNotLoose(character, weapon)?.message,
      }));
  const stowed = weapons.filter((weapon) => isForMelee(weapon) && !weapon.ready && weapon.quantity > 0);
  // With empty hands, plain melee is a kick already.
  const blows = lead.gear ? (["kick", "punch"] as const) : (["punch"] as const);
  const defence = defenceChance(character, true);
  return [
    close({}),
    { order: { kind: "all-out" }, with: close({}).with, chance: tallyFor(viewer, attackChance(character, lead, true)) },
    { order: { kind: "defend" }, with: defence.parts[0]?.label ?? "", chance: tallyFor(viewer, defence) },
    ...atRange("shoot"),
    ...atRange("throw"),
    ...stowed.map((weapon) => close({ weapon: weapon.id }, holding(character, weapon))),
    ...(holdsFlame(character) ? [close({ unarmed: "torch" })] : []),
    ...(character.sheet.monster ? [] : blows.map((unarmed) => close({ unarmed }))),
  ];
}
