import { defineGame } from "../../src/kit/game.ts";
import { looselyNamed } from "../../src/kit/phrase.ts";
import { loreKinds } from "../../src/kit/realm/lore.ts";
import type { Ask } from "../../src/kit/rolls.ts";
import { adventuring } from "./adventuring.ts";
import { roaCalculators } from "./calculators/index.ts";
import { conditions } from "./character/conditions.ts";
import { characterFile } from "./character/file.ts";
import { mustStow } from "./character/gear.ts";
import { whyNotAct } from "./character/magic.ts";
import { overrideCommands } from "./character/overrides.ts";
import { endRound, fightCommands, openRound, whyNotPass } from "./combat/fight.ts";
import { spendRound, walk } from "./combat/ordering.ts";
import { resumeRound } from "./combat/round.ts";
import { contentSchema, drafts, gearTraits } from "./content-schema.ts";
import { creationCommands } from "./creation/characters.ts";
import { encounter, otherCommands } from "./creation/others.ts";
import { wares } from "./creation/outfit.ts";
import { accrue, progress } from "./downtime/accrual.ts";
import { routineCommands } from "./downtime/commands.ts";
import { evolve, evolveSheet } from "./events.ts";
import { enlist } from "./forecast/enlist.ts";
import { rehearse } from "./forecast/rehearsal.ts";
import { resumeTending, tendCommand, woundsDue } from "./health/dying.ts";
import { sicknessDue } from "./health/sickness.ts";
import { ability, correct, host } from "./health/wounds.ts";
import { keepWriting } from "./keep-writing.ts";
import { afterCommand } from "./magic/after-command.ts";
import { askSpellCommand, castCommand } from "./magic/casting/begin.ts";
import { shieldingTopic } from "./magic/casting/harm.ts";
import { abortTopic, resumeCasting } from "./magic/casting/resolve.ts";
import { faithCommands } from "./magic/faith.ts";
import { hireCasting } from "./magic/hiring.ts";
import { itemCommands } from "./magic/items/commands.ts";
import { enchantingCommands } from "./magic/items/enchanting.ts";
import { feedCommand } from "./magic/items/refilling.ts";
import { kinCommand } from "./magic/kin.ts";
import { inForceCommands, resumeStruggle } from "./magic/lasting/commands.ts";
import { curseCommand } from "./magic/lasting/curses.ts";
import { flickersDue } from "./magic/lasting/flicker.ts";
import { lastingDue } from "./magic/lasting/spells.ts";
import { setLoad } from "./magic/load.ts";
import { placeCommands } from "./magic/places.ts";
import { bookCommands } from "./magic/study/books.ts";
import { projectsDue } from "./magic/study/milestones.ts";
import { projectCommand } from "./magic/study/projects.ts";
import { researchCommands, researchQuestions } from "./magic/study/research.ts";
import { creatureCommands } from "./powers/commands.ts";
import { bodyOf } from "./powers/nature.ts";
import { regenerationDue } from "./powers/regeneration.ts";
import { resumePower } from "./powers/use.ts";
import { references } from "./references.ts";
import { checkCommands, resumeCheck, resumeContest } from "./rolls/checks.ts";
import { luckTopic, spendLuck } from "./rolls/luck.ts";
import { haunts } from "./rules/realm.ts";
import { optionsOf, settings } from "./settings.ts";
import type { Action } from "./state.ts";
import type { Landing, RoaTypes, World } from "./types.ts";
import { approaches } from "./view/approaches.ts";
import { view } from "./view/index.ts";
import { glance, sheetView } from "./view/sheet.ts";
import { traitsView } from "./view/traits.ts";

export const roaCommands = [
  ...creationCommands,
  ...otherCommands,
  ...checkCommands,
  ...fightCommands,
  tendCommand,
  ...routineCommands,
  castCommand,
  askSpellCommand,
  ...inForceCommands,
  curseCommand,
  ...itemCommands,
  feedCommand,
  kinCommand,
  ...researchCommands,
  ...enchantingCommands,
  ...bookCommands,
  projectCommand,
  ...placeCommands,
  ...faithCommands,
  setLoad,
  hireCasting,
  ...overrideCommands,
  ...creatureCommands,
];

function resume(action: Action, ask: Ask, world: World): Landing | undefined {
  switch (action.type) {
    case "check":
      return resumeCheck(action, ask, world);
    case "contest":
      return resumeContest(action, ask, world);
    case "casting":
      return resumeCasting(action.casting, ask, world);
    case "struggle":
      return resumeStruggle(action, ask, world);
    case "tending":
      return resumeTending(action, ask, world);
    case "power":
      return resumePower(action, ask, world);
    case "round":
      return resumeRound(action, ask, world);
  }
}

export const roa = defineGame<RoaTypes, typeof roaCalculators>({
  id: "roa",
  name: "Realms of Adventure",
  home: import.meta.url,
  hasMagic: true,
  settings,
  conditions,
  calculators: roaCalculators,
  commands: roaCommands,
  initial: { downtime: 0, fights: {}, places: {}, drained: {}, times: [] },
  evolve,
  view,
  afterCommand,
  whyNotAct,
  keepWriting,
  questions: researchQuestions,

  evolveSheet,
  glance,
  sheetView,
  ability,
  correct,
  host: (turn) => ({ ...host(turn), takeTurn: (id) => spendRound(turn, id) }),

  packs: {
    schema: contentSchema,
    references,
    drafts,
    lore: ["content/realm", "../realm/content"],
    secretKinds: ["creatures", "powers", ...Object.keys(loreKinds)],
    pictured: {
      creatures: "creature",
      professions: "calling",
      gear: "item",
      spells: "spell",
      effects: "spell",
      powers: "spell",
    },
  },
  actions: {
    resume(action, ask, world) {
      const land = resume(action, ask, world);
      if (!land) return undefined;
      return (turn) => {
        spendLuck(turn, ask);
        land(turn);
      };
    },
    topics: (values) => [...(optionsOf(values).luck ? [luckTopic] : []), abortTopic, shieldingTopic],
  },
  fights: { round: openRound, endRound, forecasts: { enlist, rehearse } },
  time: {
    whyNotPass,
    agenda: (world, spent) => [
      ...lastingDue(world),
      ...flickersDue(world),
      ...woundsDue(world),
      ...sicknessDue(world),
      ...regenerationDue(world),
      ...projectsDue(world, spent),
    ],
    accrue,
    progress,
  },
  gear: { traits: gearTraits, view: traitsView, wares, resale: 50, displacedBy: mustStow },
  maps: {
    unit: "yards",
    perSquare: 2,
    bodyOf,
    burning: ({ gear }, name) => looselyNamed(gear, name)?.light,
    walk,
    approaches,
  },
  travel: { terrains: haunts, encounter },
  characterFile,
  adventuring,
});
