import { refusal, Refused } from "../kernel/refusal.ts";
import { readCreatures } from "./adnd/read.ts";
import type { Conversion } from "./conversion.ts";
import { looksLikeMap, readMap } from "./maps/read.ts";

export type { ConvertedMap } from "./maps/converted.ts";
export type { AdndStatistics, Conversion, ConvertedCreature } from "./conversion.ts";

const MOST_BYTES = 5 * 2 ** 20;

/** Converts every AD&D stat block in the text. Throws `Refused` if there is none, or if the text is over 5 MB. */
export function convert(text: string): Conversion {
  if (looksLikeMap(text)) {
    const { map, warnings } = readMap(text);
    return { creatures: [], spells: [], maps: [map], warnings };
  }
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    throw new Refused(refusal("too-large", "The text is over 5 MB, so convert it in smaller parts."));
  }
  const { creatures, warnings } = readCreatures(text);
  if (creatures.length === 0) {
    throw new Refused(
      refusal("no-creature", "The text holds no creature with AD&D statistics such as Armor Class and Hit Dice."),
    );
  }
  return { creatures, spells: [], maps: [], warnings };
}
