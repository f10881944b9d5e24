import type { Viewer } from "../../../src/kit/audience.ts";
import { canSee } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { named } from "../../../src/kit/phrase.ts";
import type { Part } from "../../../src/kit/tally.ts";
import { isWatched } from "../combat/distances.ts";
import { isWon } from "../combat/fight.ts";
import type { Order, Planned } from "../combat/order.ts";
import { isRolling } from "../combat/ordering.ts";
import { castOf, type World } from "../types.ts";

import { planFor } from "../combat/plan.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Adjustment } from "../state.ts";

export interface FightView {
  readonly round: number;
  readonly rolling: boolean;
  /** No foe in sight is left. */
  readonly won: boolean;
  /** `declared` is false for an order that was carried over or that nobody gave. `castsIn` is the round that a spell ends in. */
  readonly orders: Keyed<Order & { readonly declared: boolean; readonly castsIn?: number }>;
  /** By character: how the ground stands with their order. */
  readonly outlooks: Keyed<Outlook>;
  /** With no map: how many yards each foe is from the nearest of the party, if that matters. */
  readonly yards?: Keyed<number>;
}

export interface Outlook extends Pick<Planned, "outOfReach" | "leaves"> {
  /** For those who may read the sheet. */
  readonly situation?: readonly Part[];
  readonly adjustment?: Adjustment;
  /** The name of the spell that they hold ready. */
  readonly readied?: string;
}

export function fightView(world: World, viewer: Viewer): FightView | undefined {
  const fight = world.state.fights[world.scene];
  if (!fight) return undefined;
  const rolling = world.actions.find((action) => action.type === "round" && action.scene === world.scene);
  const orders = rolling?.type === "round" ? rolling.orders : planFor(world, fight).orders;
  const cast = castOf(world, world.scene).filter((character) => canSee(viewer, character));
  const outlooks: Record<string, Outlook> = {};
  const shown = cast.flatMap((character) => {
    const { id, side, sheet } = character;
    const planned = orders[id];
    if (!planned || (!viewer.storyteller && !isWatched(world, character))) return [];
    const { outOfReach, leaves, situation, defence, ...order } = planned;
    const begun = fight.castings[id];
    const own = { situation, adjustment: fight.adjusted?.[id], readied: begun?.awaits && begun.casting.spell.name };
    outlooks[id] = { outOfReach, leaves, ...((side === "party" || viewer.storyteller) && own) };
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
            : { kind: order.kind, target: order.kind === "power" ? undefined : target, declared },
      ] as const,
    ];
  });
  const party = cast.filter(({ side }) => side === "party");
  const away = ({ id }: RoaCharacter) =>
    Math.min(...party.map((each) => Math.abs((fight.line?.[id] ?? 0) - (fight.line?.[each.id] ?? 0))));
  const isMeasured = fight.line !== undefined && !world.ground().terrain && party.length > 0;
  const yards =
    isMeasured &&
    Object.fromEntries(cast.flatMap((each) => (each.side === "foe" ? [[each.id, away(each)] as const] : [])));
  return {
    round: fight.round,
    rolling: isRolling(world),
    won: isWon(world),
    orders: Object.fromEntries(shown),
    outlooks,
    ...(yards && { yards }),
  };
}
