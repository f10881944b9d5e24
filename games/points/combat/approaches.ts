import type { Viewer } from "../../../src/kit/audience.ts";
import type { Approach } from "../../../src/kit/maps/approach.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { canAct, isStanding, whyCannotPay } from "../actions/spending.ts";
import { bestAttacks, doerOf } from "../character/ratings.ts";
import type { PointsCharacter } from "../sheet.ts";
import type { World } from "../types.ts";
import { wayTo } from "./movement.ts";
import { fightIn } from "./rounds.ts";

const names = { melee: "Attack", ranged: "Shoot", magic: "Cast" };

/** The attacks that a character can pay for and get near enough to make, or else the way nearer. A hit is the foe's secret. */
export function approaches(world: World, _: Viewer, attacker: PointsCharacter, target: PointsCharacter): Approach[] {
  const fight = fightIn(world);
  if (!canAct(world, attacker) || !isStanding(world, target) || target.hidden || fight?.acted.includes(attacker.id))
    return [];
  const attacks = bestAttacks(doerOf(attacker)).flatMap(({ kind, skill, item, rating }): Approach[] => {
    const way = wayTo(world, attacker, target, kind);
    if (way?.arrives === false || whyCannotPay(world, attacker, rating.total)) return [];
    return [
      {
        kind: kind === "ranged" ? "missile" : kind,
        name: names[kind],
        figure: `rating ${rating.total}`,
        text: `${(item ?? skill)?.name ?? "Bare hands"}. A hit costs ${counted(rating.total, "action point")}.`,
        to: way?.to,
        command: {
          type: "points.attack",
          character: attacker.id,
          target: target.id,
          kind,
          skill: skill?.name,
          item: item?.id,
        },
      },
    ];
  });
  const way = fight && attacks.length === 0 ? wayTo(world, attacker, target, "melee") : undefined;
  if (!way?.steps || way.arrives) return attacks;
  return [
    {
      kind: "melee",
      name: "Close in",
      figure: `${way.steps * world.ground().scale} m`,
      text: "Too far to strike this round. It ends the turn.",
      to: way.to,
      command: { type: "points.close-in", character: attacker.id, target: target.id },
    },
  ];
}
