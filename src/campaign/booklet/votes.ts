import type { Vote } from "../../documents/adventures/progress.ts";
import type { Decision } from "../engine/decision.ts";
import { roundIn } from "../engine/world.ts";
import { playersOf } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { follows } from "../story/witnesses.ts";
import type { Option } from "./option.ts";
import { FIGHT_ON, optionCalled, optionsIn, RETREAT } from "./options.ts";
import { setProgress } from "./record.ts";
import { type Situation, situationOf } from "./situation.ts";

export interface Agreed extends Vote {
  readonly seat: string;
}

const hasLivingCharacter = ({ party, rules, state }: Situation, seat: Seat) =>
  party.some((each) => !rules.game.glance(each).dead && playersOf(state, each.id).includes(seat));

/** What one seat is offered. The options tell what is in the scene, so they are for those who follow it. */
export function optionsFor(now: Situation, seat: Seat): Option[] {
  if (seat.role !== "storyteller" && !follows(now.rules, now.state, seat.id, now.scene)) return [];
  return optionsIn(now).filter(
    ({ kind }) => kind !== "hero" || !now.place || (seat.role === "player" && !hasLivingCharacter(now, seat)),
  );
}

/** One that a seat may choose, though it may not be listed. */
export function optionFor(now: Situation, seat: Seat, id: string): Option | undefined {
  const [offered, option] = [optionsFor(now, seat), optionCalled(now, id)];
  return option && (offered.includes(option) || (offered.length > 0 && !optionsIn(now).includes(option)))
    ? option
    : undefined;
}

/** Those that can still be done, in the order given. */
export function standingVotes(now: Situation): (Agreed & { readonly together: boolean })[] {
  return Object.entries(now.progress.votes).flatMap(([seat, vote]) => {
    const option = optionCalled(now, vote.option);
    return option && option.whyNot === undefined && seat in now.state.table.seats
      ? [{ ...vote, seat, together: option.together }]
      : [];
  });
}

/** After any command: a vote to fight on or to run was for one round, whoever has ended it. */
export function lapseFightVotes(decision: Decision): void {
  const { rules, before, state } = decision;
  const { votes = {} } = state.play.progress ?? {};
  const others = Object.entries(votes).filter(([, { option }]) => option !== FIGHT_ON && option !== RETREAT);
  if (others.length === Object.keys(votes).length || votes !== before.play.progress?.votes) return;
  const scene = situationOf(rules, state)?.scene ?? state.play.scene;
  if (roundIn(rules, before, scene)?.number !== roundIn(rules, state, scene)?.number)
    setProgress(decision, { votes: Object.fromEntries(others) });
}

export const yetToVote = (now: Situation): Seat[] =>
  now.voters.filter(({ id }) => !standingVotes(now).some(({ seat }) => seat === id));

/** What the players have settled on, if anything. */
export function agreed(now: Situation): Agreed | undefined {
  if (Object.keys(now.progress.votes).length === 0) return undefined;
  const votes = standingVotes(now).filter(({ option }) => option !== FIGHT_ON);
  const own = votes.find(({ together }) => !together);
  if (own) return own;
  const count = ({ option }: Vote) => standingVotes(now).filter((each) => each.option === option).length;
  const [leader] = standingVotes(now).sort((a, b) => count(b) - count(a));
  if (!leader || leader.option === FIGHT_ON) return undefined;
  const final = now.progress.closed === true || yetToVote(now).length === 0;
  return final || 2 * count(leader) > now.voters.length ? leader : undefined;
}
