import type { GameUi } from "../../../src/kit/ui/manifest.ts";
import type { pointsCommands } from "../game.ts";
import { damageSetting } from "../settings.ts";
import picture from "./hot-water.svg";

declare module "../../../src/kit/ui/table/commands.ts" {
  interface CommandLists {
    points: typeof pointsCommands;
  }
}

export default {
  kind: "game",
  id: "points",
  name: "Realms of Adventures (Points)",
  blurb: "Another game, with no dice: buy a character with points, and play by post.",
  authors: "Andrew Jackson, J.D. Honore and Andy Novocin",
  hasMagic: true,
  firstSettings: [damageSetting],
  hasRealms: true,
  covers: [{ adventure: "Hot Water", picture, subtitle: "A comedy without dice" }],
  introduction: async () => (await import("./introduction.ts")).introduction,
  screens: async () => (await import("./screens.ts")).screens,
  chapters: async () => [(await import("./rule-pages.ts")).points],
  calculators: async () => (await import("../calculators.ts")).pointsCalculators,
  module: async () => (await import("../game.ts")).points,
} satisfies GameUi;
