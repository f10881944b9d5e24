import { refusal, refuse, Refused } from "../../../src/kit/refusal.ts";
import { convertCharacter } from "./characters/character.ts";
import { findSheets } from "./characters/sheets.ts";
import type { AdndConversion } from "./conversion.ts";
import { readCreatures } from "./read.ts";
import { warningsOf } from "./sources.ts";
import { findSpells } from "./spells/book.ts";
import { convertSpell } from "./spells/spell.ts";
import { plainText } from "./text.ts";
import { readTreasure } from "./treasure.ts";

export const MOST_BYTES = 5 * 2 ** 20;

interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** Each reader goes over the whole text, so someone with ability scores is both a creature and a character. */
export function readAdnd(pasted: string): AdndConversion {
  if (pasted.length > MOST_BYTES || new TextEncoder().encode(pasted).length > MOST_BYTES)
    refuse("too-large", "The text is over 5 MB, so convert it in smaller parts.");
  const text = plainText(pasted);
  const { creatures, warnings } = readCreatures(text);
  const written = findSpells(text);
  const sheets = findSheets(text);
  const spells = written.map(convertSpell);
  const characters = sheets.map(convertCharacter);
  // The price of a spell's components is no treasure, and a character's money is in their purse.
  const treasure = outside(text, [...written, ...sheets]).flatMap(readTreasure);
  if (creatures.length + spells.length + characters.length + treasure.length === 0) {
    const wanted =
      "no creature with AD&D statistics such as Armor Class and Hit Dice, and no spell, character or coins";
    throw new Refused(refusal("no-creature", `The text holds ${wanted}.`));
  }
  const guesses = [...spells, ...characters].flatMap(({ name, sources }) => warningsOf(name, Object.values(sources)));
  // Beside creatures, sums are mostly asides in the prose, and their doubts stay in their own sources.
  const doubts = (creatures.length > 0 ? [] : treasure).flatMap(({ sources, valuables }) =>
    warningsOf("Treasure", [sources.purse, ...valuables.map(({ source }) => source)]),
  );
  return { creatures, spells, characters, treasure, warnings: [...warnings, ...guesses, ...doubts] };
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
