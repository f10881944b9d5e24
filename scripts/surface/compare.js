import { existsSync, readFileSync } from "node:fs";
import { commandLineFacts } from "./command-line.js";
import { httpFacts } from "./http.js";
import { libraryFacts } from "./library.js";

/** What the manual's reference shows (types, `--help` and the API's description), one fact a line. A change is one line lost and another added. */
export const RECORD = "test/surface.txt";

export async function compareSurface() {
  const recorded = new Set(existsSync(RECORD) ? readFileSync(RECORD, "utf8").trim().split(/\r?\n/) : []);
  const offered = new Set([...libraryFacts(), ...commandLineFacts(), ...(await httpFacts())]);
  return {
    offered: [...offered],
    lost: [...recorded].filter((fact) => !offered.has(fact)),
    added: [...offered].filter((fact) => !recorded.has(fact)),
  };
}
