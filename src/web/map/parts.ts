import type { MapView } from "../../kit/maps/view.ts";

export type BoardView = NonNullable<MapView["board"]>;
export type DoorView = NonNullable<MapView["doors"]>[number];
export type PinView = NonNullable<MapView["pins"]>[number];
