import type { Importer } from "../../../src/kit/importer.ts";
import { creatureEntry } from "./bestiary.ts";
import type { ConvertedCreature } from "./conversion.ts";
import { readPrinted } from "./printed.ts";
import { findSpells } from "./spells/book.ts";
import { convertSpell } from "./spells/spell.ts";
import { plainText } from "./text.ts";
import { hoardIn } from "./treasure.ts";

export const importer: Importer<ConvertedCreature> = {
  game: "roa",
  creature(printed) {
    const read = readPrinted(printed);
    if (!read) return undefined;
    const { creature: detail, doubts } = read;
    const figures = `Skill ${detail.skill}% · armor ${detail.armor} · health ${detail.health}`;
    return { kind: "creatures", entry: creatureEntry(detail), doubts, figures, detail };
  },
  treasure(sentence) {
    const hoard = hoardIn(plainText(sentence));
    if (!hoard) return undefined;
    const { purse, valuables, sources } = hoard;
    return {
      money: purse,
      things: valuables.map(({ name, quantity, price }) => ({ name, quantity, price })),
      doubts: [sources.purse, ...valuables.map(({ source }) => source)].flatMap(({ guess }) => guess ?? []),
    };
  },
  item: () => undefined,
  described: ({ text }) =>
    findSpells(plainText(text))
      .map(convertSpell)
      .map(({ entry, sources }) => ({
        kind: "spells",
        entry,
        doubts: Object.values(sources).flatMap(({ guess }) => guess ?? []),
      })),
};
