import { remembered } from "../../kit/remembered.ts";
import type { Event } from "../engine/events.ts";
import type { Play, State, Table } from "../engine/state.ts";

export const NO_PICTURE = "That picture is not on the server, or no longer, so send it again.";

/** The ids of the pictures that a campaign's maps, handouts and posts show. No other is kept. */
export const picturesOf = ({ play, table }: State): ReadonlySet<string> =>
  shownIn(play.maps)(table.notebook)(table.postedPictures);

const shownIn = remembered((maps: Play["maps"]) =>
  remembered((notebook: Table["notebook"]) =>
    remembered(
      (posted: Table["postedPictures"]) =>
        new Set([
          ...Object.values(maps).flatMap(({ plan }) => plan.picture?.id ?? []),
          ...Object.values(notebook).flatMap(({ picture }) => picture ?? []),
          ...Object.values(posted),
        ]),
    ),
  ),
);

const BEARING = new Set<Event["type"]>([
  "map-set",
  "scene-removed",
  "page-written",
  "page-removed",
  "picture-posted",
  "rewound",
]);

/** The pictures that a command's events bring into use, and those that they leave unused. */
export function changeOfPictures(before: State, after: State, events: readonly Event[]) {
  if (!events.some(({ type }) => BEARING.has(type))) return { used: [], freed: [] };
  const [was, now] = [picturesOf(before), picturesOf(after)];
  if (was === now) return { used: [], freed: [] };
  return { used: [...now].filter((id) => !was.has(id)), freed: [...was].filter((id) => !now.has(id)) };
}
