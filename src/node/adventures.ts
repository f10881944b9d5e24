import { readdirSync } from "node:fs";
import type { Adventure } from "../documents/adventures/format.ts";
import { readAdventure, type Reading, type Shelf } from "../documents/adventures/read.ts";
import { games, magics } from "../catalog/games.ts";
import { listed } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import { faultText, quoted } from "../documents/packs/faults.ts";
import { filesInFolder } from "./adventure-files.ts";
import { isLitter } from "./litter.ts";
import { packaged } from "./package.ts";
import { packsOf } from "./rules.ts";

export const shelf: Shelf = { games, magics, packsOf };

export const shippedNames = readdirSync(packaged("content/adventures")).filter((name) => !isLitter(name));

export const faultless = ({ adventure, faults: [fault] }: Reading): Adventure =>
  adventure && !fault ? adventure : refuse("invalid", fault ? faultText(fault) : "That is no adventure.");

const shipped = new Map<string, Adventure>();

export function shippedAdventure(name: string): Adventure {
  if (!shippedNames.includes(name))
    refuse("not-found", `Realms comes with the adventures ${listed(shippedNames)}, and not ${quoted(name)}.`);
  const adventure =
    shipped.get(name) ?? faultless(readAdventure(filesInFolder(packaged(`content/adventures/${name}`)), shelf));
  shipped.set(name, adventure);
  return adventure;
}
