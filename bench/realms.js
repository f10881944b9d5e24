import { beforeFounding } from "../dist/campaign/engine/state.js";
import { natureOf } from "../dist/campaign/realm/commands.js";
import { siteWritten } from "../dist/campaign/realm/sites.js";
import { generateCounty, makingsFor } from "../dist/realm/generate.js";
import { liveThrough } from "../dist/storyteller/simulate-realm.js";
import { catalog } from "../scripts/built-catalog.js";

const YEAR = 365 * 86_400;
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** By year: what each command took, with the choosing of it. */
function commandTimes(rules, years) {
  const times = Array.from({ length: years + 1 }, () => []);
  let last = performance.now();
  liveThrough(rules, "ten years", 365 * years, false, ({ state }) => {
    times[Math.floor(state.play.time / YEAR)]?.push(performance.now() - last);
    last = performance.now();
  });
  return times;
}

export function realms() {
  const source = { rules: catalog.rulesFor("roa"), state: beforeFounding };
  const nature = natureOf(source);
  const seeds = Array.from({ length: 21 }, (_, at) => `realms/${at}`);
  const { land, holdings } = generateCounty("sites", nature, 0);
  const sites = Object.values(land.spots).filter(({ kind }) => kind === "site");
  const writing = sites.map((site) =>
    timed(() => siteWritten(source, makingsFor(nature.lore, site.id), site, holdings[site.id])),
  );
  // The first year would otherwise bear the warming up.
  commandTimes(source.rules, 1);
  const times = commandTimes(source.rules, 10);
  return [
    {
      what: "A realm is made",
      value: median(seeds.map((seed) => timed(() => generateCounty(seed, nature, 0)))),
      unit: "ms",
      under: 500,
    },
    { what: "The slowest of its sites is written", value: Math.max(...writing), unit: "ms", under: 100 },
    {
      what: "A command in a realm's tenth year, against its first",
      value: median(times[9]) / median(times[0]),
      unit: "times",
      under: 1.5,
    },
  ];
}
