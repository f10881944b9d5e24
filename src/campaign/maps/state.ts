import type { Keyed } from "../../kit/keyed.ts";
import type { Board } from "../../kit/maps/board.ts";

export interface MapTable {
  /** By scene: the version at which it was last given a new map. */
  readonly mapped: Keyed<number>;
}

export interface MapPlay {
  /** By scene. */
  readonly maps: Keyed<Board>;
}
