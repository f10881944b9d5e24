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
import { Refused } from "../kit/refusal.ts";
import type { StyledText } from "../kit/styled-text.ts";
import { type ConvertedModule, convertModule, describeModule } from "./modules.ts";

export type * from "../../games/roa/adnd/conversion.ts";
export type { ConvertedFoe, ConvertedModule, ConvertedPlace, ConvertedTable } from "./modules.ts";
export type { ConvertedMap, StyledText };

export interface Conversion extends AdndConversion, ConvertedModule {
  readonly maps: readonly ConvertedMap[];
}

export interface ConvertOptions {
  /** The names of creatures that a module's rooms may hold without printing their statistics. */
  readonly library?: readonly string[];
}

const nothing: Conversion = {
  creatures: [],
  spells: [],
  items: [],
  characters: [],
  treasure: [],
  maps: [],
  places: [],
  tables: [],
  passages: [],
  warnings: [],
};

/** A module need not have a single statistic. */
function adndIn(document: StyledText, isModule: boolean): AdndConversion {
  try {
    return readAdnd(document);
  } catch (error) {
    if (isModule && error instanceof Refused && error.code === "no-creature") return nothing;
    throw error;
  }
}

/** Converts every AD&D creature, spell, magic item, character, treasure, keyed place and table in text, Markdown or HTML. Throws `Refused` if there is none, or if the text is over 5 MB. */
export function convert(source: string | StyledText, { library = [] }: ConvertOptions = {}): Conversion {
  const text = typeof source === "string" ? source : source.text;
  if (looksLikeMap(text)) {
    const { map, warnings } = readMap(text);
    return { ...nothing, maps: [map], warnings };
  }
  const document = typeof source === "string" ? readText(source) : source;
  const { creatures, warnings, ...module } = convertModule(document, library);
  const adnd = adndIn(document, module.places.length + module.tables.length > 0);
  const ofEntries = adnd.warnings.filter((warning) =>
    [...adnd.spells, ...adnd.items, ...adnd.characters].some(({ name }) => warning.startsWith(name)),
  );
  // A room's creatures are named by the sentences around them, which a bestiary's reader does not look at.
  return {
    ...adnd,
    ...module,
    maps: [],
    ...(module.places.length > 0 && { creatures, warnings: [...warnings, ...ofEntries] }),
  };
}

/** A conversion in words, for the command line. */
export const report = ({
  creatures,
  maps,
  spells,
  items,
  characters,
  treasure,
  warnings,
  ...module
}: Conversion): string[] => [
  ...describeModule(module),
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
