import type { Keyed } from "../kernel/keyed.ts";
import { onOff, type Game, type Module, type Setting, type World } from "../kernel/module.ts";
import type { State, Table } from "./state.ts";

/** What a campaign is played by. It is handed these, and names no game itself. */
export interface Rules {
  readonly game: Game;
  readonly magic?: Module;
  /** The game's packs. */
  readonly content: unknown;
}

/** In the order in which they are asked. */
export const modulesOf = ({ game, magic }: Rules): readonly Module[] => (magic ? [game, magic] : [game]);

export function moduleCalled(rules: Rules, id: string): Module {
  const module = modulesOf(rules).find((each) => each.id === id);
  if (!module) throw new Error(`The campaign has no module called ${id}.`);
  return module;
}

const physicalDice: Setting = {
  key: "physical-dice",
  name: "Physical dice",
  help: "Players may roll their own dice and type the faces. Each such card says so.",
  options: onOff,
};

export const settingsOf = (rules: Rules): readonly Setting[] => [
  physicalDice,
  ...modulesOf(rules).flatMap((module) => module.settings),
];

export const allowsPhysicalDice = (table: Table): boolean => table.settings[physicalDice.key] === "on";

export const settingValues = (rules: Rules, table: Table): Keyed<string> =>
  Object.fromEntries(
    settingsOf(rules).map(({ key, options }) => [key, table.settings[key] ?? options[0]?.value ?? ""]),
  );

export const worldOf = (rules: Rules, { table, play }: State, module: Module): World => ({
  state: play.modules[module.id] ?? module.initial,
  time: play.time,
  scene: play.scene,
  characters: play.characters,
  actions: Object.values(play.pending).flatMap((pending) => (pending.module === module.id ? [pending.action] : [])),
  settings: settingValues(rules, table),
  content: rules.content,
});
