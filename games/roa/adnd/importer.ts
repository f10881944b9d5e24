import type { Imported, Importer } from "../../../src/kit/importer.ts";
import { creatureEntry } from "./bestiary.ts";
import type { ConvertedCreature, ConvertedItem, ConvertedSpell } from "./conversion.ts";
import { describedIn } from "./described.ts";
import { namedItem } from "./items/item.ts";
import { readPrinted } from "./printed.ts";
import { warningsOf } from "./sources.ts";
import { plainText } from "./text.ts";
import { hoardIn } from "./treasure.ts";

const imported = (kind: string, { name, entry, sources }: ConvertedSpell | ConvertedItem): Imported => ({
  kind,
  entry,
  doubts: warningsOf(name, Object.values(sources)),
});

export const importer: Importer<ConvertedCreature> = {
  game: "roa",
  creature(printed) {
    const read = readPrinted(printed);
    if (!read) return undefined;
    const { creature: detail, doubts } = read;
    const figures = `Skill ${detail.skill}% · armor ${detail.armor} · health ${detail.health}`;
    return { kind: "creatures", entry: creatureEntry(detail), doubts, figures, detail };
  },
  treasure(sentence, bearers) {
    const hoard = hoardIn(plainText(sentence), bearers);
    if (!hoard) return undefined;
    const { purse, valuables, sources } = hoard;
    return {
      money: purse,
      things: valuables.map(({ name, quantity, price }) => ({ name, quantity, price })),
      doubts: [sources.purse, ...valuables.map(({ source }) => source)].flatMap(({ guess }) => guess ?? []),
    };
  },
  item(name) {
    const item = namedItem(plainText(name));
    return item && imported("gear", item);
  },
  described(document) {
    const { spells, items } = describedIn(document);
    return [...spells.map((spell) => imported("spells", spell)), ...items.map((item) => imported("gear", item))];
  },
};
