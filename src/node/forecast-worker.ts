import type { Battlefield } from "../forecast/field.ts";
import type { Counts } from "../forecast/figures.ts";
import { forecast } from "../forecast/forecast.ts";

import { catalog } from "./worker-catalog.ts";

/** It ends at whichever limit comes first. Only `fights` gives the same counts every time. */
export interface Batch {
  readonly field: Battlefield;
  readonly seed: string;
  readonly fights?: number;
  readonly milliseconds?: number;
}

export default function run({ field, seed, fights = Infinity, milliseconds = Infinity }: Batch): Counts {
  const rules = catalog.rulesFor(field.state.table.game, field.state.table.magic);
  const end = performance.now() + milliseconds;
  return forecast(rules, field, seed, (done) => done >= fights || performance.now() >= end);
}
