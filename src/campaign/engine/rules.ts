import type { Command } from "../../kit/command.ts";
import type { Lists } from "../../kit/content.ts";
import type { Game } from "../../kit/game.ts";
import type { Magic } from "../../kit/magic.ts";
import type { Module } from "../../kit/module.ts";
import type { Decision } from "./decision.ts";

/** What a campaign is played by. It is handed these, and names no game itself. */
export interface Rules {
  readonly game: Game;
  readonly magic?: Magic;
  /** The magic systems that it can take up. */
  readonly magics: readonly Magic[];
  /** The commands that every campaign has, whatever its game. */
  readonly commands: readonly Command<Decision>[];
  /** The packs of the game and of its magic system. */
  readonly content: unknown;
  /** The packs that the game's realms are made from, which are read when they are first asked for. */
  readonly lore?: () => Lists;
}

/** In the order in which they are asked. */
export const modulesOf = ({ game, magic }: Rules): readonly Module[] => (magic ? [game, magic] : [game]);

export function moduleCalled(rules: Rules, id: string): Module {
  const module = [...modulesOf(rules), ...rules.magics].find((each) => each.id === id);
  if (!module) throw new Error(`The campaign has no module called ${id}.`);
  return module;
}
