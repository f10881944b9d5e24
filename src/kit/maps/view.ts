import type { Keyed } from "../keyed.ts";
import type { MapOptions } from "./board.ts";
import type { Light } from "./light.ts";
import type { Door, Lamp, Patch, Picture, Pin, Point, Screen, Segment, Size } from "./plan.ts";
import type { Stamp } from "./stamps.ts";

/** Every part is missing while a scene has no map, or a player knows none of it. Fogs are text, for `Fog` to read. */
export type MapView = Partial<{
  readonly board: Size & Pick<MapOptions, "scale"> & { readonly unit: string; readonly picture?: Picture };
  /** For the Storyteller, all that any player knows or sees. */
  readonly fog: { readonly known: string; readonly inSight: string };
  /** Players get no walls where a picture shows them. */
  readonly layout: {
    readonly walls: readonly Segment[];
    readonly floor: string;
    readonly rooms?: readonly Patch[];
    /** Each as a fog. */
    readonly water?: string;
    readonly shallows?: string;
    readonly stamps?: readonly Stamp[];
    readonly screens?: readonly Screen[];
    readonly lamps?: readonly Lamp[];
  };
  readonly doors: readonly (Pick<Door, "at" | "open"> & Partial<Door> & { readonly id: string })[];
  readonly pins: readonly (Pin & { readonly id: string })[];
  readonly tokens: Keyed<Point>;
  /** In squares to a side, for the tokens that fill more than one. */
  readonly sizes: Keyed<number>;
  /** In squares: the radius of the light that a token gives. */
  readonly glows: Keyed<number>;
  /** Away from all lamps. It is missing where that is bright. */
  readonly light: Light;
  /** For the Storyteller. */ readonly options: Omit<MapOptions, "scale"> & { readonly entrance?: Point };
}>;
