import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { campaignCommands } from "../campaign/engine/commands.ts";
import type { Rules } from "../campaign/engine/rules.ts";
import type { Adventure } from "../documents/adventures/format.ts";
import { faultless, readAdventure, type Shelf } from "../documents/adventures/read.ts";
import { quoted } from "../documents/packs/faults.ts";
import { contentFrom, type Ground } from "../documents/packs/packs.ts";
import type { Lists } from "../kit/content.ts";
import type { Game } from "../kit/game.ts";
import type { Magic } from "../kit/magic.ts";
import type { Module } from "../kit/module.ts";
import { listed } from "../kit/phrase.ts";
import { refuse } from "../kit/refusal.ts";
import { remembered } from "../kit/remembered.ts";
import { filesInFolder } from "./adventure-files.ts";
import { isLitter } from "./litter.ts";

function pathsIn({ home }: Module, place: string): { name: string; path: string }[] {
  const folder = fileURLToPath(new URL(place, home));
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => !isLitter(name)) : [];
  return names.sort().map((name) => ({ name, path: join(folder, name) }));
}

function contentIn(module: Module, folders: readonly string[]): Lists {
  const packs = folders.flatMap((folder) => pathsIn(module, folder)).filter(({ name }) => name.endsWith(".yaml"));
  return contentFrom(
    module,
    packs.map(({ name, path }) => ({ name, bytes: readFileSync(path) })),
  );
}

/** A list of games, with the packs and adventures in their folders. Each of those is read when it is first needed. */
export class Catalog implements Shelf {
  /** The URL of the built list, from which a worker thread makes its own catalog. */
  readonly list: string;
  readonly modules: readonly Module[];
  readonly games: readonly Game[];
  readonly magics: readonly Magic[];
  private readonly rules = new Map<string, Rules>();
  private readonly adventures = new Map<string, Adventure>();

  constructor(modules: readonly (Game | Magic)[], list: string) {
    this.list = list;
    this.modules = modules;
    this.games = modules.filter((module) => module.kind === "game");
    this.magics = modules.filter((module) => module.kind === "magic");
  }

  readonly packsOf = remembered((module: Module) => contentIn(module, ["content"]));

  private readonly loreOf = remembered((game: Game) => contentIn(game, game.packs.lore ?? []));

  get commands() {
    return [...campaignCommands, ...this.modules.flatMap((module) => module.commands)];
  }

  get calculators() {
    return this.modules.flatMap((module) => module.calculators);
  }

  /** A game, perhaps with a magic system. The same ids give the same object. */
  rulesFor(gameId: string, magicId?: string): Rules {
    const key = JSON.stringify([gameId, magicId]);
    const rules = this.rules.get(key) ?? this.newRules(gameId, magicId);
    this.rules.set(key, rules);
    return rules;
  }

  /** All that a pack can be for: a magic system alone, or a game with any of them. */
  get grounds(): readonly Ground[] {
    const { games, magics, packsOf } = this;
    return [...magics.map((magic) => [magic]), ...games.map((game) => [game, ...magics])].map((modules: Module[]) => ({
      modules,
      others: games.filter((game) => !modules.includes(game)),
      get library() {
        return Object.fromEntries(modules.flatMap((module) => Object.entries(packsOf(module))));
      },
    }));
  }

  get adventureNames(): string[] {
    return this.adventureFolders.map(({ name }) => name);
  }

  adventure(wanted: string): Adventure {
    const { path } =
      this.adventureFolders.find(({ name }) => name === wanted) ??
      refuse(
        "not-found",
        `Realms comes with the adventures ${listed(this.adventureNames)}, and not ${quoted(wanted)}.`,
      );
    const adventure = this.adventures.get(wanted) ?? faultless(readAdventure(filesInFolder(path), this));
    this.adventures.set(wanted, adventure);
    return adventure;
  }

  private get adventureFolders() {
    return this.modules.flatMap((module) => pathsIn(module, "content/adventures"));
  }

  private newRules(gameId: string, magicId?: string): Rules {
    const { games, magics, packsOf } = this;
    const known = games.map(({ id }) => id);
    const game =
      games.find(({ id }) => id === gameId) ??
      refuse("unknown-game", `This version of Realms plays ${listed(known, "or")}, and not “${gameId}”.`);
    const magic = magics.find(({ id }) => id === magicId);
    if (magicId !== undefined && !magic)
      refuse("unknown-magic", `This version of Realms has no magic system called “${magicId}”.`);
    const content = { ...packsOf(game), ...(magic && packsOf(magic)) };
    return { game, magic, magics, commands: campaignCommands, content, lore: () => this.loreOf(game) };
  }
}

/** The catalog of a built list, which exports `games`. */
export async function catalogAt(list: string): Promise<Catalog> {
  const { games } = (await import(list)) as { games: (Game | Magic)[] };
  return new Catalog(games, list);
}
