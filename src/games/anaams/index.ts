import type { Magic } from "../../kit/module.ts";
import { refusal } from "../../kit/refusal.ts";
import { adventuring } from "./adventuring.ts";
import { contentSchema } from "./content.ts";
import { advancementCommands } from "./play/advancement.ts";
import { castCommand } from "./play/casting.ts";
import { circleCommands } from "./play/circles.ts";
import { duelCommands } from "./play/duels.ts";
import { effectCommand } from "./play/effects.ts";
import { itemCommands } from "./play/items.ts";
import { mishapCommands } from "./play/mishaps.ts";
import { priestCommands } from "./play/priests.ts";
import { ritualCommands } from "./play/rituals.ts";
import { studyCommands } from "./play/study.ts";
import { accrue, agenda, progress } from "./play/time.ts";
import { vesselCommands } from "./play/vessels.ts";
import { questions, tidy } from "./play/waiting.ts";
import { keepWriting, portable } from "./portable.ts";
import { barredFrom, conditions } from "./rules/hindrances.ts";
import { settings } from "./settings.ts";
import { evolve, initial } from "./state.ts";
import type { AnaamsTerms } from "./terms.ts";
import { view } from "./view.ts";

export const anaamsCommands = [
  ...advancementCommands,
  ...studyCommands,
  castCommand,
  effectCommand,
  ...mishapCommands,
  ...itemCommands,
  ...ritualCommands,
  ...circleCommands,
  ...duelCommands,
  ...priestCommands,
  ...vesselCommands,
];

/** Magic with no spell list, for any game to host. */
export const anaams: Magic<AnaamsTerms> = {
  id: "anaams",
  name: "Anaams",
  abilities: ["Intelligence", "Constitution"],
  settings,
  conditions,
  contentSchema,
  references: [{ from: ["lands.flows.school", "rituals.schools.school"], to: ["schools"] }],
  secretKinds: ["rituals"],
  portable,
  commands: anaamsCommands,
  initial,
  evolve,
  tidy,
  questions,
  keepWriting,
  whyNotAct(character, effort) {
    const reason = barredFrom(effort === "mind" ? "spell" : "dodge", character);
    return reason === undefined ? undefined : refusal("helpless", `${character.name} is ${reason}.`);
  },
  whyNotPass({ state, characters }) {
    const party = Object.values(characters).filter(({ side }) => side === "party");
    if (party.some(({ scene }) => scene in state.duels))
      return refusal("in-duel", "A duel is going on, so end that first.");
    const hanging = party.find(({ id }) =>
      state.matters.some(({ kind, character }) => kind === "mishap" && character === id),
    );
    return hanging && refusal("mishap", `${hanging.name}’s mishap must first be countered or borne.`);
  },
  adventuring,
  agenda,
  accrue,
  progress,
  view,
};
