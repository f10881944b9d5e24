import type { StyledText } from "../../../src/kit/styled-text.ts";
import { findItems } from "./items/book.ts";
import { convertItem } from "./items/item.ts";
import { pageOf } from "./page.ts";
import { findSpells } from "./spells/book.ts";
import { convertSpell } from "./spells/spell.ts";

/** The spells and magic items that a document describes. */
export function describedIn(document: StyledText, page = pageOf(document)) {
  const described = findItems(document);
  // An item may be printed with a range and a duration, as a spell is.
  const names = new Set(described.map(({ name }) => name.toLowerCase()));
  const written = findSpells(page.text, page.headings).filter(
    ({ name, values }) => !names.has(name?.toLowerCase() ?? "") || values.castingTime !== undefined,
  );
  const spells = written.map(convertSpell);
  const book = new Map(spells.map(({ name, entry }) => [name.toLowerCase(), entry]));
  const items = described
    .filter(({ name }) => !book.has(name.toLowerCase()))
    .map(({ name, text, charges }) => convertItem(name, text, book, charges));
  return { written, spells, items };
}
