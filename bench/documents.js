import { execFileSync } from "node:child_process";
import { manyRooms } from "../test/support/tannery.js";
import { typeset } from "../test/support/typesetter.js";

/** In a fresh process, from the bytes to the places, with the loading of the code. */
const SCRIPT = `
  import { readFileSync } from "node:fs";
  import { convert } from "./dist/index.js";
  import { readDocument } from "./dist/node/documents/read.js";
  const { document, pages } = await readDocument(readFileSync(0));
  const { places = [] } = convert(document);
  console.log(JSON.stringify({ pages, places: places.length, seconds: performance.now() / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }));`;

const ROOMS_A_PAGE = 13.32;

function read(pages) {
  const input = typeset(manyRooms(Math.floor(pages * ROOMS_A_PAGE)), { head: "The Sunken Tannery", hyphenate: true });
  const found = JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", SCRIPT], { input }));
  if (found.pages !== pages) throw new Error(`${found.pages} pages were read, and not ${pages}.`);
  return found;
}

export function documents() {
  const [short, long] = [read(50), read(500)];
  return [
    { what: "A 50-page PDF is read", value: short.seconds, unit: "s", under: 5, also: `; ${short.places} places` },
    { what: "Memory while it is read", value: short.megabytes, unit: "MB", under: 500 },
    {
      what: "500 pages against 50",
      value: long.seconds / short.seconds,
      unit: "times",
      under: 12,
      also: `; ${long.megabytes.toFixed(0)} MB`,
    },
  ];
}
