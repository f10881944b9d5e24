import { cpus } from "node:os";
import { adndText } from "./adnd-text.js";
import { adventures } from "./adventures.js";
import { awkwardText } from "./awkward-text.js";
import { bigCampaignOnAPhone } from "./big-campaign-on-a-phone.js";
import { bigRound } from "./big-round.js";
import { commandLatency } from "./command-latency.js";
import { commandLine } from "./command-line.js";
import { documents } from "./documents.js";
import { firstPage } from "./first-page.js";
import { forecasts } from "./forecasts.js";
import { bigCampaign } from "./heavy-requests.js";
import { idleTables, startToReady, throughput } from "./load.js";
import { longStory } from "./long-story.js";
import { maps } from "./maps.js";
import { oddsAndDuels } from "./odds.js";
import { oldCampaign } from "./old-campaign.js";
import { panning } from "./panning.js";
import { passingTime } from "./passing-time.js";
import { realms } from "./realms.js";

const measures = {
  firstPage,
  commandLatency,
  passingTime,
  longStory,
  oddsAndDuels,
  forecasts,
  maps,
  panning,
  bigRound,
  awkwardText,
  adndText,
  documents,
  adventures,
  realms,
  throughput,
  idleTables,
  oldCampaign,
  bigCampaign,
  bigCampaignOnAPhone,
  startToReady,
  commandLine,
};
const wanted = process.argv.slice(2);

const unknown = wanted.find((name) => !Object.hasOwn(measures, name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. There are: ${Object.keys(measures).join(", ")}.`);
  process.exit(1);
}
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);

for (const [name, measure] of Object.entries(measures)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const { what, value, unit, under = Infinity, over = 0, also = "" } of await measure()) {
    const met = value < under && value > over;
    const bounds = [over > 0 && `over ${over}`, under < Infinity && `under ${under}`].filter(Boolean);
    const target = bounds.length > 0 ? ` (target: ${bounds.join(" and ")})` : "";
    console.log(`${met ? "ok    " : "MISSED"} ${what}: ${value.toFixed(value < 10 ? 2 : 1)} ${unit}${target}${also}`);
    if (!met) process.exitCode = 1;
  }
}
