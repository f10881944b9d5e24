import QuickLRU from "quick-lru";
import { barriersOf, type Board } from "../../kit/maps/board.ts";
import type { Plan } from "../../kit/maps/plan.ts";
import { type Square, Terrain } from "../../kit/maps/terrain.ts";
import { remembered } from "../../kit/remembered.ts";

/** In steps from its pin: how far a room reaches where it has walls, and where a bare picture has none. */
const [WALLED, BARE] = [6, 3];

const terrains = remembered<Plan, QuickLRU<string, Terrain>>(() => new QuickLRU({ maxSize: 4 }));

/** The ground with every door shut, or with all open but the secret ones. Opening a door in play changes neither. */
export function terrainWith({ plan, doors }: Board, state: "shut" | "open"): Terrain {
  const all = Object.values(doors).map(({ at, secret }) => ({
    at,
    open: state === "open" && !secret,
    locked: false,
    secret: false,
  }));
  const key = JSON.stringify(all);
  const terrain = terrains(plan).get(key) ?? new Terrain(plan, Object.fromEntries(all.entries()));
  terrains(plan).set(key, terrain);
  return terrain;
}

export const hasWalls = (board: Board): boolean => barriersOf(board).bounds.length > 0;

const rooms = remembered((terrain: Terrain) =>
  remembered((pins: Board["pins"]) =>
    remembered(({ reach }: { reach: number }) => {
      const found = new Map<Square, { pin: string; steps: number }>();
      for (const [pin, { at, marks }] of Object.entries(pins)) {
        if (!marks || !terrain.holds(at)) continue;
        const middle = terrain.squareAt(at);
        const isInside = (square: Square) =>
          terrain.stepsApart(middle, square) <= reach && terrain.line(middle, square) !== "wall";
        for (const { square, steps } of terrain.around(middle, isInside))
          if (steps < (found.get(square)?.steps ?? Infinity)) found.set(square, { pin, steps });
      }
      return found;
    }),
  ),
);
const reaches = { walled: { reach: WALLED }, bare: { reach: BARE } };

/** By square: the pin of the keyed place that it is part of. That is the nearest in plain view, with no door between. */
export const roomsOn = (board: Board): ReadonlyMap<Square, { readonly pin: string }> =>
  rooms(terrainWith(board, "shut"))(board.pins)(reaches[hasWalls(board) ? "walled" : "bare"]);
