import type { z } from "zod";
import { clamp, sumBy } from "../../kit/arithmetic.ts";
import { MOST_COPPER } from "../../kit/money.ts";
import {
  type adventureSchema,
  type Foe,
  MOST_PARTS,
  MOST_PLACES,
  MOST_TEXT,
  type Place,
} from "../adventures/format.ts";
import { openingName } from "./place-names.ts";
import type { FoundFoe, FoundPlace, ModuleReading } from "./reading.ts";

const clean = (text: string) => text.replaceAll("\0", "").toWellFormed();
const clipped = (text: string, most = 80) => clean(text.normalize().slice(0, most)).trim();
const within = (number: number, most: number) => clamp(Math.round(number), 1, most);

/** `GUARD POST` is Guard Post. */
export const titled = (name: string) =>
  /\p{Ll}/u.test(name)
    ? name
    : name
        .toLowerCase()
        .replace(/(?<![\p{L}'’])(?!(?<= )(?:of|the|and|with|to|in|on|by|for)\b)\p{L}/gu, (letter) =>
          letter.toUpperCase(),
        );

/** Text of any length, in pieces that a booklet takes. */
const pieces = (text: string): string[] =>
  Array.from({ length: Math.ceil(text.length / MOST_TEXT) }, (_, at) =>
    clean(text.slice(at * MOST_TEXT, (at + 1) * MOST_TEXT)),
  );

/** Numbers the later of things that have one name. */
function apart<Each extends { readonly name: string }>(things: readonly Each[]): Each[] {
  const seen = new Map<string, number>();
  return things.map((thing) => {
    const count = (seen.get(thing.name.toLowerCase()) ?? 0) + 1;
    seen.set(thing.name.toLowerCase(), count);
    return count === 1 ? thing : { ...thing, name: `${clipped(thing.name, 74)} (${count})` };
  });
}

/** A module as it was read, as the command `add-booklet` takes it. */
export function bookletOf(
  reading: ModuleReading,
  { title, game }: { title: string; game: string },
): z.input<typeof adventureSchema> {
  const creatures = new Map(reading.creatures.map((each) => [each.name, each]));
  const sectionOf = ({ section }: { section: string | null }) => clipped(titled(section ?? "")) || undefined;

  const foeOf = ({ name, called, count }: FoundFoe): Foe => {
    const { printed, hitPoints } = creatures.get(name) ?? {};
    const kind = name === called ? undefined : clipped(name);
    return {
      name: clipped(called) || "Creature",
      kind,
      count: typeof count === "number" ? within(count, 100) : count,
      printed: printed && clipped(printed, 5000),
      hitPoints,
    };
  };

  function placeOf(found: FoundPlace, at: number): Place {
    const { key, name, foes, treasure, traps, doubts } = found;
    const id = `p${at + 1}`;
    const money = Math.min(
      MOST_COPPER,
      sumBy(treasure, (each) => each.money ?? 0),
    );
    const things = treasure.flatMap(({ name, quantity = 1, price }) =>
      name === undefined ? [] : [{ name: clipped(name) || "Valuable", quantity: within(quantity, 1_000_000), price }],
    );
    const guessed = foes.flatMap((foe) =>
      (creatures.get(foe.name)?.imported?.doubts ?? []).map((doubt) => `${foe.called}: ${doubt}`),
    );
    // A trap on a lock waits for a hand, and is left to a person.
    const sprung = traps.filter(({ name, harm }) => harm !== undefined && !/needle|^trap$/i.test(name));
    return {
      id,
      key: key === null ? undefined : clipped(key, 40),
      section: sectionOf(found),
      name: clipped(titled(name ?? openingName(found) ?? "")) || clipped(`Room ${key ?? at + 1}`),
      text: pieces(found.readAloud)[0],
      notes: pieces(found.notes)[0],
      foes: foes.slice(0, 100).map(foeOf),
      treasure: [...(money > 0 ? [{ money }] : []), ...things].slice(0, 200),
      traps: apart(sprung.slice(0, 50)).map(({ name, harm }) => ({
        name: `${name} of place ${at + 1}`,
        spotted: [{ say: `You see the ${name.toLowerCase()} in time.` }],
        sprung: [{ say: `Too late, you find the ${name.toLowerCase()}.`, harm }],
      })),
      doubts: [...new Set([...doubts.map(({ question }) => question), ...guessed])]
        .slice(0, 50)
        .map((each) => clipped(each, 500)),
    };
  }

  const places = reading.places.slice(0, MOST_PLACES).map(placeOf);
  const overflow = reading.places
    .slice(0, MOST_PLACES)
    .flatMap((found, at) =>
      [found.readAloud, found.notes]
        .flatMap((text) => pieces(text).slice(1))
        .map((notes) => ({ name: `More of ${clipped(places[at]?.name ?? "", 70)}`, section: sectionOf(found), notes })),
    );
  const passages = reading.passages.flatMap((passage, at) =>
    pieces(passage.text).map((notes) => ({
      name: at === 0 ? "Introduction" : (sectionOf(passage) ?? "Afterwards"),
      section: sectionOf(passage),
      notes,
    })),
  );
  // What a booklet has no room for is kept as plain pages.
  const pages = [...passages, ...overflow];
  const kept = MOST_PARTS / 2;
  const rest = [
    ...pages.slice(kept).map(({ notes }) => notes),
    ...reading.places
      .slice(MOST_PLACES)
      .flatMap(({ key, name, readAloud, notes }) => [[key, name].filter(Boolean).join(". "), readAloud, notes]),
  ];
  const more = pieces(rest.filter(Boolean).join("\n\n")).map((notes) => ({ name: "The rest", notes }));
  return {
    cover: { name: clipped(title) || "A module", game },
    pages: apart([...pages.slice(0, kept), ...more]),
    places,
    tables: apart(reading.tables.slice(0, MOST_PARTS)).map((table) => ({
      name: clipped(table.name) || "Table",
      section: sectionOf(table),
      dice: table.dice,
      wandering: table.wandering,
      rows: table.rows
        .slice(0, 1000)
        .map(({ from, to, text, foes }) => ({
          from,
          to,
          text: clipped(text, 20_000),
          foes: foes.slice(0, 50).map(foeOf),
        })),
    })),
    library: [...reading.creatures.flatMap(({ imported }) => imported ?? []), ...reading.entries]
      .slice(0, MOST_PLACES)
      .map(({ kind, entry }) => ({ kind, entry })),
  };
}
