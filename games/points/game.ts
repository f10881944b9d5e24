import { changedSince, everyoneIn } from "../../src/kit/cast.ts";
import { hasCondition } from "../../src/kit/character.ts";
import { defineGame } from "../../src/kit/game.ts";
import { loreKinds } from "../../src/kit/realm/lore.ts";
import { refusal } from "../../src/kit/refusal.ts";
import { aidCommands } from "./actions/aid.ts";
import { keepWriting, obstacleCommands } from "./actions/obstacles.ts";
import { moveQueueOn, queueCommands, queueQuestions } from "./actions/queue.ts";
import { actCommand, askActionCommand } from "./actions/tasks.ts";
import { adventuring } from "./adventuring.ts";
import { pointsCalculators } from "./calculators.ts";
import { wares } from "./character/build.ts";
import { creationCommands } from "./character/creation.ts";
import { awardCommand } from "./character/experience.ts";
import { characterFile } from "./character/file.ts";
import { arrange, gearCommands } from "./character/gear.ts";
import { overrideCommands } from "./character/overrides.ts";
import { accrue, progress, refreshCommand } from "./character/rest.ts";
import { trainingCommands } from "./character/training.ts";
import { approaches } from "./combat/approaches.ts";
import { attackCommand } from "./combat/attacks.ts";
import { endRound, fightCommands } from "./combat/fight.ts";
import { walk } from "./combat/movement.ts";
import { endFightIfWon, roundOf } from "./combat/rounds.ts";
import { ability, host } from "./combat/wounds.ts";
import { contentSchema, itemTraits } from "./content-schema.ts";
import { forecasts } from "./forecast.ts";
import { references } from "./references.ts";
import { settings } from "./settings.ts";
import { evolveSheet } from "./sheet.ts";
import { evolve, initial } from "./state.ts";
import type { PointsTypes } from "./types.ts";
import { glance, sheetView, view } from "./view.ts";

export const pointsCommands = [
  ...creationCommands,
  ...gearCommands,
  ...trainingCommands,
  ...obstacleCommands,
  actCommand,
  askActionCommand,
  ...queueCommands,
  attackCommand,
  ...aidCommands,
  ...fightCommands,
  awardCommand,
  refreshCommand,
  ...overrideCommands,
];

const BEDRIDDEN = "Bedridden";

/** The diceless game, made for play by post. */
export const points = defineGame<PointsTypes, typeof pointsCalculators>({
  id: "points",
  name: "Realms of Adventures (Points)",
  home: import.meta.url,
  byPost: true,
  hasMagic: true,
  settings,
  conditions: [{ name: BEDRIDDEN, effect: "Cannot act or attack." }],
  calculators: pointsCalculators,
  commands: pointsCommands,
  initial,
  evolve,
  view,
  afterCommand(turn, before) {
    for (const character of changedSince(before.characters, turn.world.characters)) {
      const was = before.characters[character.id];
      if (character.belongings !== was?.belongings) arrange(turn, character, was);
    }
    moveQueueOn(turn);
    endFightIfWon(turn);
  },
  whyNotAct: (character, effort) =>
    effort === "body" && hasCondition(character, BEDRIDDEN)
      ? refusal("bedridden", `${character.name} is bedridden.`)
      : undefined,
  keepWriting,
  questions: queueQuestions,

  evolveSheet,
  glance,
  sheetView,
  ability,
  host,

  packs: {
    schema: contentSchema,
    references,
    lore: ["content/realm", "../realm/content"],
    secretKinds: ["foes", "obstacles", ...Object.keys(loreKinds)],
    pictured: { foes: "creature", classes: "calling", races: "calling", items: "item", spells: "spell" },
  },
  fights: { round: roundOf, endRound, forecasts },
  time: {
    whyNotPass: ({ characters, state }) =>
      everyoneIn(characters).some(({ side, scene }) => side === "party" && scene in state.fights)
        ? refusal("in-fight", "The party is in a fight, so end that first.")
        : undefined,
    accrue,
    progress,
  },
  gear: { traits: itemTraits, view: (traits) => traits, wares, resale: 50 },
  maps: { unit: "metres", perSquare: 1, walk, approaches },
  characterFile,
  adventuring,
});
