import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { execFileSync } from "node:child_process";
import { calculate, odds, roll } from "../dist/index.js";

/** The median milliseconds of one call, over 15 batches of about 30 ms, after as many to warm up. */
function timeOf(work) {
  const times = Array.from({ length: 30 }, () => {
    const start = performance.now();
    let calls = 0;
    for (let size = 1; performance.now() - start < 30; size = Math.ceil(size * 1.2)) {
      for (let call = 0; call < size; call++) work();
      calls += size;
    }
    return (performance.now() - start) / calls;
  });
  return times.slice(15).toSorted((a, b) => a - b)[7];
}

/** In a process of its own, so that nothing else counts. */
function peakMegabytes(notation) {
  const script = `import { odds } from "./dist/index.js"; odds("${notation}"); console.log(process.resourceUsage().maxRSS / 1000);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

const fighter = (skill) => ({ skill, health: 30, weapon: "1d8+1", armor: 2 });

export const oddsAndDuels = () => [
  ...["3d10+2"].map((notation) => {
    const [ours, theirs] = [timeOf(() => roll(notation).total), timeOf(() => new DiceRoll(notation).total)];
    const also = `, ${Math.round(1000 / ours).toLocaleString("en")} a second`;
    return {
      what: `Parse and roll ${notation}, against rpg-dice-roller`,
      value: theirs / ours,
      unit: "times",
      over: 10,
      also,
    };
  }),
  ...Object.entries({ "100d6": 1, "50d20kh25": 4, "1000d6": 200, "100d20kh50": 200 }).map(([notation, under]) => ({
    what: `Odds of ${notation}`,
    value: timeOf(() => odds(notation)),
    unit: "ms",
    under,
  })),
  {
    what: "Memory for the last two",
    value: Math.max(...["1000d6", "100d20kh50"].map(peakMegabytes)),
    unit: "MB",
    under: 200,
  },
  {
    what: "A duel of health 30 against 30",
    value: timeOf(() => calculate("roa.duel", { a: fighter(60), b: fighter(50) })),
    unit: "ms",
    under: 5,
  },
];
