import { groupFields, isCreature } from "./blocks.ts";
import type { AdndConversion } from "./conversion.ts";
import { convertEntry } from "./creature.ts";
import { entriesOf } from "./entries.ts";
import { readFields } from "./fields.ts";
import { unfoldRosters } from "./rosters.ts";

/** Finds labels and their values, groups them into stat blocks, divides those by column, and converts each creature. */
export function readCreatures(plain: string): Pick<AdndConversion, "creatures" | "warnings"> {
  const { text, warnings } = unfoldRosters(plain);
  const converted = groupFields(readFields(text)).filter(isCreature).flatMap(entriesOf).map(convertEntry);
  return {
    creatures: converted.map(({ creature }) => creature),
    warnings: [...warnings, ...converted.flatMap((one) => one.warnings)],
  };
}
