import type { MagicUi } from "../../../src/kit/ui/manifest.ts";
import type { anaamsCommands } from "../game.ts";
import picture from "./the-undefeated.svg";

declare module "../../../src/kit/ui/table/commands.ts" {
  interface CommandLists {
    anaams: typeof anaamsCommands;
  }
}

export default {
  kind: "magic",
  id: "anaams",
  name: "Anaams",
  blurb: "Magic with no spell list: say what you want, and how much manna you spend on it.",
  authors: "an author who is not named",
  odds: [{ value: "anaams.cast", label: "An Anaams spell" }],
  covers: [{ adventure: "The Undefeated", picture, subtitle: "A duel of magicians" }],
  introduction: async () => (await import("./introduction.ts")).introduction,
  screens: async () => (await import("./screens.ts")).screens,
  chapters: async () => [(await import("./rule-pages.ts")).anaams],
  calculators: async () => (await import("../calculators.ts")).anaamsCalculators,
  module: async () => (await import("../game.ts")).anaams,
} satisfies MagicUi;
