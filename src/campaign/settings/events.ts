import { put } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";

export type SettingsEvent =
  | { type: "founded"; name: string; game: string; magic?: string }
  | { type: "magic-added"; magic: string }
  | { type: "renamed"; name: string }
  | { type: "setting-chosen"; key: string; value: string };

export const settingsEvolvers: Evolvers<SettingsEvent> = {
  founded: (_, { name, game, magic }) => ({ table: { name, game, magic } }),
  "magic-added": (_, { magic }) => ({ table: { magic } }),
  renamed: (_, { name }) => ({ table: { name } }),
  "setting-chosen": ({ table }, { key, value }) => ({ table: { settings: put(table.settings, key, value) } }),
};
