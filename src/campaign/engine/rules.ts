import type { Character } from "../../kit/character.ts";
import { lookUp, type Keyed } from "../../kit/keyed.ts";
import { onOff, onUnlessOff, OWN_MAGIC } from "../../kit/settings.ts";
import type { Module, Round } from "../../kit/module.ts";
import type { Magic } from "../../kit/magic.ts";
import type { Game } from "../../kit/game.ts";
import type { HostFacts, World } from "../../kit/world.ts";
import type { Setting } from "../../kit/settings.ts";
import { remembered } from "../../kit/remembered.ts";
import type { Topic } from "../../kit/rolls.ts";
import { HOUR, spanText } from "../../kit/time.ts";
import { blockersOf } from "../../kit/maps/board.ts";
import { apart, eyeIn } from "../../kit/maps/plan.ts";
import { crosses } from "../../kit/maps/walls.ts";
import { libraryOf } from "../library/entries.ts";
import type { Play, State, Table } from "./state.ts";

import type { Command } from "../../kit/command.ts";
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
}

/** In the order in which they are asked. */
export const modulesOf = ({ game, magic }: Rules): readonly Module[] => (magic ? [game, magic] : [game]);

export function moduleCalled(rules: Rules, id: string): Module {
  const module = [...modulesOf(rules), ...rules.magics].find((each) => each.id === id);
  if (!module) throw new Error(`The campaign has no module called ${id}.`);
  return module;
}

const physicalDice: Setting = {
  key: "physical-dice",
  name: "Physical dice",
  help: "Players may roll their own dice and type the faces. Each such card says so.",
  options: onOff,
};

const approval: Setting = {
  key: "approval",
  name: "Approve new characters",
  help: "A character that a player makes waits until the Storyteller approves it or asks for changes.",
  options: onOff,
};

const characterFiles: Setting = {
  key: "character-files",
  name: "New characters: from a file",
  help: "Players may bring a character from another campaign. No limit applies to one.",
  options: onUnlessOff,
};

const splitParty: Setting = {
  key: "split-party",
  name: "When the party is split",
  help: "The Storyteller can also share one scene’s story with everyone, under Scenes.",
  options: [
    { value: "own-scene", label: "Players read only their own scene" },
    { value: "every-scene", label: "Everyone reads every scene" },
  ],
};

const paces = [
  { value: "live", label: "Live" },
  { value: "by-post", label: "By post" },
];

const paceOf = ({ byPost }: Game): Setting => ({
  key: "pace",
  name: "Pace",
  help: "By post, each of the Storyteller’s posts calls on the players in the scene, and they call the Storyteller back.",
  options: byPost ? paces.toReversed() : paces,
});

const deadline: Setting = {
  key: "deadline",
  name: "Deadline",
  help: "When it passes, open rolls are made and the round ends on standing orders. The next one is set when somebody acts.",
  options: [
    { value: "none", label: "None" },
    ...[1, 12, 24, 48, 72, 168].map((hours) => ({ value: String(hours), label: spanText(hours * HOUR) })),
  ],
};

const ownMagic = ({ name }: Magic): Setting => ({
  key: OWN_MAGIC,
  name: "The game’s own magic",
  help: `${name} can stand beside it, or take its place. Nothing on a sheet is lost either way.`,
  options: onUnlessOff,
});

export const isByPost = (rules: Rules, table: Table): boolean => settingValues(rules, table).pace === "by-post";

export const deadlineSeconds = (table: Table): number | undefined =>
  Number(table.settings[deadline.key]) * HOUR || undefined;

export const settingsOf = (rules: Rules): readonly Setting[] => [
  paceOf(rules.game),
  deadline,
  splitParty,
  physicalDice,
  approval,
  characterFiles,
  ...(rules.magic && rules.game.hasMagic ? [ownMagic(rules.magic)] : []),
  ...modulesOf(rules).flatMap((module) => module.settings),
];

export const allowsPhysicalDice = (table: Table): boolean => table.settings[physicalDice.key] === "on";

/** The computer plays one scene and shares none, so whoever was elsewhere would have nothing to read. */
export const splitsStory = (table: Table): boolean =>
  !table.computer && table.settings[splitParty.key] !== "every-scene";

export const allowsFiles = (table: Table): boolean => table.settings[characterFiles.key] !== "off";

export const needsApproval = (table: Table): boolean => table.settings[approval.key] === "on";

export const ownRolls: Topic = {
  key: "rolls",
  name: "When a roll is asked for",
  options: [{ value: "roll", label: "Roll it for me" }],
};

export const topicsOf = (rules: Rules, table: Table): readonly Topic[] => [
  ownRolls,
  ...modulesOf(rules).flatMap((module) => module.actions?.topics?.(settingValues(rules, table)) ?? []),
];

const valuesOf = remembered((rules: Rules) =>
  remembered((chosen: Keyed<string>) =>
    Object.fromEntries(settingsOf(rules).map(({ key, options }) => [key, chosen[key] ?? options[0]?.value ?? ""])),
  ),
);

export const settingValues = (rules: Rules, table: Table): Keyed<string> => valuesOf(rules)(table.settings);

/** Where a module is read from, and whether by a Storyteller, who has the whole library. */
export interface Standpoint {
  readonly scene: string;
  readonly storyteller: boolean;
}

export function worldOf(rules: Rules, { table, play }: State, module: Module, from: Standpoint): World {
  const { characters, maps } = play;
  return {
    state: play.modules[module.id] ?? module.initial,
    time: play.time,
    scene: from.scene,
    characters,
    actions: Object.values(play.pending).flatMap((pending) => (pending.module === module.id ? [pending.action] : [])),
    settings: settingValues(rules, table),
    content: libraryOf(rules, table, from.storyteller),
    host: factsOf(rules.game, characters),
    distance(one, other) {
      const both = onOneMap({ characters, maps }, one, other);
      return both && Math.round(apart(both.a, both.b) * both.board.scale);
    },
    walledOff(one, other) {
      const both = onOneMap({ characters, maps }, one, other);
      return both !== undefined && blockersOf(both.board).some((wall) => crosses(wall, eyeIn(both.a), eyeIn(both.b)));
    },
  };
}

function onOneMap({ characters, maps }: Pick<Play, "characters" | "maps">, one: string, other = "") {
  const scene = characters[one]?.scene ?? "";
  const board = lookUp(characters, other)?.scene === scene ? maps[scene] : undefined;
  const [a, b] = [board?.tokens[one], board?.tokens[other]];
  return board && a && b && { board, a, b };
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
