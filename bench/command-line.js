import { execFileSync } from "node:child_process";

const RUNS = 21;

/** Turn and turn about, so that both meet the same noise. */
export function commandLine() {
  const runs = [
    { args: ["-e", "0"], times: [] },
    { args: ["dist/cli/main.js", "roll", "3d6"], times: [] },
  ];
  for (let run = 0; run < RUNS; run++) {
    for (const { args, times } of runs) {
      const start = performance.now();
      execFileSync(process.execPath, args);
      times.push(performance.now() - start);
    }
  }
  const [bare, roll] = runs.map(({ times }) => times.sort((a, b) => a - b)[(RUNS - 1) / 2]);
  return [
    {
      what: "`realms roll 3d6`, against `node -e 0`",
      value: roll / bare,
      unit: "times",
      under: 2,
      also: `; ${roll.toFixed(0)} ms`,
    },
  ];
}
