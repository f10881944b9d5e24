import type { Rules } from "../rules.ts";
import type { Seat, State } from "../state.ts";
import { waitsOf, wordsFor } from "../waits.ts";
import type { WaitingView } from "./types.ts";

export function waitingView(rules: Rules, state: State, seat: Seat, scene: string): WaitingView {
  const storyteller = seat.role === "storyteller";
  const waits = waitsOf(rules, state);
  const own = waits.filter((wait) => wait.seat.id === seat.id);
  const here = waits.filter((wait) => wait.scene === scene && (storyteller || wait.audience === "everyone"));
  const ownScene = own.find((wait) => wait.scene !== undefined)?.scene;
  return {
    yours: [...new Set(own.map((wait) => wordsFor(state, wait)))],
    yetToAct: [...new Set(here.map((wait) => wait.seat.id))],
    // A deadline for someone else's secret prompt would give that prompt away.
    deadline: state.table.deadlines[ownScene ?? (storyteller || here.length > 0 ? scene : "")]?.at,
  };
}
