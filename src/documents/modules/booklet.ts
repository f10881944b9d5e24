import type { z } from "zod";
import { type adventureSchema, type Foe, MOST_TEXT, type Place } from "../adventures/format.ts";
import type { FoundFoe, FoundPlace, ModuleReading } from "./reading.ts";

const clipped = (text: string, most = 80) => text.slice(0, most).toWellFormed().trim();
const clean = (text: string) => text.replaceAll("\0", "").toWellFormed();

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
  const sectionOf = ({ section }: { section: string | null }) => (section === null ? undefined : titled(section));

  const foeOf = ({ name, called, count }: FoundFoe): Foe => {
    const { printed, hitPoints } = creatures.get(name) ?? {};
    const kind = name === called ? undefined : name;
    return {
      name: called,
      kind,
      count: typeof count === "number" ? Math.min(count, 100) : count,
      printed: printed && clean(clipped(printed, 5000)),
      hitPoints,
    };
  };

  function placeOf(found: FoundPlace, at: number): Place {
    const { key, name, foes, treasure, traps, doubts } = found;
    const id = `p${at + 1}`;
    const money = treasure.reduce((sum, each) => sum + (each.money ?? 0), 0);
    const things = treasure.flatMap(({ name, quantity, price }) =>
      name === undefined ? [] : [{ name: clipped(name), quantity, price }],
    );
    const guessed = foes.flatMap((foe) =>
      (creatures.get(foe.name)?.imported?.doubts ?? []).map((doubt) => `${foe.called}: ${doubt}`),
    );
    // A trap on a lock waits for a hand, and is left to a person.
    const sprung = traps.filter(({ name, harm }) => harm !== undefined && !/needle|^trap$/i.test(name));
    return {
      ...{ id, key: key === null ? undefined : clipped(key, 40), section: sectionOf(found) },
      name: name === null ? clipped(`Room ${key ?? at + 1}`) : titled(name),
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

  const places = reading.places.map(placeOf);
  const overflow = reading.places.flatMap((found, at) =>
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
  return {
    cover: { name: clipped(title) || "A module", game },
    pages: apart([...passages, ...overflow]),
    places,
    tables: apart(reading.tables).map((table) => ({
      ...{ name: table.name, section: sectionOf(table), dice: table.dice, wandering: table.wandering },
      rows: table.rows.map(({ from, to, text, foes }) => ({
        from,
        to,
        text: clean(clipped(text, 20_000)),
        foes: foes.slice(0, 50).map(foeOf),
      })),
    })),
    library: [...reading.creatures.flatMap(({ imported }) => imported ?? []), ...reading.entries].map(
      ({ kind, entry }) => ({ kind, entry }),
    ),
  };
}
