import type { GameUi } from "../../../src/kit/ui/manifest.ts";
import type { freeformCommands } from "../commands.ts";

declare module "../../../src/kit/ui/table/commands.ts" {
  interface CommandLists {
    freeform: typeof freeformCommands;
  }
}

export default {
  kind: "game",
  id: "freeform",
  name: "Freeform",
  blurb: "Sheets, dice and the story, for a game of your own. Nothing is automated.",
  introduction: async () => (await import("./introduction.ts")).introduction,
  screens: async () => (await import("./screens.tsx")).screens,
  module: async () => (await import("../game.ts")).freeform,
} satisfies GameUi;
