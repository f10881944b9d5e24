import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { yamlFrom } from "../documents/packs/yaml.ts";
import { type Battlefield, battlefieldOf } from "../forecast/field.ts";
import {
  type Counts,
  type Estimate,
  fairSearch,
  type Figures,
  figuresOf,
  kindOf,
  together,
} from "../forecast/figures.ts";
import { lineUpSchema, stateFor } from "../forecast/line-up.ts";
import { checked } from "../kit/checked.ts";
import { wholeFrom } from "../kit/numbers.ts";
import { counted, percent, sameName } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import type { Catalog } from "../node/catalog.ts";
import { Forecasters } from "../node/forecasters.ts";
import { bytesOf } from "./input.ts";
import { print, withProgress } from "./output.ts";
import { type RealmOptions, simulateRealm } from "./realm.ts";
import { simulateAdventure, USUAL_RUNS } from "./simulate-adventure.ts";

const USUAL_FIGHTS = 2000;
/** For each count that the search for a fair fight tries. */
const SEARCH_FIGHTS = 400;
/** The work is cut the same way on any number of cores, so a seed always gives the same answer. */
const BATCHES = 40;

function countsFor(forecasters: Forecasters, field: Battlefield, seed: string, fights: number): Promise<Counts> {
  const sizes = Array.from({ length: BATCHES }, (_, index) => Math.floor((fights + index) / BATCHES)).filter(Boolean);
  const batches = sizes.map((size, index) => forecasters.run({ field, seed: `${seed}/${index}`, fights: size }));
  return withProgress(batches).then((all) => all.reduce((sum, each) => (sum.certain ? sum : together(sum, each))));
}

const chance = ({ value, margin }: Estimate) =>
  `${percent(value, 1)}${margin > 0 ? ` ± ${(100 * margin).toFixed(1)}` : ""}`;

function report(figures: Figures): string[] {
  const { fights, win, loss, draw, someoneFalls, someoneDies, rounds, characters, leftOut } = figures;
  const width = Math.max(...characters.map(({ name }) => name.length)) + 2;
  return [
    `In ${counted(fights, "fight")}, the party wins ${chance(win)}, loses ${chance(loss)} and draws ${chance(draw)}.`,
    `One of the party falls in ${chance(someoneFalls)}, and dies in ${chance(someoneDies)}.`,
    `It takes ${rounds.value.toFixed(1)} ± ${rounds.margin.toFixed(1)} rounds on average.`,
    "",
    `${"".padEnd(width)}${"Falls".padEnd(16)}Dies`,
    ...characters.map(({ name, falls, dies }) => `${name.padEnd(width)}${chance(falls).padEnd(16)}${chance(dies)}`),
    "",
    ...leftOut.map((each) => `Left out: ${each}.`),
  ];
}

interface Options {
  readonly seed?: string;
  readonly fights?: string;
  readonly json?: boolean;
}

async function simulate(
  catalog: Catalog,
  file: string,
  { json, seed: givenSeed, fights: givenFights }: Options,
): Promise<void> {
  const text = new TextDecoder().decode(await bytesOf(file, 5, "A line-up"));
  const lineUp = checked(lineUpSchema, yamlFrom(text, "The file") ?? {}, "the line-up");
  const fights = checked(
    lineUpSchema.shape.fights,
    givenFights === undefined ? lineUp.fights : wholeFrom(givenFights, "--fights"),
    "--fights",
  );
  const { spells, fair: kind, seed: ownSeed } = lineUp;
  const seed = givenSeed ?? ownSeed;
  const state = stateFor(catalog.rulesFor(lineUp.game ?? catalog.games[0]?.id ?? ""), lineUp);
  const model = Object.values(state.play.characters).find(
    ({ name, side }) => side === "foe" && sameName(kindOf(name), kind ?? ""),
  );
  if (kind !== undefined && !model) refuse("not-found", `“fair” names ${kind}, which is not among the foes.`);

  const forecasters = new Forecasters(catalog, availableParallelism());
  const run = (many: number, supposing = {}) =>
    countsFor(forecasters, battlefieldOf(state, state.play.scene, { spells, ...supposing }), seed, many);
  async function fairCount(foe: string, wins = new Map<number, number>()): Promise<number> {
    const step = fairSearch(wins);
    if ("fair" in step) return step.fair;
    const { win } = figuresOf(await run(SEARCH_FIGHTS, { foe, count: step.next }));
    return fairCount(foe, wins.set(step.next, win.value));
  }
  try {
    const figures = figuresOf(await run(fights ?? USUAL_FIGHTS));
    const fair = model && (await fairCount(model.id));
    const verdict = model
      ? ["", `The party beats up to ${fair ?? 0} × ${kindOf(model.name)} at least half the time.`]
      : [];
    print(json, { ...figures, fair }, () => [...report(figures), ...verdict]);
  } finally {
    await forecasters.close();
  }
}

export function addSimulate(program: Command, catalog: Catalog): void {
  program
    .command("simulate")
    .description("play a fight, an adventure or a realm out many times, and report how it goes")
    .argument("[file]", "a line-up in YAML, or - for standard input")
    .option("--adventure <name>", `${catalog.adventureNames.join(", ")}, or the folder or zip of your own`)
    .option("--realm", "live in open realms, a new one for each run")
    .option("--runs <number>", `how often to play (default: ${USUAL_RUNS} for an adventure, and 10 for a realm)`)
    .option("--days <number>", "how long to live in each realm (default: 365)")
    .option("--game <id>", "the game that the realms are for")
    .option("--transcript <file>", "write the first realm's story there, as Markdown")
    .option("--fights <number>", `how many to play (default: ${USUAL_FIGHTS})`)
    .option("--seed <text>", "give the same answer for the same text")
    .option("--json", "print JSON")
    .action(
      async (file: string | undefined, options: Options & RealmOptions & { adventure?: string; realm?: boolean }) => {
        const { adventure, runs, fights, realm, days, game, transcript } = options;
        if (realm ? (file ?? adventure ?? fights) !== undefined : (days ?? game ?? transcript) !== undefined)
          refuse(
            "invalid",
            "--realm goes with --runs, --days, --game and --transcript, and with no file or adventure.",
          );
        if (realm) await simulateRealm(catalog, options);
        else if (adventure !== undefined && (file ?? fights) === undefined)
          await simulateAdventure(catalog, adventure, options);
        else if (file !== undefined && (adventure ?? runs) === undefined) await simulate(catalog, file, options);
        else refuse("invalid", "Give either a line-up's file with --fights, or --adventure with --runs.");
      },
    );
}
