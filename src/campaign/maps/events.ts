import { put, updated, without } from "../../kit/keyed.ts";
import { type Board, type BoardChange, changedBoard } from "../../kit/maps/board.ts";
import type { Evolvers } from "../engine/state.ts";

export type MapEvent =
  /** One that is `kept` has outlasted a rewind, and is not new. */
  | { type: "map-set"; scene: string; board?: Board; kept?: true }
  | { type: "map-changed"; scene: string; change: BoardChange };

/** A door that only swings, or a token that walks, is play. */
const isDrawing = (change: BoardChange, board: Board | undefined): boolean =>
  ["drawn", "erased", "fitted", "pins"].includes(change.kind) ||
  (change.kind === "set" && "plan" in change.fields) ||
  (change.kind === "doors" && !board?.doors[change.key]);

export const mapEvolvers: Evolvers<MapEvent> = {
  "map-set": ({ table, play, version }, { scene, board, kept }) => ({
    table: kept ? undefined : { mapped: put(table.mapped, scene, version), drawnOn: without(table.drawnOn, scene) },
    play: { maps: put(play.maps, scene, board) },
  }),
  "map-changed"({ table, play, version }, { scene, change }) {
    const isFirst = !table.drawnOn[scene] && table.mapped[scene] !== version && isDrawing(change, play.maps[scene]);
    return {
      table: isFirst ? { drawnOn: put<true>(table.drawnOn, scene, true) } : undefined,
      play: { maps: updated(play.maps, scene, (board) => changedBoard(board, change)) },
    };
  },
};
