import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../kernel/module.ts";
import { contentFrom } from "../packs/packs.ts";
import { packaged } from "./package.ts";

/** The packs that ship with a game. */
export function shippedContent(game: Game): unknown {
  const folder = packaged(`content/${game.id}`);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".yaml")) : [];
  return contentFrom(
    game,
    names.sort().map((name) => ({ name, text: readFileSync(join(folder, name), "utf8") })),
  );
}
