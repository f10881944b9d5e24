import type { AdndConversion } from "../../games/roa/adnd/conversion.ts";
import { readAdnd } from "../../games/roa/adnd/index.ts";
import {
  describeCharacter,
  describeCreature,
  describeItem,
  describeSpell,
  describeTreasure,
} from "../../games/roa/adnd/report.ts";
import type { ConvertedMap } from "../documents/maps/converted.ts";
import { looksLikeMap, readMap } from "../documents/maps/read.ts";
import { readText } from "../documents/styled/read.ts";
import type { StyledText } from "../kit/styled-text.ts";

export type * from "../../games/roa/adnd/conversion.ts";
export type { ConvertedMap, StyledText };

export interface Conversion extends AdndConversion {
  readonly maps: readonly ConvertedMap[];
}

/** Converts every AD&D creature, spell, magic item, character and treasure in text, Markdown or HTML. Throws `Refused` if there is none, or if the text is over 5 MB. */
export function convert(source: string | StyledText): Conversion {
  const text = typeof source === "string" ? source : source.text;
  if (!looksLikeMap(text)) return { ...readAdnd(typeof source === "string" ? readText(source) : source), maps: [] };
  const { map, warnings } = readMap(text);
  return { creatures: [], spells: [], items: [], characters: [], treasure: [], maps: [map], warnings };
}

/** A conversion in words, for the command line. */
export const report = ({ creatures, maps, spells, items, characters, treasure, warnings }: Conversion): string[] => [
  ...creatures.flatMap(describeCreature),
  ...maps.map(
    ({ width, height, walls, doors, lights }) =>
      `A map of ${width} × ${height} squares: ${walls.length} walls, ${doors.length} doors, ${lights.length} lights`,
  ),
  ...spells.flatMap(describeSpell),
  ...items.map(describeItem),
  ...characters.flatMap(describeCharacter),
  ...treasure.flatMap(describeTreasure),
  ...warnings.map((text) => `Warning: ${text}`),
];
