import { bookletEvolvers } from "../booklet/events.ts";
import { characterEvolvers } from "../characters/events.ts";
import { inventoryEvolvers } from "../inventory/events.ts";
import { libraryEvolvers } from "../library/events.ts";
import { mapEvolvers } from "../maps/events.ts";
import { notebookEvolvers } from "../notebook/events.ts";
import { pictureEvolvers } from "../pictures/events.ts";
import { questionEvolvers } from "../questions/events.ts";
import { realmEvolvers } from "../realm/events.ts";
import { correctionEvolvers } from "../rewinds/events.ts";
import { rollEvolvers } from "../rolls/events.ts";
import { sceneEvolvers } from "../scenes/events.ts";
import { seatEvolvers } from "../seats/events.ts";
import { settingsEvolvers } from "../settings/events.ts";
import { storyEvolvers } from "../story/events.ts";
import { timeEvolvers } from "../time/events.ts";
import type { Recorded } from "./events.ts";
import { moduleCalled, type Rules } from "./rules.ts";
import type { Evolved, Evolvers, State } from "./state.ts";

const evolvers: Evolvers<Recorded> = {
  ...settingsEvolvers,
  ...seatEvolvers,
  ...notebookEvolvers,
  ...libraryEvolvers,
  ...pictureEvolvers,
  ...characterEvolvers,
  ...inventoryEvolvers,
  ...questionEvolvers,
  ...rollEvolvers,
  ...storyEvolvers,
  ...timeEvolvers,
  ...bookletEvolvers,
  ...realmEvolvers,
  ...sceneEvolvers,
  ...mapEvolvers,
  ...correctionEvolvers,

  "in-module"({ play: { modules } }, { module: id, event }, rules) {
    const module = moduleCalled(rules, id);
    return { play: { modules: { ...modules, [id]: module.evolve(modules[id] ?? module.initial, event) } } };
  },
};

/** Records one outcome. No rules, no dice, no clock. */
export function evolve(rules: Rules, state: State, event: Recorded): State {
  const evolver = evolvers[event.type] as (state: State, event: Recorded, rules: Rules) => Evolved;
  const { table, play } = evolver(state, event, rules);
  return {
    version: state.version,
    table: table ? { ...state.table, ...table } : state.table,
    play: play ? Object.assign({ ...state.play }, play) : state.play,
  };
}
