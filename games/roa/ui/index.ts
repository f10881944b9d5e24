import type { GameUi } from "../../../src/kit/ui/manifest.ts";
import type { roaCommands } from "../game.ts";
import picture from "./the-drowned-mill.svg";

declare module "../../../src/kit/ui/table/commands.ts" {
  interface CommandLists {
    roa: typeof roaCommands;
  }
}

export default {
  kind: "game",
  id: "roa",
  name: "Realms of Adventure",
  blurb: "Percentile skills, quick combat and magic. The table plays the rules for you.",
  authors: "Chris Pinto (1993)",
  hasMagic: true,
  odds: [
    { value: "roa.contest-odds", label: "A contest" },
    { value: "roa.duel", label: "A duel" },
    { value: "roa.casting-odds", label: "A casting" },
    { value: "roa.enchanting-odds", label: "An enchantment" },
  ],
  hasRealms: true,
  covers: [{ adventure: "The Drowned Mill", picture, subtitle: "A mystery, and the place to start" }],
  introduction: async () => (await import("./introduction.ts")).introduction,
  screens: async () => (await import("./screens.ts")).screens,
  chapters: async () => (await import("./rule-pages/index.ts")).chapters,
  calculators: async () => (await import("../calculators/index.ts")).roaCalculators,
  module: async () => (await import("../game.ts")).roa,
  importer: async () => (await import("../adnd/importer.ts")).importer,
} satisfies GameUi;
