// Records additions to the public surface. It never takes a line out: a break has to be made by hand, and so be seen.
import { writeFileSync } from "node:fs";
import { compareSurface, RECORD } from "./surface/compare.js";

const { recorded, lost, added } = await compareSurface();
writeFileSync(RECORD, `${[...recorded, ...added].sort().join("\n")}\n`);
console.log(`Added ${added.length} lines to ${RECORD}.`);
if (lost.length > 0) {
  console.error(`These no longer hold. Bring them back, or if nobody's script can break, delete their lines:`);
  console.error(lost.join("\n"));
  process.exitCode = 1;
}
