import type { Trial } from "../../kit/adventuring.ts";
import type { Adventure, Conditions, Consequence, Deed, Place } from "./format.ts";
import { handleOf } from "./places.ts";

export type Path = readonly (string | number)[];

/** Something in an adventure that can happen, with all that follows from it. */
export interface Happening {
  readonly path: Path;
  readonly conditions: Conditions;
  readonly trial?: Trial;
  /** The name that it marks. */
  readonly marks?: string;
  readonly consequences: readonly (readonly [Path, Consequence])[];
}

type Lists<Key extends string> = Partial<Record<Key, readonly Consequence[]>>;

const listsIn = <Key extends string>(path: Path, holder: Lists<Key>, ...keys: Key[]) =>
  keys.flatMap((key) => (holder[key] ?? []).map((each, index) => [[...path, key, index], each] as const));

const each = <Item>(path: Path, items: readonly Item[] = [], make: (path: Path, item: Item) => Happening[]) =>
  items.flatMap((item, index) => make([...path, index], item));

const ofDeed = (path: Path, deed: Deed, within: Conditions = {}, marks?: string): Happening[] => [
  {
    path,
    marks,
    trial: deed,
    conditions: { if: [...(within.if ?? []), ...(deed.if ?? [])], has: [...(within.has ?? []), ...(deed.has ?? [])] },
    consequences: listsIn(path, deed, "then", "otherwise"),
  },
];

export const inPlace = (path: Path, place: Place): Happening[] => [
  { path, conditions: {}, marks: handleOf(place), consequences: listsIn(path, place, "first", "arrive") },
  ...each([...path, "deeds"], place.deeds, ofDeed),
  ...each([...path, "exits"], place.exits, (at, exit) => [
    {
      path: at,
      conditions: { if: [...(exit.if ?? []), ...(exit.past === undefined ? [] : [exit.past])], has: exit.has },
      consequences: [...listsIn(at, exit, "then"), [at, { go: exit.to }]],
    },
  ]),
  ...each([...path, "finds"], place.finds, (at, find) => [
    { path: at, conditions: find, marks: find.name, consequences: listsIn(at, find, "then") },
  ]),
  ...each([...path, "traps"], place.traps, (at, trap) => [
    { path: at, conditions: trap, marks: trap.name, consequences: listsIn(at, trap, "spotted", "sprung") },
    { path: [...at, "notice"], conditions: trap, trial: trap.notice, consequences: [] },
  ]),
  ...each([...path, "obstacles"], place.obstacles, (at, obstacle) => [
    ...each([...at, "ways"], obstacle.ways, (way, deed) => ofDeed(way, deed, obstacle, obstacle.name)),
    { path: at, conditions: { if: [obstacle.name] }, consequences: listsIn(at, obstacle, "then") },
  ]),
];

/** By part, and then in the order of its entries. */
export const happeningsOf = ({ places, people, encounters, tables, events }: Adventure) => ({
  places: places.map((place, index) => inPlace(["places", index], place)),
  people: people.map((person, index): Happening[] => [
    { path: ["people", index], conditions: person, marks: person.name, consequences: [] },
    ...each(["people", index, "knows"], person.knows, (at, deed) => ofDeed(at, deed, person)),
  ]),
  encounters: encounters.map((encounter, index): Happening[] => {
    const path = ["encounters", index];
    const consequences = listsIn(path, encounter, "won", "lost", "fled");
    return [{ path, conditions: {}, marks: encounter.name, consequences }];
  }),
  tables: tables.map((table, index): Happening[] => [
    { path: ["tables", index], conditions: {}, consequences: listsIn(["tables", index], table, "rows") },
  ]),
  events: events.map((event, index): Happening[] => {
    const path = ["events", index];
    return [{ path, conditions: event, marks: event.name, consequences: listsIn(path, event, "then") }];
  }),
});

export const isTrial = ({ roll, spell }: Trial): boolean => roll !== undefined || spell !== undefined;
