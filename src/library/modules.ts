import type { ConvertedCreature } from "../../games/roa/adnd/conversion.ts";
import { importer } from "../../games/roa/adnd/importer.ts";
import { hasPlaces, readModule } from "../documents/modules/read.ts";
import type { FoundFoe } from "../documents/modules/reading.ts";
import { counted, listed } from "../kit/phrase.ts";
import type { StyledText } from "../kit/styled-text.ts";

export interface ConvertedFoe {
  /** That of one of the `creatures`, or of the game's library. */
  readonly name: string;
  /** A number, or dice. */
  readonly count: number | string;
}

export interface ConvertedPlace {
  /** As printed, without its full stop. */
  readonly key: string | null;
  readonly name: string | null;
  readonly section: string | null;
  /** Both are Markdown. */
  readonly readAloud: string;
  readonly notes: string;
  readonly foes: readonly ConvertedFoe[];
  /** Coins have only `money`. It and a `price` are in copper. */
  readonly treasure: readonly {
    readonly name?: string;
    readonly quantity?: number;
    readonly price?: number;
    readonly money?: number;
  }[];
  readonly traps: readonly { readonly name: string; readonly harm?: string }[];
  /** The keys of the places that it speaks of. */
  readonly references: readonly string[];
}

export interface ConvertedTable {
  readonly name: string;
  readonly dice: string;
  readonly rows: readonly {
    readonly from: number;
    readonly to: number;
    readonly text: string;
    readonly foes: readonly ConvertedFoe[];
  }[];
}

export interface ConvertedModule {
  readonly places: readonly ConvertedPlace[];
  readonly tables: readonly ConvertedTable[];
  /** The text that is in no place, as Markdown. */
  readonly passages: readonly { readonly section: string | null; readonly text: string }[];
}

const foesOf = (foes: readonly FoundFoe[]) => foes.map(({ name, count }) => ({ name, count }));

/** `library` has the names of the game's own creatures. */
export function convertModule(
  document: StyledText,
  library: readonly string[],
): ConvertedModule & { creatures: ConvertedCreature[]; warnings: string[] } {
  // A book has no places, and its entries are read once, by its own reader.
  const isModule = hasPlaces(document);
  const { places, tables, creatures, passages } = readModule(document, {
    importer: isModule ? { ...importer, described: () => [] } : undefined,
    library,
  });
  return {
    places: places.map(({ key, name, section, readAloud, notes, foes, treasure, traps, references }) => ({
      key,
      name,
      section,
      readAloud,
      notes,
      foes: foesOf(foes),
      treasure: treasure.map(({ start, end, ...each }) => each),
      traps: traps.map(({ start, end, ...each }) => each),
      references: [...new Set(references.flatMap(({ place }) => places[place]?.key ?? []))],
    })),
    tables: tables.map(({ name, dice, rows }) => ({
      name,
      dice,
      rows: rows.map((row) => ({ ...row, foes: foesOf(row.foes) })),
    })),
    passages: places.length > 0 ? passages : [],
    creatures: creatures.flatMap(({ imported }) => imported?.detail ?? []),
    warnings: [
      ...places.flatMap(({ key, name, doubts }) => doubts.map(({ question }) => `${key ?? name ?? ""}: ${question}`)),
      ...(isModule ? tables : []).flatMap(({ name, doubts }) => doubts.map(({ question }) => `${name}: ${question}`)),
      ...(isModule ? creatures : []).flatMap(
        ({ name, imported }) => imported?.doubts ?? [`The statistics of ${name} could not be read.`],
      ),
    ],
  };
}

export const describeModule = ({ places, tables }: ConvertedModule): string[] => [
  ...places.map(({ key, name, foes }) => {
    const title = [key, name].filter(Boolean).join(". ");
    return foes.length === 0 ? title : `${title}: ${listed(foes.map(({ name, count }) => `${count} × ${name}`))}`;
  }),
  ...tables.map(({ name, dice, rows }) => `${name}: a table of ${counted(rows.length, "row")}, on ${dice}`),
];
