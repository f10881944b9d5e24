import { catalog } from "../scripts/built-catalog.js";
import { playThrough, summaryOf, tableFor } from "../dist/storyteller/simulate.js";

const RUNS = 1000;

export const adventures = () =>
  catalog.adventureNames.flatMap((name) => {
    const adventure = catalog.adventure(name);
    const rules = catalog.rulesFor(adventure.cover.game, adventure.cover.magic);
    const table = tableFor(rules, adventure);
    const start = performance.now();
    const runs = Array.from({ length: RUNS }, (_, run) => playThrough(rules, table, `realms/${run}`));
    const value = (performance.now() - start) / RUNS;
    const { won, stuck, places, endings } = summaryOf(adventure, runs);
    const unreached = Object.values({ ...places, ...endings }).filter((count) => count === 0).length;
    return [
      { what: `A run of ${name}, mean of 1,000`, value, unit: "ms", under: 100 },
      { what: `Runs of ${name} that are won`, value: (100 * won) / RUNS, unit: "%", over: 30, under: 90 },
      {
        what: `Runs stuck, and places and endings unreached`,
        value: stuck + unreached,
        unit: "in all",
        over: -1,
        under: 1,
      },
    ];
  });
