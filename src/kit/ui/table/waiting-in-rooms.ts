import type { AtTable } from "./context.ts";

/** The ids of the foes who wait unseen in the rooms of a booklet. */
export const waitingInRooms = ({ view }: AtTable): ReadonlySet<string> =>
  new Set(
    Object.values(view.shelf.visits ?? {})
      .flatMap(({ foes }) => Object.values(foes).flatMap(({ standing }) => standing))
      .filter((id) => view.characters[id]?.hidden),
  );
