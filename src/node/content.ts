import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { WithContent } from "../kit/module.ts";
import { contentFrom } from "../documents/packs/packs.ts";
import { packaged } from "./package.ts";

/** The packs that ship with a game or a magic system. */
export function shippedContent(game: WithContent): unknown {
  const folder = packaged(`content/${game.id}`);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".yaml")) : [];
  return contentFrom(
    game,
    names.sort().map((name) => ({ name, bytes: readFileSync(join(folder, name)) })),
  );
}
