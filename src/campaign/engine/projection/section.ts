import type { Viewer } from "../../../kit/audience.ts";
import type { Keyed } from "../../../kit/keyed.ts";
import type { Seat } from "../../seats/state.ts";
import type { Rules } from "../rules.ts";
import type { State } from "../state.ts";
import type { Memo } from "./memo.ts";

/** All that a part of a view is built from. */
export interface ViewSource {
  readonly rules: Rules;
  readonly state: State;
  readonly seat: Seat;
  readonly viewer: Viewer;
  /** The scene that the seat is looking at. */
  readonly scene: string;
  /** By each scene that the party is in: whether only some follow it, and then whether this seat does. */
  readonly open: Keyed<"together" | "here" | "elsewhere">;
}

/** Builds one section of a view. */
export type Section<Parts> = (sight: ViewSource, memo: Memo) => Parts;

interface Listing<Thing, Part> {
  readonly from: (sight: ViewSource) => Keyed<Thing>;
  readonly shown?: (sight: ViewSource, thing: Thing, key: string) => boolean;
  readonly build: (sight: ViewSource, thing: Thing, key: string) => Part;
}

/** A section with a part for each thing that is shown. */
export const listing =
  <Thing, Part>({ from, shown, build }: Listing<Thing, Part>): Section<Keyed<Part>> =>
  (sight, memo) => {
    const [things, parts]: [Keyed<Thing>, Record<string, Part>] = [from(sight), {}];
    for (const [key, thing] of Object.entries(things))
      if (shown?.(sight, thing, key) ?? true)
        parts[key] = memo.part(key, sight, (read, given) => build(read, given, key), thing);
    return parts;
  };
