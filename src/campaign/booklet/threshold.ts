import type { Point } from "../../kit/maps/plan.ts";
import type { Decision } from "../engine/decision.ts";
import { groundIn } from "../maps/ground.ts";
import { hasWalls, roomsOn } from "./rooms.ts";
import type { Pinned } from "./shelf.ts";

/** Where a party that is taken to a room stands: at its key or, if foes are there, on the side that it comes from. */
export function thresholdOf(decision: Decision, { scene, pin }: Pinned, leader = ""): Point {
  const ground = groundIn(decision, scene);
  const { terrain, setting } = ground;
  const key = { x: Math.floor(pin.at.x), y: Math.floor(pin.at.y) };
  // On a bare picture, only the key is sure to be on the floor.
  if (!terrain || !setting.board || !hasWalls(setting.board)) return key;
  const room = [...roomsOn(setting.board)].flatMap(([square, of]) => (of.pin === pin.id ? [square] : []));
  const foes = ground.cast
    .flatMap(({ id, side }) => (side === "foe" && ground.bodyOf(id).solid ? ground.squaresOf(id) : []))
    .filter((square) => room.includes(square));
  if (foes.length === 0) return key;

  const away = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const from = decision.before.play.maps[scene]?.tokens[leader] ?? setting.board.entrance ?? key;
  const [best] = room
    .filter((square) => !terrain.isWater(square))
    .map((square) => ({
      at: terrain.pointOf(square),
      isClear: foes.every((foe) => terrain.stepsApart(foe, square) > 1),
    }))
    .sort((a, b) => Number(b.isClear) - Number(a.isClear) || away(a.at, from) - away(b.at, from));
  return best?.at ?? key;
}
