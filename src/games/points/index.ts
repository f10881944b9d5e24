import { BEDRIDDEN, hasCondition } from "../../kit/character.ts";
import type { Game } from "../../kit/module.ts";
import { refusal } from "../../kit/refusal.ts";
import { adventuring } from "./adventuring.ts";
import { wares } from "./character/build.ts";
import { contentSchema, itemTraits } from "./content.ts";
import { references } from "./references.ts";
import { forecasts } from "./forecast.ts";
import { aidCommands } from "./play/aid.ts";
import { attackCommand } from "./play/attacks.ts";
import { creationCommands } from "./play/creation.ts";
import { awardCommand } from "./play/experience.ts";
import { endRound, fightCommands } from "./play/fight.ts";
import { arrange, gearCommands } from "./play/gear.ts";
import { walk } from "./play/movement.ts";
import { keepWriting, obstacleCommands } from "./play/obstacles.ts";
import { overrideCommands } from "./play/overrides.ts";
import { queueQuestions, moveQueueOn, queueCommands } from "./play/queue.ts";
import { accrue, progress, refreshCommand } from "./play/rest.ts";
import { endFightIfWon, roundOf } from "./play/rounds.ts";
import { actCommand, askActionCommand } from "./play/tasks.ts";
import { trainingCommands } from "./play/training.ts";
import { ability, host } from "./play/wounds.ts";
import { portable } from "./portable.ts";
import { settings } from "./settings.ts";
import { evolveSheet } from "./sheet.ts";
import { evolve, initial } from "./state.ts";
import type { PointsTerms } from "./terms.ts";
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

/** The diceless game, made for play by post. */
export const points: Game<PointsTerms> = {
  id: "points",
  name: "Realms of Adventures (Points)",
  byPost: true,
  hasMagic: true,
  settings,
  conditions: [{ name: BEDRIDDEN, effect: "Cannot act or attack." }],
  contentSchema,
  references,
  traitsSchema: itemTraits,
  secretKinds: ["foes", "obstacles"],
  wares,
  terrains: [],
  adventuring,
  forecasts,
  mapUnit: { name: "metres", perSquare: 1 },
  walk,
  portable,
  commands: pointsCommands,
  initial,
  evolve,
  evolveSheet,
  tidy(turn, before) {
    for (const character of Object.values(turn.world.characters)) {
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
  round: roundOf,
  endRound,
  questions: queueQuestions,
  whyNotPass: ({ characters, state }) =>
    Object.values(characters).some(({ side, scene }) => side === "party" && scene in state.fights)
      ? refusal("in-fight", "The party is in a fight, so end that first.")
      : undefined,
  accrue,
  progress,
  ability,
  host,
  view,
  glance,
  sheetView,
  traitsView: (traits) => traits,
};
