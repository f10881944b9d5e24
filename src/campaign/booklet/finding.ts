import type { Adventure, Foe } from "../../documents/adventures/format.ts";
import { handleOf, keyedName, treasureText } from "../../documents/adventures/places.ts";
import { remembered } from "../../kit/remembered.ts";
import { searchable } from "../../kit/search.ts";
import type { BookletFinding } from "../protocol.ts";
import type { Booklet } from "./state.ts";

const MOST = 20;

interface Indexed extends Omit<BookletFinding, "booklet"> {
  readonly key?: string;
  readonly title: string;
  readonly whole: string;
}

const indexOf = remembered(({ places, pages, tables }: Adventure): Indexed[] => {
  const entry = (part: BookletFinding["part"], at: number, name: string, texts: readonly (string | undefined)[]) => ({
    part,
    at,
    name,
    title: searchable(name),
    whole: searchable([name, ...texts].join("\n")),
  });
  const foes = (some: readonly Foe[] = []) => some.flatMap(({ name, kind }) => [name, kind]);
  return [
    ...places.map((place, at) => ({
      ...entry("places", at, keyedName(place), [
        ...[place.key && `room ${place.key} #${place.key}`, place.text, place.notes],
        ...foes(place.foes),
        ...(place.treasure ?? []).map(treasureText),
      ]),
      place: handleOf(place),
      key: place.key && searchable(place.key),
    })),
    ...tables.map(({ name, rows }, at) =>
      entry(
        "tables",
        at,
        name,
        rows.flatMap((row) => [row.text, row.say, ...foes(row.foes)]),
      ),
    ),
    ...pages.map(({ name, notes }, at) => entry("pages", at, name, [notes])),
  ];
});

/** The places, pages and tables that have all of some words: first by key, then by name, then by their text. */
export function foundIn(booklets: readonly Booklet[], typed: string): BookletFinding[] {
  const words = searchable(typed).match(/\S+/g) ?? [];
  const key = words.join(" ").replace(/^(?:room |area |#)/, "");
  const hasAll = (text: string) => words.length > 0 && words.every((word) => text.includes(word));
  return booklets
    .toReversed()
    .flatMap(({ id, adventure }) =>
      indexOf(adventure).flatMap((each) => {
        const { part, at, name, place, title, whole } = each;
        const rank = each.key === key ? 0 : hasAll(title) ? 1 : hasAll(whole) ? 2 : undefined;

        return rank === undefined ? [] : [{ rank, finding: { booklet: id, part, at, name, place } }];
      }),
    )
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST)
    .map(({ finding }) => finding);
}
