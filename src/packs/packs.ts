import { parse, YAMLParseError } from "yaml";
import { checked } from "../kernel/checked.ts";
import type { WithContent } from "../kernel/module.ts";
import { refuse } from "../kernel/refusal.ts";

export interface PackFile {
  readonly name: string;
  readonly text: string;
}

type Lists = Readonly<Record<string, readonly unknown[]>>;

function read(game: WithContent, { name, text }: PackFile): Lists {
  try {
    return checked(game.contentSchema, parse(text) ?? {}, name) as Lists;
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    return refuse("invalid", `${name} is not YAML: ${error.message.split(/:?\n/, 1).join("")}.`);
  }
}

/** A game's content: each pack checked by itself, so that a fault names its file, and their lists joined. */
export function contentFrom(game: WithContent, files: readonly PackFile[]): unknown {
  const packs = files.map((file) => read(game, file));
  const kinds = Object.keys(read(game, { name: "an empty pack", text: "" }));
  const lists = Object.fromEntries(kinds.map((kind) => [kind, packs.flatMap((pack) => pack[kind] ?? [])]));
  return game.completed?.(lists as never) ?? lists;
}
