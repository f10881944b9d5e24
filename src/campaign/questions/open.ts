import type { Audience } from "../../kit/audience.ts";
import type { Question } from "../../kit/question.ts";
import type { Decision } from "../engine/decision.ts";
import type { State } from "../engine/state.ts";
import { playersOf } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";

/** A question, with the seats that it waits on. */
export interface OpenQuestion extends Question<Decision> {
  readonly audience: Audience;
  readonly stage: string;
  readonly seats: readonly Seat[];
  /** No player is asked. If the computer is the Storyteller, `seats` is then empty. */
  readonly forStoryteller: boolean;
}

export const isAtHand = ({ away }: Seat): boolean => !away;

export function opened(
  state: State,
  question: Question<Decision>,
  players: readonly Seat[] = playersOf(state, question.character ?? ""),
): OpenQuestion {
  const { key, audience = "everyone", stage = key } = question;
  const seats = [...new Set(players)].filter(isAtHand);
  if (seats.length > 0) return { ...question, audience, stage, seats, forStoryteller: false };
  const storytellers = Object.values(state.table.seats).filter((seat) => seat.role === "storyteller" && isAtHand(seat));
  return { ...question, audience, stage, seats: state.table.computer ? [] : storytellers, forStoryteller: true };
}
