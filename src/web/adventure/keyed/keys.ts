import type { Place } from "../../../documents/adventures/format.ts";
import { handleOf } from "../../../documents/adventures/places.ts";
import type { LevelView, VisitView } from "../../../kit/adventure-view.ts";
import { lookUp } from "../../../kit/keyed.ts";
import { counted } from "../../../kit/phrase.ts";
import { type AtTable, useDraft, useTable } from "../../../kit/ui/table/context.ts";
import { bookletsAt, type Opened } from "../use-shelf.ts";

/** One place of one booklet, as commands name it. */
export interface Key {
  readonly booklet: string;
  readonly place: string;
}

export const visitAt = ({ view }: AtTable, { booklet, place }: Key): VisitView =>
  lookUp(view.shelf.visits ?? {}, `${booklet}/${place}`) ?? { foes: {} };

/** The level whose map has its pin. */
export const levelOf = (table: AtTable, { booklet, place }: Key): LevelView | undefined =>
  bookletsAt(table)
    .find(({ id }) => id === booklet)
    ?.levels.find(({ pinned }) => pinned.includes(place));

/** `5 of 7 rooms seen`, for a scene whose map has keys. */
export function roomsSeen(table: AtTable, scene: string): string | undefined {
  const keys = bookletsAt(table).flatMap(({ id, levels }) =>
    levels.flatMap((level) => (level.scene === scene ? level.pinned.map((place) => ({ booklet: id, place })) : [])),
  );
  const seen = keys.filter((key) => visitAt(table, key).entered);
  return keys.length > 0 ? `${seen.length} of ${counted(keys.length, "room")} seen` : undefined;
}

/** The card that is open at the table: the last that was tapped or walked into. */
export function useKeyCard(): [Key | undefined, (key?: Key) => void] {
  const table = useTable();
  const { view, storyteller, scene } = table;
  const { walkedIn } = view.shelf;
  const [kept, keep] = useDraft<{ key?: Key; since: number }>("key-card", { since: 0 });
  const since = Math.max(kept.since, walkedIn?.version ?? 0);
  const { play, booklet } = view.adventure;
  // An adventure that is being played step by step has its own card, in the story.
  const isStepped = play && !play.ending && booklet?.id === walkedIn?.booklet;
  const isHere = walkedIn && (levelOf(table, walkedIn)?.scene ?? scene.id) === scene.id;
  const key =
    isHere && !isStepped && since > kept.since ? { booklet: walkedIn.booklet, place: walkedIn.place } : kept.key;
  return [storyteller ? key : undefined, (next) => keep({ key: next, since })];
}

/** Pinning goes through the places in their order, `from` one of them. With `only`, it moves one pin. */
export interface PinningRound {
  readonly booklet: string;
  readonly scene: string;
  readonly from: number;
  /** Those that have been pinned or skipped, for Back. */
  readonly trail: readonly number[];
  readonly only?: boolean;
}

export function usePinningRound() {
  const { view, storyteller, scene } = useTable();
  const [round, setRound] = useDraft<PinningRound | undefined>("pinning", undefined);
  const isOn =
    storyteller &&
    round?.scene === scene.id &&
    view.map.board &&
    view.shelf.booklets?.some(({ id }) => id === round.booklet);
  return [isOn ? round : undefined, setRound] as const;
}

/** The places that have no pin yet, and that belong on a level's map. */
export function unpinnedFor({ adventure: { places }, levels }: Opened, level?: LevelView): Place[] {
  const pinned = new Set(levels.flatMap((each) => each.pinned));
  const section = places.some((each) => each.section === level?.section) ? level?.section : undefined;
  return places.filter((place) => !pinned.has(handleOf(place)) && (section === undefined || place.section === section));
}
