import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isLitter, MOST_UNPACKED, unzipped } from "../adventure/files.ts";
import type { Adventure } from "../adventure/format.ts";
import { readAdventure, type Reading, type Shelf } from "../adventure/read.ts";
import { games, magics } from "../catalog/games.ts";
import { listed } from "../kernel/phrase.ts";
import { refuse } from "../kernel/refusal.ts";
import { faultText, quoted } from "../packs/faults.ts";
import type { PackFile } from "../packs/tree.ts";
import { packaged } from "./package.ts";
import { packsOf } from "./rules.ts";

export const shelf: Shelf = { games, magics, packsOf };

export const shippedNames = readdirSync(packaged("content/adventures")).filter((name) => !isLitter(name));

/** The files of a folder or a zip, or one file alone. */
export function filesAt(path: string): PackFile[] {
  const inFolder = () =>
    readdirSync(path, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.(ya?ml|md|json|\w*vtt)$/i.test(name) && !isLitter(name))
      .map((name) => join(path, name));
  const names = statSync(path).isDirectory() ? inFolder() : [path];
  if (names.reduce((sum, name) => sum + statSync(name).size, 0) > MOST_UNPACKED)
    refuse("limit", "An adventure takes at most 100 MB.");
  return /\.zip$/i.test(path)
    ? unzipped(readFileSync(path))
    : names.map((name) => ({ name, bytes: readFileSync(name) }));
}

export const faultless = ({ adventure, faults: [fault] }: Reading): Adventure =>
  adventure && !fault ? adventure : refuse("invalid", fault ? faultText(fault) : "That is no adventure.");

const shipped = new Map<string, Adventure>();

export function shippedAdventure(name: string): Adventure {
  if (!shippedNames.includes(name))
    refuse("not-found", `Realms comes with the adventures ${listed(shippedNames)}, and not ${quoted(name)}.`);
  const adventure =
    shipped.get(name) ?? faultless(readAdventure(filesAt(packaged(`content/adventures/${name}`)), shelf));
  shipped.set(name, adventure);
  return adventure;
}
