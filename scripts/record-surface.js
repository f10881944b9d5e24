// Rewrites the record of what the manual shows to programs, and lists what that takes away.
import { writeFileSync } from "node:fs";
import { compareSurface, RECORD } from "./surface/compare.js";

const { offered, lost, added } = await compareSurface();
writeFileSync(RECORD, `${offered.sort().join("\n")}\n`);
console.log(`${RECORD}: ${added.length} lines added, and ${lost.length} removed.`);
if (lost.length > 0) {
  console.log("If a program could depend on one of these, bring it back, or put the upgrade step in CHANGELOG.md:");
  console.log(lost.join("\n"));
}
