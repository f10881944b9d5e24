import { knows } from "../../kit/audience.ts";
import type { WaitingView } from "../../kit/view.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { viewerAt } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { questionsOf, stageIn, waitsOf, wordsFor } from "./all.ts";

export function waitingView(rules: Rules, state: State, seat: Seat, scene: string): WaitingView {
  const viewer = viewerAt(state, seat);
  const own = waitsOf(rules, state).filter((wait) => wait.seat.id === seat.id);
  const here = questionsOf(rules, state).filter((each) => each.scene === scene && knows(viewer, each.audience));
  const players = here.flatMap(({ seats, forStoryteller }) => (forStoryteller ? [] : seats.map(({ id }) => id)));
  const timed = own.find(({ question }) => question.byDefault)?.question.scene ?? scene;
  // A deadline for someone else's secret prompt would give that prompt away.
  const known = stageIn(rules, state, timed).some(({ audience }) => knows(viewer, audience));
  const storytellersTurn = !viewer.storyteller && !state.table.computer && here.some((each) => each.forStoryteller);
  return {
    yours: [...new Set(own.map((wait) => wordsFor(state, wait)))],
    yetToAct: [...new Set(players)],
    ...(storytellersTurn && { storyteller: true }),
    deadline: known ? state.table.deadlines[timed]?.at : undefined,
  };
}
