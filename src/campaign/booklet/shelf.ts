import { adventureSchema, type Place } from "../../documents/adventures/format.ts";
import { handleOf, placeCalled } from "../../documents/adventures/places.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Pin } from "../../kit/maps/plan.ts";
import { refuse } from "../../kit/refusal.ts";
import { remembered } from "../../kit/remembered.ts";
import type { County } from "../../realm/county.ts";
import type { State } from "../engine/state.ts";
import { REALM } from "../realm/state.ts";
import { type Booklet, FIRST, type Visit, visitKey } from "./state.ts";

/** The open country is played as a booklet of one place, whose options come from the realm. */
const realmBooklet = remembered(({ land }: County): Booklet => {
  const adventure = adventureSchema.parse({
    cover: { name: land.name, game: "", start: REALM },
    places: [{ name: REALM }],
  });
  return { id: REALM, adventure, edition: 0, levels: [] };
});

export function bookletInPlay({ table, play }: State): Booklet | undefined {
  const id = play.progress && (play.progress.booklet ?? FIRST);
  return id === REALM ? table.county && realmBooklet(table.county) : lookUp(table.booklets, id);
}

/** The one that a command means if it names none: the one in play, or else the newest. */
export const bookletAtHand = (state: State): Booklet | undefined =>
  lookUp(state.table.booklets, bookletInPlay(state)?.id) ?? Object.values(state.table.booklets).at(-1);

export const bookletCalled = (state: State, id: string | undefined): Booklet =>
  id === undefined
    ? (bookletAtHand(state) ?? refuse("no-adventure", "The booklet is empty."))
    : (lookUp(state.table.booklets, id) ?? refuse("not-found", "There is no such booklet."));

/** One place of one booklet. */
export interface KeyedPlace {
  readonly booklet: Booklet;
  readonly place: Place;
}

export function keyedPlace(state: State, given: { booklet?: string; place: string }): KeyedPlace {
  const booklet = bookletCalled(state, given.booklet);
  const place = placeCalled(booklet.adventure, given.place);
  return { booklet, place: place ?? refuse("not-found", `The booklet has no place called “${given.place}”.`) };
}

export const lairOf = ({ booklet, place }: KeyedPlace): string => visitKey(booklet.id, handleOf(place));

export const visitOf = ({ play }: State, keyed: KeyedPlace): Visit => lookUp(play.visits, lairOf(keyed)) ?? {};

export interface Pinned extends KeyedPlace {
  readonly scene: string;
  readonly pin: Pin & { readonly id: string };
}

/** The places that are pinned on a scene's map. */
export const pinnedIn = ({ table, play }: State, scene: string): Pinned[] =>
  Object.entries(play.maps[scene]?.pins ?? {}).flatMap(([id, pin]) => {
    const booklet = lookUp(table.booklets, pin.marks?.booklet);
    const place = booklet && placeCalled(booklet.adventure, pin.marks?.place ?? "");
    return booklet && place ? [{ booklet, place, scene, pin: { ...pin, id } }] : [];
  });

/** In the booklet's order. */
export function pinnedOf(state: State, booklet: Booklet): Pinned[] {
  const { places } = booklet.adventure;
  return booklet.levels
    .flatMap(({ scene }) => pinnedIn(state, scene))
    .filter((each) => each.booklet === booklet)
    .sort((a, b) => places.indexOf(a.place) - places.indexOf(b.place));
}

export const pinOf = (state: State, { booklet, place }: KeyedPlace): Pinned | undefined =>
  pinnedOf(state, booklet).find((each) => each.place === place);
