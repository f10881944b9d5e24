import { placeCalled, playersName } from "../../documents/adventures/places.ts";
import type { Step } from "../../documents/adventures/progress.ts";
import type { AdventureView, BookletView, OptionView } from "../../kit/adventure-view.ts";
import { moneyText } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import type { Act } from "../../kit/realm/acts.ts";
import { MINUTE, spanText } from "../../kit/time.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { Realm } from "../realm/realm.ts";
import { REALM } from "../realm/state.ts";
import { playersOf } from "../seats/seating.ts";
import type { Seat } from "../seats/state.ts";
import { endingsOf } from "./endings.ts";
import type { Option } from "./option.ts";
import { optionsIn } from "./options.ts";
import { bookletAtHand, bookletInPlay } from "./shelf.ts";
import { type Situation, situationOf } from "./situation.ts";
import { optionFor, optionsFor, standingVotes } from "./votes.ts";

const ACTS: Readonly<Record<Act["is"], string>> = {
  "set-out": "Set out",
  march: "Travel on",
  arrive: "Arrive",
  enter: "Go in",
  camp: "Make camp",
  stay: "Pass the time",
  "take-job": "Give the job",
  "drop-job": "Take the job back",
  "finish-job": "Finish the job",
  fight: "Begin the fight",
  "fight-job": "Begin the fight",
  say: "Tell what comes of it",
  talk: "Answer them",
  "ask-around": "Tell the rumours",
  clue: "Give the clue",
  remedy: "End the trouble",
  heal: "See to the wounds",
  study: "Begin the lessons",
  "learn-spell": "Teach the spell",
  hire: "Bring the hireling",
  "pay-off": "Pay the hireling off",
  "sell-spoils": "Buy the spoils",
};

function wordsFor(step: Step, { adventure, booklet }: Situation): NonNullable<BookletView["next"]> {
  switch (step.do) {
    case "read":
      return { label: step.as === undefined ? "Read aloud" : `Speak as ${step.as}`, text: step.text };
    case "tip":
      return { label: "Show the tip", text: step.text };
    case "treasure": {
      const lines = [...step.give, ...(step.money > 0 ? [moneyText(step.money)] : [])];
      return {
        label: "Change the party’s things",
        text: listed([...lines, ...step.take.map((name) => `take ${name}`)]),
      };
    }
    case "harm":
    case "heal":
      return { label: `${step.do === "harm" ? "Harm" : "Heal"}${step.everyone ? " everyone" : ""} by ${step.dice}` };
    case "pass":
      return { label: `Pass ${spanText(step.minutes * MINUTE)}` };
    case "draw":
      return { label: `Roll on ${step.name}` };
    case "meet":
      return { label: `Stage ${step.name}`, encounter: step.name };
    case "realm":
      return { label: ACTS[step.act.is] };
    case "go":
      return {
        label: booklet.id === REALM ? ACTS.arrive : `Arrive at ${placeCalled(adventure, step.name)?.name ?? step.name}`,
      };
    case "end":
      return { label: `End with ${step.name}` };
    case "rouse":
      return { label: "Meet whoever is here" };
    case "loot":
      return { label: "Give the treasure" };
    case "fog":
      return { label: "Lift the fog" };
    case "try":
      return { label: `Call for ${step.trial.roll ?? step.trial.spell ?? "the roll"}`, text: step.reason };
    default:
      return { label: "Go on" };
  }
}

function nextIn(now: Situation): BookletView["next"] {
  const { progress, dueEvent } = now;
  if (now.busy || now.settled || progress.ending !== undefined) return undefined;
  if (progress.steps[0]) return wordsFor(progress.steps[0], now);
  if (now.conscious.length === 0) return { label: "The party is down" };
  return { label: dueEvent ? `It is time for ${dueEvent.name}` : "Go on" };
}

function optionView(now: Situation, seat: Seat, option: Option): OptionView {
  const { id, kind, group, label, text, together, whyNot, doers } = option;
  const isOwn = (character: string) => seat.role === "storyteller" || playersOf(now.state, character).includes(seat);
  return {
    id,
    kind,
    group,
    label,
    text,
    together,
    whyNot,
    means: doers?.[0]?.means,
    doers: doers?.map(({ character: { id, name }, text, whyNot }) => ({ id, name, text, whyNot, played: isOwn(id) })),
    votes: standingVotes(now).flatMap((vote) => (vote.option === id ? [vote.seat] : [])),
    doer: standingVotes(now).find((vote) => vote.option === id)?.character,
  };
}

const unlisted = (now: Situation, seat: Seat): Option[] =>
  [...new Set(standingVotes(now).map(({ option }) => option))].flatMap((id) =>
    optionsIn(now).some((each) => each.id === id) ? [] : (optionFor(now, seat, id) ?? []),
  );

export function adventureView(rules: Rules, state: State, seat: Seat): AdventureView {
  const { computer = false } = state.table;
  const atHand = seat.role === "storyteller" ? (bookletInPlay(state) ?? bookletAtHand(state)) : undefined;
  const now = situationOf(rules, state);
  const { place, marks = {}, meeting, ending, began } = now?.progress ?? {};
  const next = now && nextIn(now);
  const booklet = { marks: Object.keys(marks), encounter: meeting?.name, began, next };
  return {
    ...(atHand && {
      booklet: { id: atHand.id, name: atHand.adventure.cover.name, edition: atHand.edition, ...booklet },
    }),
    ...(now && {
      play: {
        name: now.adventure.cover.name,
        computer,
        place:
          now.booklet.id === REALM && now.place
            ? new Realm(now).nameAt(state.play.life?.hex ?? "")
            : now.place
              ? playersName(now.place)
              : place,
        ending:
          ending === undefined
            ? undefined
            : { name: ending, won: named(endingsOf(now.adventure), ending)?.won ?? false },
        // A journey that somebody has voted for is listed, so that the others can join them.
        options: [...optionsFor(now, seat), ...unlisted(now, seat)].map((option) => optionView(now, seat, option)),
      },
    }),
  };
}
