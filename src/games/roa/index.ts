import type { Game } from "../../kernel/module.ts";
import { mustStow } from "./character/gear.ts";
import { conditions } from "./character/health.ts";
import { contentSchema, gearTraits } from "./content.ts";
import { evolve, evolveSheet } from "./events.ts";
import { arrivalCommands } from "./play/arrivals.ts";
import { castCommand, resumeCasting } from "./play/casting.ts";
import { checkCommands, resumeCheck, resumeContest } from "./play/checks.ts";
import { fade, nextFading } from "./play/effects.ts";
import { fightCommands } from "./play/fight.ts";
import { itemCommands } from "./play/items.ts";
import { overrideCommands } from "./play/overrides.ts";
import { rest } from "./play/resting.ts";
import { resumeRound } from "./play/round.ts";
import { host } from "./play/wounds.ts";
import { settings } from "./settings.ts";
import type { RoaTerms } from "./terms.ts";
import { glance, sheetView, traitsView, view } from "./view.ts";

export const roaCommands = [
  ...arrivalCommands,
  ...checkCommands,
  ...fightCommands,
  castCommand,
  ...itemCommands,
  ...overrideCommands,
];

export const roa: Game<RoaTerms> = {
  id: "roa",
  name: "Realms of Adventure",
  settings,
  conditions,
  contentSchema,
  traitsSchema: gearTraits,
  commands: roaCommands,
  initial: { fights: {} },
  evolve,
  evolveSheet,
  resume(action, ask, world) {
    switch (action.type) {
      case "check":
        return resumeCheck(action, ask, world);
      case "contest":
        return resumeContest(action, ask, world);
      case "casting":
        return resumeCasting(action.casting, ask, world);
      case "round":
        return resumeRound(action, ask, world);
    }
  },
  nextDue: nextFading,
  due: fade,
  accrue: rest,
  displacedBy: mustStow,
  host,
  view,
  glance,
  sheetView,
  traitsView,
};
