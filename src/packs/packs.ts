import { checked } from "../kernel/checked.ts";
import type { WithContent } from "../kernel/module.ts";
import { yamlFrom } from "./yaml.ts";

export interface PackFile {
  readonly name: string;
  readonly text: string;
}

type Lists = Readonly<Record<string, readonly unknown[]>>;

const read = (game: WithContent, { name, text }: PackFile) =>
  checked(game.contentSchema, yamlFrom(text, name) ?? {}, name) as Lists;

/** A game's content: each pack checked by itself, so that a fault names its file, and their lists joined. */
export function contentFrom(game: WithContent, files: readonly PackFile[]): unknown {
  const packs = files.map((file) => read(game, file));
  const kinds = Object.keys(read(game, { name: "an empty pack", text: "" }));
  const lists = Object.fromEntries(kinds.map((kind) => [kind, packs.flatMap((pack) => pack[kind] ?? [])]));
  return game.completed?.(lists as never) ?? lists;
}
