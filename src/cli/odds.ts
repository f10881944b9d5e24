import type { Command } from "commander";
import { odds, type Odds, totalsIn } from "../dice/index.ts";
import { sumBy } from "../kit/arithmetic.ts";
import { readNumber } from "../kit/numbers.ts";
import { percent } from "../kit/phrase.ts";
import { notationFrom } from "./notation.ts";
import { print } from "./output.ts";

const MOST_ROWS = 40;
const LONGEST_BAR = 50;
/** Of the likeliest total's chance. Rarer ones at either end would have no bar. */
const TOO_RARE = 1e-4;

/** A long run of totals is drawn in equal bands. */
function chart(result: Odds): string[] {
  const all = totalsIn(result);
  const peak = all.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const drawn = ([, chance]: readonly [number, number]) => all.length <= MOST_ROWS || chance >= peak * TOO_RARE;
  const totals = all.slice(all.findIndex(drawn), all.findLastIndex(drawn) + 1);
  const size = Math.ceil(totals.length / MOST_ROWS);
  const rows = Array.from({ length: Math.ceil(totals.length / size) }, (_, index) => {
    const band = totals.slice(index * size, (index + 1) * size);
    const label = [...new Set([band[0]?.[0], band.at(-1)?.[0]])].join(" to ");
    return { label, chance: sumBy(band, ([, chance]) => chance) };
  });
  const [widest, likeliest] = [
    Math.max(...rows.map(({ label }) => label.length)),
    Math.max(...rows.map(({ chance }) => chance)),
  ];
  return rows.map(({ label, chance }) =>
    `${label.padStart(widest)} ${percent(chance, 2).padStart(7)} ${"█".repeat(Math.round((LONGEST_BAR * chance) / likeliest))}`.trimEnd(),
  );
}

const summary = ({ min, max, mean, depth, leftover = 0 }: Odds) => [
  `From ${min} to ${max}, with a mean of ${Number(mean.toFixed(4))}.`,
  ...(depth === undefined
    ? []
    : [`Explosions are followed ${depth} deep, which leaves out a chance of ${leftover.toPrecision(2)}.`]),
];

export function addOdds(program: Command): void {
  program
    .command("odds")
    .description("chart the exact odds of dice, such as 4d6kh3")
    .argument("<notation...>", "the dice, or - to read them from standard input")
    .option("--depth <number>", "how many explosions in a row to follow")
    .option("--json", "print JSON")
    .allowUnknownOption()
    .action(async (words: string[], { depth, json }: { depth?: string; json?: boolean }) => {
      const deep = depth === undefined ? depth : (readNumber(depth, "whole").value ?? NaN);
      const result = odds(await notationFrom("odds", words), { depth: deep });
      print(json, result, () => [...chart(result), "", ...summary(result)]);
    });
}
