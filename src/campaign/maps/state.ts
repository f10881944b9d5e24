import type { Keyed } from "../../kit/keyed.ts";
import type { Board } from "../../kit/maps/board.ts";

export interface MapTable {
  /** By scene: the version at which it was last given a new map. */
  readonly mapped: Keyed<number>;
  /** The scenes whose map has been drawn or written on since the command that brought it. */
  readonly drawnOn: Keyed<true>;
}

export interface MapPlay {
  /** By scene. */
  readonly maps: Keyed<Board>;
}
