import { groupFields, isCreature } from "./blocks.ts";
import type { AdndConversion } from "./conversion.ts";
import { convertEntry } from "./creature.ts";
import { entriesOf } from "./entries.ts";
import { readFields } from "./fields.ts";
import type { Headings } from "./page.ts";
import { unfoldRosters } from "./rosters.ts";
import { surroundingsOf } from "./surroundings.ts";

/** Finds labels and their values, groups them into stat blocks, divides those by column, and converts each creature. */
export function readCreatures(
  plain: string,
  headings: Headings = new Map(),
): Pick<AdndConversion, "creatures" | "warnings"> {
  const { text, warnings } = unfoldRosters(plain);
  const blocks = groupFields(readFields(text)).filter(isCreature);
  const converted = surroundingsOf(text, headings, blocks)
    .flatMap((around, at) => entriesOf(blocks[at] ?? [], around))
    .map(convertEntry);
  return {
    creatures: converted.map(({ creature }) => creature),
    warnings: [...warnings, ...converted.flatMap((one) => one.warnings)],
  };
}
