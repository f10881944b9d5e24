import { handleOf } from "../../documents/adventures/places.ts";
import type { Point } from "../../kit/maps/plan.ts";
import { useActing } from "../../kit/ui/table/actions.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { unpinnedFor, usePinningRound } from "../adventure/keyed/keys.ts";
import { useOpened } from "../adventure/use-shelf.ts";
import { squareOf } from "./camera.ts";

export type Pinning = NonNullable<ReturnType<typeof usePinning>>;

/** While the Storyteller is pinning a booklet's keys: the place whose turn it is, and the ways on. */
export function usePinning() {
  const { send, tap } = useActing();
  const [round, setRound] = usePinningRound();
  const { booklet } = useOpened(round?.booklet ?? "");
  if (!round || !booklet) return undefined;
  const { scene, from, trail, only } = round;
  const { places } = booklet.adventure;

  const level = booklet.levels.find((each) => each.scene === scene);
  const wanted = new Set(only ? [places[from]] : unpinnedFor(booklet, level));
  const waiting = places.flatMap((place, index) => (wanted.has(place) ? [{ place, index }] : []));
  const next = waiting.find(({ index }) => index >= from);
  const command = (place: string) => ({ type: "pin-place", booklet: booklet.id, place, scene }) as const;
  const skip = () =>
    next && setRound(only ? undefined : { ...round, from: next.index + 1, trail: [...trail, next.index] });

  return {
    booklet: booklet.id,
    next,
    waiting,
    skip,
    first: places.find((place) => level?.pinned.includes(handleOf(place))),
    canGoBack: trail.length > 0,
    /** The turn moves on at once, so that quick taps each get their own place. */
    pin: (at: Point) => {
      if (!next) return;
      skip();
      send({ ...command(handleOf(next.place)), at: squareOf(at) }).catch((error: unknown) => {
        complain(error);
        setRound(round);
      });
    },
    back: () => {
      const index = trail.at(-1) ?? -1;
      const place = places[index];
      if (place)
        tap({ ...command(handleOf(place)), at: null }, () =>
          setRound({ ...round, from: index, trail: trail.slice(0, -1) }),
        );
    },
    turnTo: (index: number) => setRound({ ...round, from: index }),
    stop: () => setRound(undefined),
  };
}
