import type { Keyed } from "../keyed.ts";
import type { Board } from "./board.ts";
import { regridded } from "./regrid.ts";

/** A map as it has been drawn since, with the play that `earlier` had on it. Without one, nothing is explored yet. */
export function redrawn(board: Board, earlier: Board | undefined, standsThere: (id: string) => boolean): Board {
  const { picture } = board.plan;
  const old = earlier && picture && earlier.plan.picture !== picture ? regridded(earlier, picture) : earlier;
  const doors: Keyed<Board["doors"][string]> = Object.fromEntries(
    Object.entries(board.doors).map(([id, door]) => [id, { ...door, open: false, ...old?.doors[id], at: door.at }]),
  );
  const placed = Object.entries(board.tokens).filter(([id]) => standsThere(id));
  return {
    ...board,
    doors,
    tokens: { ...Object.fromEntries(placed), ...old?.tokens },
    eyes: old?.eyes ?? {},
    revealed: old?.revealed ?? "",
    revision: Math.max(board.revision, old?.revision ?? 0) + 1,
  };
}
