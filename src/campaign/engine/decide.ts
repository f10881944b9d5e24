import { DiceError } from "../../dice/index.ts";
import type { Proof } from "../../dice/proof.ts";
import type { Request } from "../../kit/command.ts";
import type { Revision } from "../../kit/entries.ts";
import { lookUp } from "../../kit/keyed.ts";
import { refusal, type Refusal, Refused } from "../../kit/refusal.ts";
import type { Role } from "../../kit/roles.ts";
import { finished, type Steps } from "../../kit/steps.ts";
import { heedWords } from "../booklet/heeding.ts";
import { followTrial } from "../booklet/unfolding.ts";
import { lapseFightVotes } from "../booklet/votes.ts";
import { keepPlaces } from "../booklet/walking-in.ts";
import { seeOffDismissed } from "../characters/arrivals.ts";
import { keepGround } from "../maps/looking.ts";
import { keepDeadlines } from "../questions/deadlines.ts";
import { welcomeBack } from "../questions/moving-on.ts";
import { moduleQuestions } from "../questions/of-modules.ts";
import { followCues, recall } from "../questions/of-posts.ts";
import type { OpenQuestion } from "../questions/open.ts";
import { realmAfterCommand } from "../realm/after-command.ts";
import { addSeat } from "../seats/commands.ts";
import type { Seat } from "../seats/state.ts";
import { type Readings, readingsOf } from "../story/journal.ts";
import { tellUntold } from "../story/untold.ts";
import { feedHungry } from "../time/food.ts";
import { type Circumstances, Decision } from "./decision.ts";
import type { Event } from "./events.ts";
import { evolve } from "./evolve.ts";
import { performing } from "./perform.ts";
import { modulesOf, type Rules } from "./rules.ts";
import { beforeFounding, type State } from "./state.ts";
import { newDecision } from "./turn.ts";
import { worldOf } from "./world.ts";

/** What a command comes to. Nothing is saved or sent yet. */
export interface Decided {
  readonly seat: string;
  readonly state: State;
  readonly events: readonly Event[];
  readonly journal: readonly Readings[];
  readonly revisions: readonly Revision[];
  readonly proof?: Proof;
}

/** A refusal that came after open dice were drawn has `spent`, which must be committed before anyone hears it. */
export type Declined = Refusal & { readonly spent?: Decided };

export const decide = (...given: Parameters<typeof deciding>): Decided | Declined => finished(deciding(...given));

export function* deciding(
  rules: Rules,
  state: State,
  seatId: string,
  request: Request,
  circumstances: Circumstances,
): Steps<Decided | Declined> {
  const seat = lookUp(state.table.seats, seatId);
  if (!seat) return refusal("unauthorized", "This seat is no longer at the table.");
  const decision = newDecision(rules, state, seat, circumstances);
  try {
    if (request.type !== "change-seat") welcomeBack(decision);
    yield* performing(decision, request);
  } catch (error) {
    return decline(decision, error);
  }
  return yield* settling(decision);
}

const newSeat = (id: string, name: string, role: Role): Seat => ({ id, name, role, away: false, ownDice: false });

/** Begins a campaign, with its Storyteller seated. */
export function found(rules: Rules, name: string, circumstances: Circumstances): Decided | Refusal {
  const seat = newSeat(circumstances.newId(), "Storyteller", "storyteller");
  return settle(newDecision(rules, beforeFounding, seat, circumstances), (decision) => {
    decision.record({ type: "founded", name, game: rules.game.id, magic: rules.magic?.id });
    decision.record({ type: "seat-added", seat });
    const scene = { id: decision.newId(), name: "The beginning", text: "", prepared: false };
    decision.record({ type: "scene-set", scene });
    decision.record({ type: "scene-entered", scene: scene.id });
  });
}

/** Seats someone. The caller has checked their invitation. */
export function admit(
  rules: Rules,
  state: State,
  { name, role }: { name: string; role: Role },
  circumstances: Circumstances,
): Decided | Refusal {
  const seat = newSeat(circumstances.newId(), name, role);
  return settle(newDecision(rules, state, seat, circumstances), (decision) => addSeat(decision, seat));
}

function reasonIn(error: unknown): Refusal {
  if (error instanceof Refused) return refusal(error.code, error.message);
  if (error instanceof DiceError) return refusal("bad-roll", error.message);
  throw error;
}

/** A refusal anywhere drops the whole decision, but for its open dice. */
function decline(decision: Decision, error: unknown): Declined {
  const reason = reasonIn(error);
  const closed = decision.proveRefused();
  if (!closed) return reason;
  const seat = decision.seat.id;
  const chained = { type: "chained", seat, chain: closed.chain } as const;
  const events = [chained, { type: "refused", refusal: reason } as const];
  const state = evolve(decision.rules, decision.before, chained);
  return { ...reason, spent: { seat, state, events, journal: [], revisions: [], proof: closed.proof } };
}

/** The modules' questions that a command has closed. */
function answered({ rules, before, state, events }: Decision): OpenQuestion[] {
  const calling = events.some(({ type }) => type === "rewound")
    ? []
    : moduleQuestions(rules, before).filter(({ calls }) => calls);
  const open = calling.length > 0 ? moduleQuestions(rules, state) : [];
  return calling.filter(({ key }) => !open.some((each) => each.key === key));
}

const settle = (...given: Parameters<typeof settling>) => finished(settling(...given));

/** Follows up what a decision has changed, and closes it. */
function* settling(decision: Decision, work?: (decision: Decision) => void): Steps<Decided | Declined> {
  const { rules, before } = decision;
  try {
    work?.(decision);
    followTrial(decision);
    seeOffDismissed(decision);
    for (const module of modulesOf(rules)) {
      module.afterCommand?.(decision.turnOf(module), worldOf(rules, before, module, decision.standpoint));
    }
    realmAfterCommand(decision);
    heedWords(decision);
    feedHungry(decision);
    lapseFightVotes(decision);
    tellUntold(decision);
    keepPlaces(decision);
    keepGround(decision);
    followCues(decision);
    recall(decision, answered(decision));
    keepDeadlines(decision);
  } catch (error) {
    return decline(decision, error);
  }
  const proof = decision.prove();
  const { seat, state, events, tellings, revisions, circumstances } = decision;
  const journal: Readings[] = [];
  for (const telling of tellings) yield journal.push(readingsOf(state, telling, circumstances.now)) / tellings.length;
  return { seat: seat.id, state, events, journal, revisions, proof };
}
