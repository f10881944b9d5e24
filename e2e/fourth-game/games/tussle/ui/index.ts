import type { GameUi } from "../../../../../src/kit/ui/manifest.ts";
import type { commands } from "../rules.ts";

declare module "../../../../../src/kit/ui/table/commands.ts" {
  interface CommandLists {
    tussle: typeof commands;
  }
}

const shoving = {
  id: "shoving",
  title: "Shoving",
  text: "Roll **1d6**. On your Might or less, your foe loses 1 Wind.",
};

export default {
  kind: "game",
  id: "tussle",
  name: "Tussle",
  blurb: "Shove until somebody sits down.",
  screens: async () => (await import("./screens.tsx")).screens,
  chapters: () => Promise.resolve([{ title: "Tussle", rules: [shoving] }]),
  module: async () => (await import("../game.ts")).tussle,
} satisfies GameUi;
