import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { beforeFounding } from "../campaign/engine/state.ts";
import { natureOf } from "../campaign/realm/commands.ts";
import { checked } from "../kit/checked.ts";
import * as field from "../kit/fields.ts";
import { wholeFrom } from "../kit/numbers.ts";
import { counted, percent } from "../kit/phrase.ts";
import type { Catalog } from "../node/catalog.ts";
import { isSettlement } from "../realm/county.ts";
import { gazetteerOf } from "../realm/gazetteer.ts";
import { generateCounty } from "../realm/generate.ts";
import { liveThrough, realmSummary, transcriptOf } from "../storyteller/simulate-realm.ts";
import { print } from "./output.ts";

export interface RealmOptions {
  readonly seed?: string;
  readonly game?: string;
  readonly runs?: string;
  readonly days?: string;
  readonly transcript?: string;
  readonly json?: boolean;
}

function sourceFor(catalog: Catalog, game: string | undefined) {
  const rules = catalog.rulesFor(game ?? catalog.games.find(({ adventuring }) => adventuring?.living)?.id ?? "");
  return { rules, state: beforeFounding };
}

export async function simulateRealm(
  catalog: Catalog,
  { seed = "realms", game, runs = "10", days = "365", transcript, json }: RealmOptions,
): Promise<void> {
  const count = checked(field.whole(1, 100_000), wholeFrom(runs, "--runs"), "--runs");
  const span = checked(field.whole(1, 36_500), wholeFrom(days, "--days"), "--days");
  const source = sourceFor(catalog, game);
  const { errands, sites } = natureOf(source).lore;
  const all = Array.from({ length: count }, (_, run) =>
    liveThrough(source.rules, `${seed}/${run}`, span, run === 0 && transcript !== undefined),
  );
  if (transcript !== undefined) await writeFile(transcript, `${transcriptOf(all[0]?.story ?? [])}\n`);
  const summary = realmSummary(all, { work: errands.map(({ name }) => name), sites: sites.map(({ name }) => name) });
  const lines = (counts: Record<string, number>) =>
    Object.entries(counts).map(([what, times]) => `${String(times).padStart(7)}  ${what}`);
  print(json, summary, () => [
    `In ${counted(count, "run")} of ${counted(span, "day")}, one of the first heroes lived through ${summary.alive}, and ${summary.stuck} got stuck.`,
    `Of the sentences in the first 300 choices, ${percent(summary.repeated, 1)} had been read before.`,
    ...summary.whyStuck,
    ...["Work done:", ...lines(summary.work), "Sites cleared:", ...lines(summary.sites)],
  ]);
}

export function addRealm(program: Command, catalog: Catalog): void {
  program
    .command("realm")
    .description("make a county, and print the Storyteller's gazetteer")
    .option("--seed <text>", "give the same county for the same text")
    .option("--game <id>", "the game that it is for")
    .option("--json", "print JSON")
    .action(({ seed = randomBytes(4).toString("hex"), game, json }: RealmOptions) => {
      const county = generateCounty(seed, natureOf(sourceFor(catalog, game)), beforeFounding.play.time);
      const { name, hexes, rivers, roads, spots } = county.land;
      const all = Object.values(spots);
      const people = Object.values(county.people);
      const data = {
        name,
        seed,
        rivers,
        roads,
        hexes: Object.entries(hexes).map(([hex, terrain]) => ({ hex, terrain })),
        settlements: all
          .filter(isSettlement)
          .map((each) => ({ ...each, notables: people.filter(({ home }) => home === each.id) })),
        sites: all.filter((each) => !isSettlement(each)).map((each) => ({ ...each, ...county.holdings[each.id] })),
      };
      print(json, data, () => gazetteerOf(county));
    });
}
