import { refusal, refuse, Refused } from "../../../src/kit/refusal.ts";
import type { StyledText } from "../../../src/kit/styled-text.ts";
import { convertCharacter } from "./characters/character.ts";
import { findSheets } from "./characters/sheets.ts";
import type { AdndConversion, ConvertedItem } from "./conversion.ts";
import { describedIn } from "./described.ts";
import { namedItem } from "./items/item.ts";
import { pageOf } from "./page.ts";
import { readCreatures } from "./read.ts";
import { warningsOf } from "./sources.ts";
import { readTreasure } from "./treasure.ts";

export const MOST_BYTES = 5 * 2 ** 20;

/** So many entries make a book. */
const A_BOOK = 20;

interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Each reader goes over the whole text, so someone with ability scores is both a creature and a character. */
export function readAdnd(document: StyledText): AdndConversion {
  if (document.text.length > MOST_BYTES || new TextEncoder().encode(document.text).length > MOST_BYTES)
    refuse("too-large", "The text is over 5 MB, so convert it in smaller parts.");
  const page = pageOf(document);
  const { text } = page;
  const { creatures, warnings } = readCreatures(text, page.headings);
  const { written, spells, items: described } = describedIn(document, page);
  const sheets = findSheets(text);
  const characters = sheets.map(convertCharacter);
  const items =
    creatures.length + spells.length + characters.length + described.length > 0 ? described : listedItems(text);
  // The price of a spell's components is no treasure, a character's money is in their purse, and a book's sums are asides.
  const told = new Set(
    [...creatures.map(({ description }) => description), ...items.map((item) => item.text)].flatMap((prose) =>
      prose.split("\n\n"),
    ),
  );
  const treasure = outside(text, [...written, ...sheets])
    .flatMap(readTreasure)
    .filter((hoard) => creatures.length + items.length < A_BOOK || (items.length < A_BOOK && !told.has(hoard.text)));
  if (creatures.length + spells.length + items.length + characters.length + treasure.length === 0) {
    const wanted =
      "no creature with AD&D statistics such as Armor Class and Hit Dice, and no spell, magic item, character or coins";
    throw new Refused(refusal("no-creature", `The text holds ${wanted}.`));
  }
  const guesses = [...spells, ...items, ...characters].flatMap(({ name, sources }) =>
    warningsOf(name, Object.values(sources)),
  );
  // Beside creatures, sums are mostly asides in the prose, and their doubts stay in their own sources.
  const doubts = (creatures.length > 0 ? [] : treasure).flatMap(({ sources, valuables }) =>
    warningsOf("Treasure", [sources.purse, ...valuables.map(({ source }) => source)]),
  );
  return { creatures, spells, items, characters, treasure, warnings: [...warnings, ...guesses, ...doubts] };
}

/** A list of bare names, one to a line. */
function listedItems(text: string): ConvertedItem[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  const items = lines.flatMap((line) => namedItem(line.replace(/^\s*\d+[.)] /, "")) ?? []);
  return 2 * items.length >= lines.length ? items : [];
}

function outside(text: string, stretches: readonly Stretch[]): string[] {
  let from = 0;
  const between = stretches
    .toSorted((a, b) => a.start - b.start)
    .map(({ start, end }) => {
      const part = text.slice(from, start);
      from = Math.max(from, end);
      return part;
    });
  return [...between, text.slice(from)];
}
