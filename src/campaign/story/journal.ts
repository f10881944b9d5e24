import { type Audience, knows, onlooker, type Viewer } from "../../kit/audience.ts";
import { cardFor } from "../../kit/card-view.ts";
import type { Card } from "../../kit/card.ts";
import type { Entry, Post } from "../../kit/entries.ts";
import type { State } from "../engine/state.ts";
import { viewerAt } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";

/** Something for the journal, before it is known who reads what. */
export type Telling = {
  readonly id: string;
  readonly audience: Audience;
  /** While the party is split: the seats that follow its scene. No other player reads it, whatever its audience. */
  readonly witnesses?: readonly string[];
  /** It is a post that was sent to every scene. */
  readonly everywhere?: boolean;
  readonly lasting: boolean;
  /** The version of the command that set it going. A rewind to it goes back to before that. */
  readonly origin: number;
  /** The characters changed since the last telling. It is part of their sheets' history. */
  readonly about: readonly string[];
  /** Those of the party whose health, life or purse changed since the last telling. */
  readonly fortunes: readonly string[];
  readonly stamp: Pick<Entry, "time" | "by" | "scene" | "thread">;
} & ({ readonly post: Post } | { readonly card: Card });

/** One telling as its readers get it: `everyone`, `storyteller`, or a seat's id. The more particular reading wins. */
export interface Readings {
  readonly id: string;
  readonly origin: number;
  readonly lasting: boolean;
  readonly about: readonly string[];
  readonly byReader: ReadonlyMap<string, Entry>;
}

export const EVERYONE = "everyone";
export const STORYTELLER = "storyteller";

/** Holds what everyone would have read of a scene that they were not in, until the Storyteller shares it. */
export const onceShared = (scene: string): string => `shared/${scene}`;

/** A whisper goes to those whom it names, wherever they are. */
export const reaches = ({ audience, witnesses }: Telling, viewer: Viewer): boolean =>
  knows(viewer, audience) && (audience !== "everyone" || (witnesses?.includes(viewer.seat) ?? true));

export const readerAt = (seat: Seat): string => (seat.role === "storyteller" ? STORYTELLER : seat.id);

export const entryAt = (seat: Seat, { byReader }: Pick<Readings, "byReader">): Entry | undefined =>
  byReader.get(readerAt(seat)) ?? byReader.get(EVERYONE);

/** Renders now, so that no later change of rules or of seats alters what anyone was told. */
export function readingsOf(state: State, telling: Telling, at: string): Readings {
  const { id, origin, lasting, about, stamp, audience } = telling;
  const players = Object.values(state.table.seats)
    .filter((seat) => seat.role !== "storyteller")
    .map((seat) => ({ name: seat.name, viewer: viewerAt(state, seat) }))
    .filter(({ viewer }) => reaches(telling, viewer));
  const apart = audience === "everyone" && telling.witnesses !== undefined;
  const open = audience === "everyone" && !apart;
  const readership = open ? {} : { only: players.map(({ name }) => name), ...(apart && { apart }) };
  const render = (viewer: Viewer, marks: Pick<Entry, "only" | "apart"> = readership): Entry =>
    "post" in telling
      ? { id, at, ...stamp, ...marks, lasting, kind: "post", ...telling.post }
      : { id, at, ...stamp, ...marks, lasting, kind: "card", ...cardFor(viewer, telling.card) };

  const byReader = new Map<string, Entry>();
  if (audience === "everyone") byReader.set(open ? EVERYONE : onceShared(stamp.thread ?? ""), render(onlooker, {}));
  if (open && "post" in telling) return { id, origin, lasting, about, byReader };

  const common = JSON.stringify(byReader.get(EVERYONE));
  const storyteller: Viewer = { seat: STORYTELLER, storyteller: true, characters: [] };
  for (const viewer of [storyteller, ...players.map((player) => player.viewer)]) {
    const entry = render(viewer);
    if (JSON.stringify(entry) !== common) byReader.set(viewer.seat, entry);
  }
  return { id, origin, lasting, about, byReader };
}
