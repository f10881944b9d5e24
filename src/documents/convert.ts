import { refusal, Refused } from "../kit/refusal.ts";
import { readAdnd } from "../../games/roa/adnd/index.ts";
import type { Conversion } from "../../games/roa/adnd/conversion.ts";
import { looksLikeMap, readMap } from "./maps/read.ts";

export type { ConvertedMap } from "./maps/converted.ts";
export type * from "../../games/roa/adnd/conversion.ts";

export const MOST_BYTES = 5 * 2 ** 20;

/** Converts every AD&D creature, spell, character and treasure in the text. Throws `Refused` if there is none, or if the text is over 5 MB. */
export function convert(text: string): Conversion {
  if (looksLikeMap(text)) {
    const { map, warnings } = readMap(text);
    return { creatures: [], spells: [], characters: [], treasure: [], maps: [map], warnings };
  }
  if (text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES) {
    throw new Refused(refusal("too-large", "The text is over 5 MB, so convert it in smaller parts."));
  }
  return readAdnd(text);
}
