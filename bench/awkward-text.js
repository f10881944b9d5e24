import { inlineDice } from "../dist/campaign/story/inline-dice.js";
import { convert } from "../dist/index.js";

function slowest(runs, length, read) {
  const times = runs.map((run) => {
    const text = run.repeat(length / run.length);
    const start = performance.now();
    read(text);
    return performance.now() - start;
  });
  return Math.max(...times);
}

/** Long runs of one thing, which would show any reader whose time grows faster than its text. */
export const awkwardText = () => [
  {
    what: "The slowest of ten awkward 200 kB stat blocks",
    value: slowest([" ", "\n", "(", "1", "1-", "a", "AC 1 ", "HD 1; #AT 1 ", "\t1", ". "], 200_000, (run) =>
      convert(`Newt: AC 5; HD 1; Dmg ${run} AC 5; HD 2`),
    ),
    unit: "ms",
    under: 2000,
  },
  {
    what: "The slowest of six awkward 50,000-character posts",
    value: slowest(["[", "[[a", "[[a]", "`", "/r \n", "/r  "], 50_000, inlineDice),
    unit: "ms",
    under: 100,
  },
];
