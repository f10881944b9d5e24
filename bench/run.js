import { cpus } from "node:os";
import { awkwardText } from "./awkward-text.js";
import { commandLatency } from "./command-latency.js";
import { firstPage } from "./first-page.js";
import { longStory } from "./long-story.js";
import { passingTime } from "./passing-time.js";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);

for (const measure of [firstPage, commandLatency, passingTime, longStory, awkwardText]) {
  for (const { what, value, unit, under, also = "" } of await measure()) {
    const met = value < under;
    console.log(`${met ? "ok    " : "MISSED"} ${what}: ${value.toFixed(1)} ${unit} (target: under ${under})${also}`);
    if (!met) process.exitCode = 1;
  }
}
