import { hasCondition } from "../../../src/kit/character.ts";
import { mouthOf } from "../../../src/kit/maps/areas.ts";
import { Ground, isOpen } from "../../../src/kit/maps/ground.ts";
import type { Point } from "../../../src/kit/maps/plan.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { SWALLOWED } from "../character/conditions.ts";
import { isDead } from "../character/health.ts";
import type { AreaOfEffect } from "../magic/effect.ts";
import { yardsIn } from "../rules/yards.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { World } from "../types.ts";

const isFree = ({ state }: World, { id, scene }: RoaCharacter) =>
  state.fights[scene]?.adjusted?.[id]?.anywhere === true;

/** By the map, or else by the fight's plain distance. Nothing where neither says, or the Storyteller has overruled them. */
export function yardsBetween(world: World, from: RoaCharacter, to: string): number | undefined {
  const [ground, line] = [world.ground(from.scene), world.state.fights[from.scene]?.line];
  if (isFree(world, from)) return undefined;
  return ground.terrain ? ground.distance(from.id, to) : line && Math.abs((line[from.id] ?? 0) - (line[to] ?? 0));
}

export const isWalledOff = (world: World, from: RoaCharacter, to: string): boolean =>
  !isFree(world, from) && !world.ground(from.scene).isOpen(from.id, to);

export const isWatched = (world: World, character: RoaCharacter): boolean =>
  world.ground(character.scene).isWatched(character);

/** Who is in an area that is aimed at a square or on someone. Nothing, unless its maker and its mark are on a map. */
export function caughtBy(
  ground: Ground,
  maker: RoaCharacter,
  { shape, feet }: AreaOfEffect,
  { at, on = "" }: { readonly at?: Point; readonly on?: string },
): RoaCharacter[] | undefined {
  const [corner, mark] = [ground.placeOf(maker.id), at ?? ground.placeOf(on)];
  if (!corner || !mark) return undefined;
  const mouth = mouthOf(corner, ground.bodyOf(maker.id).size, mark);
  // One that is squeezed does not fill all of its block.
  const from = ground.squaresOf(maker.id).includes(ground.terrain?.squareAt(mouth) ?? -1) ? mouth : corner;
  const caught = ground.caughtIn({ shape, length: yardsIn(feet) / ground.scale, from, at: mark }) as RoaCharacter[];
  return caught.filter(
    (each) => !isDead(each) && !hasCondition(each, SWALLOWED) && (shape === "circle" || each.id !== maker.id),
  );
}

/** Why a circle cannot be put on a square, at a range in feet. A cone or a line starts from its maker. */
export function whyNotThere(
  world: World,
  maker: RoaCharacter,
  { shape }: AreaOfEffect,
  at: Point,
  range: number,
): Refusal | undefined {
  const ground = world.ground(maker.scene);
  const { terrain } = ground;
  if (!terrain?.holds(at) || !ground.placeOf(maker.id)) return refusal("off-map", "That is off the map.");
  if (shape !== "circle" || isFree(world, maker)) return undefined;
  const open = ground.squaresOf(maker.id).filter((square) => isOpen(terrain.line(square, terrain.squareAt(at))));
  if (open.length === 0) return refusal("walled-off", `A wall stands between ${maker.name} and that square.`);
  const near = open.some((square) => terrain.apart(square, terrain.squareAt(at)) * ground.scale <= yardsIn(range));
  return near ? undefined : refusal("out-of-range", `It reaches only ${range} feet.`);
}
