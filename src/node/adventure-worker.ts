import { modulesOf } from "../campaign/engine/rules.ts";
import type { Library } from "../campaign/library/entries.ts";
import type { Booklet } from "../campaign/protocol.ts";
import { flawsOf } from "../documents/adventures/check.ts";
import type { Adventure } from "../documents/adventures/format.ts";
import { readAdventure, type Reading, withOwn } from "../documents/adventures/read.ts";
import { adventureText } from "../documents/adventures/write.ts";
import { refusal, type Refusal, Refused } from "../kit/refusal.ts";
import { filesInZip, isZip } from "./adventure-files.ts";
import { isLitter } from "./litter.ts";

import { catalog } from "./worker-catalog.ts";

interface Sent {
  readonly files: readonly { name: string; base64: string }[];
}

interface Kept {
  readonly adventure: Adventure;
  readonly library: Library;
  readonly computer: Pick<Booklet, "whyNotRun" | "cannotJudge">;
  readonly game: string;
  readonly magic?: string;
}

export type Errand = Sent | Kept;

async function read(sent: Sent): Promise<Reading> {
  const files = sent.files
    .filter(({ name }) => !isLitter(name))
    .map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, "base64") }));
  const zip = files.find(({ name }) => isZip(name));
  return readAdventure(zip ? await filesInZip(zip.bytes) : files, catalog);
}

function check({ adventure, library, computer, game, magic }: Kept): Booklet {
  const rules = catalog.rulesFor(game, magic);
  const flaws = flawsOf(adventure, { ...rules, content: withOwn(library, adventure.library) });
  return { adventure, flaws, ...computer, yaml: adventureText(adventure, modulesOf(rules)) };
}

/** The answer goes as JSON, which the main thread passes on unread. */
export default async function run(errand: Errand): Promise<string | Refusal> {
  try {
    return JSON.stringify("files" in errand ? await read(errand) : check(errand));
  } catch (error) {
    if (error instanceof Refused) return refusal(error.code, error.message);
    throw error;
  }
}
