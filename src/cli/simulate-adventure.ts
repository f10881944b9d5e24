import { existsSync } from "node:fs";
import { faultless, readAdventure } from "../documents/adventures/read.ts";
import { checked } from "../kit/checked.ts";
import * as field from "../kit/fields.ts";
import { wholeFrom } from "../kit/numbers.ts";
import { counted, listed } from "../kit/phrase.ts";
import { filesAt } from "../node/adventure-files.ts";
import type { Catalog } from "../node/catalog.ts";
import { playThrough, summaryOf, tableFor } from "../storyteller/simulate.ts";
import { print } from "./output.ts";

export const USUAL_RUNS = 100;

interface Options {
  readonly runs?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function simulateAdventure(
  catalog: Catalog,
  name: string,
  { runs: given, seed = "realms", json }: Options,
): Promise<void> {
  const count = checked(
    field.whole(1, 1_000_000),
    given === undefined ? USUAL_RUNS : wholeFrom(given, "--runs"),
    "--runs",
  );
  const own = !catalog.adventureNames.includes(name) && existsSync(name);
  const adventure = own ? faultless(readAdventure(await filesAt(name), catalog)) : catalog.adventure(name);
  const rules = catalog.rulesFor(adventure.cover.game, adventure.cover.magic);
  const table = tableFor(rules, adventure);
  const summary = summaryOf(
    adventure,
    Array.from({ length: count }, (_, run) => playThrough(rules, table, `${seed}/${run}`)),
  );
  const { runs, won, lost, stuck, endings, places, whyStuck } = summary;
  const unseen = Object.keys(places).filter((place) => places[place] === 0);
  const lines = (counts: Record<string, number>) =>
    Object.entries(counts).map(([what, times]) => `${String(times).padStart(7)}  ${what}`);
  print(json, summary, () => [
    `${adventure.cover.name}, in ${counted(runs, "run")}: ${won} won, ${lost} lost and ${stuck} stuck.`,
    ...lines(endings),
    ...lines(whyStuck),
    unseen.length > 0 ? `No run reached ${listed(unseen, "or")}.` : "Every place was reached.",
  ]);
}
