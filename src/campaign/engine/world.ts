import type { Character } from "../../kit/character.ts";
import type { Game } from "../../kit/game.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Module, Round } from "../../kit/module.ts";
import type { HostFacts, World } from "../../kit/world.ts";
import { whyNotAct } from "../characters/able.ts";
import { libraryOf } from "../library/entries.ts";
import { groundOf } from "../maps/ground.ts";
import { settingValues } from "../settings/settings.ts";
import { modulesOf, type Rules } from "./rules.ts";
import type { State } from "./state.ts";

/** Where a module is read from, and whether by a Storyteller, who has the whole library. */
export interface Standpoint {
  readonly scene: string;
  readonly storyteller: boolean;
}

export function worldOf(rules: Rules, { table, play }: State, module: Module, from: Standpoint): World {
  const { characters, maps, scenes, time } = play;
  return {
    state: play.modules[module.id] ?? module.initial,
    time,
    scene: from.scene,
    characters,
    actions: Object.values(play.pending).flatMap((pending) => (pending.module === module.id ? [pending.action] : [])),
    settings: settingValues(rules, table),
    content: libraryOf(rules, table, from.storyteller),
    host: factsOf(rules.game, characters),
    whyNotAct: (character, effort) => whyNotAct(rules, character, effort),
    ground: (scene = from.scene) => groundOf(rules.game, { characters, maps, scenes, time }, scene),
  };
}

function factsOf(game: Game, characters: Keyed<Character>): HostFacts {
  const glance = (id: string) => characters[id] && game.glance(characters[id]);
  return {
    ability: (id, name) => characters[id] && game.ability?.(characters[id], name),
    isDown: (id) => glance(id)?.down ?? true,
    isDead: (id) => glance(id)?.dead ?? true,
  };
}

export const roundIn = (rules: Rules, state: State, scene: string): Round | undefined =>
  modulesOf(rules)
    .map((module) => module.fights?.round(worldOf(rules, state, module, { scene, storyteller: true })))
    .find(Boolean);
