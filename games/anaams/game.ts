import { partyIn } from "../../src/kit/cast.ts";
import { defineMagic } from "../../src/kit/magic.ts";
import { refusal, type Refusal } from "../../src/kit/refusal.ts";
import { adventuring } from "./adventuring.ts";
import { anaamsCalculators } from "./calculators.ts";
import { castCommand } from "./casting/casting.ts";
import { circleCommands } from "./casting/circles.ts";
import { effectCommand } from "./casting/effects.ts";
import { mishapCommands } from "./casting/mishaps.ts";
import { priestCommands } from "./casting/priests.ts";
import { characterFile, keepWriting } from "./character-file.ts";
import { contentSchema } from "./content-schema.ts";
import { duelCommands } from "./duels/duels.ts";
import { advancementCommands } from "./mages/advancement.ts";
import { itemCommands } from "./mages/items.ts";
import { studyCommands } from "./mages/study.ts";
import { vesselCommands } from "./mages/vessels.ts";
import { afterCommand, questions } from "./questions.ts";
import { ritualCommands } from "./rituals/rituals.ts";
import { barredFrom, conditions } from "./rules/hindrances.ts";
import { settings } from "./settings.ts";
import { evolve, initial } from "./state.ts";
import { accrue, agenda, progress } from "./time.ts";
import type { AnaamsTypes, World } from "./types.ts";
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

function whyNotPass({ state, characters }: World): Refusal | undefined {
  const party = partyIn(characters);
  if (party.some(({ scene }) => scene in state.duels))
    return refusal("in-duel", "A duel is going on, so end that first.");
  const hanging = party.find(({ id }) =>
    state.matters.some(({ kind, character }) => kind === "mishap" && character === id),
  );
  return hanging && refusal("mishap", `${hanging.name}’s mishap must first be countered or borne.`);
}

/** Magic with no spell list, for any game to host. */
export const anaams = defineMagic<AnaamsTypes, typeof anaamsCalculators>({
  id: "anaams",
  name: "Anaams",
  home: import.meta.url,
  abilities: ["Intelligence", "Constitution"],
  settings,
  conditions,
  calculators: anaamsCalculators,
  commands: anaamsCommands,
  initial,
  evolve,
  view,
  afterCommand,
  questions,
  keepWriting,
  whyNotAct(character, effort) {
    const reason = barredFrom(effort === "mind" ? "spell" : "dodge", character);
    return reason === undefined ? undefined : refusal("helpless", `${character.name} is ${reason}.`);
  },
  packs: {
    schema: contentSchema,
    references: [{ from: ["lands.flows.school", "rituals.schools.school"], to: ["schools"] }],
    secretKinds: ["rituals"],
    pictured: { schools: "spell", rituals: "spell" },
  },
  time: { whyNotPass, agenda, accrue, progress },
  characterFile,
  adventuring,
});
