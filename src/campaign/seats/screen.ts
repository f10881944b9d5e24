import { SCREEN } from "../../kit/roles.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { witnessesOf } from "../story/witnesses.ts";
import { openScenes } from "./seating.ts";
import type { Seat } from "./state.ts";

/** Of the party's scenes that every player follows: the one that the Storyteller is looking at, or entered last. */
function sceneForAll(rules: Rules, state: State): string | undefined {
  const { table, play } = state;
  const open = openScenes(play);
  if (open.length === 0) return play.scene;
  const followed = open.filter((scene) => !witnessesOf(rules, state, scene));
  const storyteller = Object.values(table.seats).find(({ role }) => role === "storyteller");
  return [storyteller?.looking ?? "", play.scene].find((scene) => followed.includes(scene)) ?? followed[0];
}

/** The shared screen is a spectator that is not among the table's seats, so nothing can name it, count it or wait for it. */
export const screenAt = (rules: Rules, state: State): Seat => ({
  id: SCREEN,
  name: "Shared screen",
  role: "spectator",
  away: false,
  ownDice: false,
  looking: sceneForAll(rules, state),
});

/** Whoever a token stands for: a seat, or the shared screen. */
export const watcherCalled = (rules: Rules, state: State, id: string): Seat | undefined =>
  id === SCREEN ? screenAt(rules, state) : lookUp(state.table.seats, id);
