import { setProgress } from "../booklet/record.ts";
import { situationOf } from "../booklet/situation.ts";
import { standingVotes, yetToVote } from "../booklet/votes.ts";
import type { Decision } from "../engine/decision.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { isAtHand, opened, type OpenQuestion } from "./open.ts";

/** New characters that wait for the Storyteller's word, or for their player's changes. */
export const approvalQuestions = (state: State): OpenQuestion[] =>
  Object.entries(state.table.proposals).flatMap(([from, { newcomer, comment }]) => {
    const player = state.table.seats[from];
    if (!player) return [];
    if (comment === undefined) {
      const impartially = { type: "approve-character", seat: from };
      const what = `${newcomer.name} is to be approved`;
      return opened(state, { key: `proposal/${from}`, what, audience: "storyteller", impartially });
    }
    const returned = { key: "returned", what: `${newcomer.name} needs changes`, audience: { seats: [from] } };
    return isAtHand(player) ? opened(state, returned, [player]) : [];
  });

/** With the computer as Storyteller, it is the players' move whenever nothing else is going on. */
export function voteQuestions(rules: Rules, state: State): OpenQuestion[] {
  const now = state.table.computer ? situationOf(rules, state) : undefined;
  if (!now || now.progress.ending !== undefined || now.busy || !now.settled) return [];
  const { place = "", from = "", moves } = now.progress;
  const byDefault = (decision: Decision) => setProgress(decision, { closed: true });
  const question = standingVotes(now).some(({ together }) => together)
    ? { key: `vote/${moves}`, what: "A vote", byDefault }
    : { key: `choice/${from}/${place}`, what: "What to do next" };
  return [opened(state, { ...question, scene: now.scene }, yetToVote(now))];
}

/** Those who wait to be let back into a seat. Where the computer is the Storyteller, the host answers. */
export const knockQuestions = (state: State): OpenQuestion[] =>
  Object.entries(state.table.knocks).flatMap(([id, { seat, allowed }]) => {
    const { name, role } = state.table.seats[seat] ?? {};
    return allowed || role !== "player"
      ? []
      : opened(state, { key: `knock/${id}`, what: `Someone asks for ${name ?? ""}’s seat`, audience: "storyteller" });
  });
