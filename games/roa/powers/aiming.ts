import { type Keyed, lookUp } from "../../../src/kit/keyed.ts";
import { named } from "../../../src/kit/phrase.ts";
import { helplessness, isDead } from "../character/health.ts";
import { caughtBy, isWalledOff, yardsBetween } from "../combat/distances.ts";
import type { Order, Planned } from "../combat/order.ts";
import { enemiesOf } from "../combat/sides.ts";
import { yardsIn } from "../rules/yards.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight, PowerUse } from "../state.ts";
import { castOf, type Turn, type World } from "../types.ts";
import { powersOf } from "./nature.ts";
import type { CreaturePower } from "./schema.ts";
import { isSpent } from "./spending.ts";
import { isWastedOn } from "./use.ts";

/** In feet, for a power that does not say. */
const USUAL_RANGE = 30;

export const rangeOfPower = ({ range, area }: CreaturePower): number =>
  range ?? (area && area.shape !== "circle" ? area.feet : USUAL_RANGE);

const reaches = (world: World, user: RoaCharacter, power: CreaturePower, { id }: RoaCharacter) =>
  !isWalledOff(world, user, id) && (yardsBetween(world, user, id) ?? 0) <= yardsIn(rangeOfPower(power));

/** The enemies that a creature can see and its power can reach, nearest first. */
export const marksFor = (world: World, user: RoaCharacter, power: CreaturePower): RoaCharacter[] =>
  enemiesOf(world, user)
    .filter(
      (each) =>
        reaches(world, user, power, each) &&
        world.ground(user.scene).notices(user.id, each.id) &&
        !isWastedOn(power, each),
    )
    .sort((a, b) => (yardsBetween(world, user, a.id) ?? 0) - (yardsBetween(world, user, b.id) ?? 0));

/** With no map, an area takes about one for every ten feet. */
const roomIn = ({ area }: CreaturePower) =>
  area ? Math.max(1, Math.round(area.feet / (area.shape === "line" ? 30 : 10))) : 1;

/** Whom a power takes, aimed as it is: all in its area, or else those named. */
export function takenBy(
  world: World,
  user: RoaCharacter,
  power: CreaturePower,
  { target, targets, at }: Pick<Order, "target" | "targets" | "at">,
): RoaCharacter[] {
  const named = (targets ?? [target])
    .flatMap((id) => lookUp(world.characters, id) ?? [])
    .filter(({ scene }) => scene === user.scene);
  const marks = [
    ...new Set([
      ...named.filter((each) => reaches(world, user, power, each)),
      ...(targets ? [] : marksFor(world, user, power)),
    ]),
  ];
  const caught = power.area && caughtBy(world.ground(user.scene), user, power.area, { at, on: marks[0]?.id });
  return (caught ?? marks.slice(0, targets ? undefined : roomIn(power))).filter(
    (each) => each.id !== user.id && !isDead(each),
  );
}

/** Whoever an area catches in hiding is hidden no longer. */
export function flushOut(turn: Turn, ids: readonly string[]): void {
  for (const id of ids)
    if (turn.world.characters[id]?.hidden)
      turn.tell({ style: "notice", icon: "person", title: `${turn.reveal(id)} appears` });
}

/** The powers that work this round, now that all have moved: those that are ordered, and gazes and auras. */
export function powersOfRound(turn: Turn, fight: Fight, orders: Keyed<Planned>): PowerUse[] {
  const { world } = turn;
  const steeled = new Set(fight.steeled);
  const uses = castOf(world, world.scene)
    .filter(({ sheet }) => sheet.powers)
    .flatMap((user): PowerUse[] => {
      const order = orders[user.id];
      // One who waits only for want of anyone to strike can still stare.
      if (!user.sheet.powers || !order || (order.kind === "wait" && !order.outOfReach) || helplessness(user)) return [];
      const use = (power: CreaturePower, targets: readonly RoaCharacter[]) => ({
        user: user.id,
        power,
        targets: targets.map(({ id }) => id),
      });
      const ordered = order.kind === "power" ? named(user.sheet.powers, order.power ?? "") : undefined;
      const passive = powersOf(user, "gaze", "aura").flatMap((power) => {
        const marks = power === ordered || isSpent(world, user, power) ? [] : marksFor(world, user, power);
        const isLooking = ({ id }: RoaCharacter) => world.ground().lightFor(id, user.id) !== "dark";
        const isNew = ({ id }: RoaCharacter) => steeled.size < steeled.add(`${id}/${power.name}`).size;
        const looking = marks.filter(isLooking);
        const targets =
          power.trigger === "aura"
            ? marks.filter(isNew)
            : [looking.find(({ id }) => id === order.target) ?? looking[0] ?? []].flat();
        return targets.length > 0 ? [use(power, targets)] : [];
      });
      return ordered && !order.outOfReach ? [use(ordered, takenBy(world, user, ordered, order)), ...passive] : passive;
    });
  if (steeled.size > (fight.steeled?.length ?? 0))
    turn.record({ type: "fight-changed", scene: world.scene, fields: { steeled: [...steeled] } });
  for (const { targets } of uses) flushOut(turn, targets);
  return uses;
}
