import type { Viewer } from "../../../src/kit/audience.ts";
import { canSee } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { named } from "../../../src/kit/phrase.ts";
import { isRolling, isWon } from "../combat/fight.ts";
import type { Order } from "../combat/order.ts";
import { castOf, ordersFor } from "../combat/orders.ts";
import type { World } from "../types.ts";

export interface FightView {
  readonly round: number;
  readonly rolling: boolean;
  /** No foe in sight is left. */
  readonly won: boolean;
  /** `declared` is false for an order that was carried over or that nobody gave. `castsIn` is the round that a spell ends in. */
  readonly orders: Keyed<Order & { readonly declared: boolean; readonly castsIn?: number }>;
}

export function fightView(world: World, viewer: Viewer): FightView | undefined {
  const fight = world.state.fights[world.scene];
  if (!fight) return undefined;
  const rolling = world.actions.find((action) => action.type === "round" && action.scene === world.scene);
  const orders = rolling?.type === "round" ? rolling.orders : ordersFor(world, world.scene, fight);
  const cast = castOf(world, world.scene).filter((character) => canSee(viewer, character));
  const shown = cast.flatMap(({ id, side, sheet }) => {
    const order = orders[id];
    if (!order) return [];
    const spell = order.kind === "cast" ? named(sheet.spells, order.spell ?? "") : undefined;
    const singing = spell?.magic === "bard";
    const target = cast.find((other) => other.id === order.target)?.id;
    const targets = order.targets?.filter((each) => cast.some((other) => other.id === each));
    // Anyone can see whom a foe is going for, but not what it has in mind.
    const known = side === "party" || viewer.storyteller;
    const declared = known && fight.orders[id]?.round === fight.round;
    return [
      [
        id,
        known
          ? { ...order, target, targets, declared, castsIn: fight.castings[id]?.round }
          : singing
            ? { kind: "other" as const, text: "Sings", declared }
            : { kind: order.kind, target, declared },
      ] as const,
    ];
  });
  return { round: fight.round, rolling: isRolling(world), won: isWon(world), orders: Object.fromEntries(shown) };
}
