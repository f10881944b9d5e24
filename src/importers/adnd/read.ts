import type { Conversion } from "../conversion.ts";
import { groupFields, isCreature } from "./blocks.ts";
import { convertEntry } from "./creature.ts";
import { entriesOf } from "./entries.ts";
import { readFields } from "./fields.ts";
import { plainText } from "./text.ts";

/** Finds labels and their values, groups them into stat blocks, divides those by column, and converts each creature. */
export function readCreatures(text: string): Pick<Conversion, "creatures" | "warnings"> {
  const blocks = groupFields(readFields(plainText(text)));
  const converted = blocks.filter(isCreature).flatMap(entriesOf).map(convertEntry);
  return {
    creatures: converted.map(({ creature }) => creature),
    warnings: converted.flatMap(({ warnings }) => warnings),
  };
}
