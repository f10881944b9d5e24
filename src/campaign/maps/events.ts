import { put, updated } from "../../kit/keyed.ts";
import { type Board, type BoardChange, changedBoard } from "../../kit/maps/board.ts";
import type { Evolvers } from "../engine/state.ts";

export type MapEvent =
  /** One that is `kept` has outlasted a rewind, and is not new. */
  | { type: "map-set"; scene: string; board?: Board; kept?: true }
  | { type: "map-changed"; scene: string; change: BoardChange };

export const mapEvolvers: Evolvers<MapEvent> = {
  "map-set": ({ table, play, version }, { scene, board, kept }) => ({
    table: kept ? undefined : { mapped: put(table.mapped, scene, version) },
    play: { maps: put(play.maps, scene, board) },
  }),
  "map-changed": ({ play }, { scene, change }) => ({
    play: { maps: updated(play.maps, scene, (board) => changedBoard(board, change)) },
  }),
};
