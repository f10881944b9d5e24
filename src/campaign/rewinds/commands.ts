import type { Audience } from "../../kit/audience.ts";
import { whoKnowsSheet, whoSees } from "../../kit/character.ts";
import { correctionKey } from "../../kit/entries.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { refuse } from "../../kit/refusal.ts";
import { seatComputer } from "../booklet/commands.ts";
import { setProgress } from "../booklet/record.ts";
import { answerForAbsent, unusedRolls } from "../engine/actions.ts";
import { command, type Recalled } from "../engine/decision.ts";
import type { Play } from "../engine/state.ts";
import { EVERYONE } from "../story/journal.ts";
import { rewindTo } from "./rewind.ts";

/** The recalled entry, if it is part of play as play now stands. */
export function standing(recalled: Recalled | undefined): Recalled {
  if (!recalled) refuse("not-found", "There is no such entry in the story.");
  if (recalled.entry.struck) refuse("struck", "That has been undone already.");
  if (recalled.entry.lasting) refuse("lasting", "Posts and news of the table are never undone, so choose a card.");
  return recalled;
}

const correct = command({
  type: "correct",
  summary:
    "Changes the damage or healing on an old card. Health moves by the difference, and all that followed stands.",
  by: "storyteller",
  recalls: "entry",
  fields: { entry: field.id, outcome: field.whole(0, 1000).default(0), amount: field.whole(0, 1_000_000) },
  decide({ outcome: index, amount }, decision) {
    const { entry } = standing(decision.circumstances.recalled);
    const outcome = entry.kind === "card" ? entry.outcomes[index] : undefined;
    if (outcome?.amount === undefined) refuse("not-found", "That card has no such damage or healing to correct.");
    const character =
      lookUp(decision.state.play.characters, outcome.character) ?? refuse("not-found", `${outcome.who} has left play.`);

    decision.scene = character.scene;
    const key = correctionKey(entry.id, index);
    const was = decision.state.play.corrections[key]?.amount ?? outcome.amount;
    if (amount === was) refuse("unchanged", `The ${outcome.kind} is ${was} already.`);
    const audience = whoKnowsSheet(character);
    decision.record({ type: "corrected", key, correction: { amount, audience } });

    const { game } = decision.rules;
    const turn = decision.turnOf(game);
    const harm = outcome.kind === "damage" ? amount - was : was - amount;
    const news =
      game.correct?.(turn, character.id, harm) ??
      (harm > 0 ? turn.host.harm(character.id, harm) : turn.host.heal(character.id, -harm));

    decision.tell({
      icon: "pen",
      audience: entry.only && !entry.apart ? "storyteller" : whoSees(character),
      title: `The Storyteller corrected the ${outcome.kind} to ${character.name}`,
      notes: [{ text: `It was ${was}, and is now ${amount}.`, audience }, ...news],
      rule: "last-word",
    });
  },
});

/** The rolls that a rewind to `earlier` would throw away before they reach a card, each with its scene. */
export const rollsLostTo = (earlier: Play, now: Play) =>
  Object.values(now.pending).flatMap(({ id, answers, scene }) => {
    const since = Object.entries(answers).flatMap(([key, answer]) =>
      earlier.pending[id]?.answers[key] ? [] : [answer],
    );
    return unusedRolls(now, since).map((line) => ({ line, scene }));
  });

const rewind = command({
  type: "rewind",
  summary:
    "Takes play back to before an entry. Seats, new characters and all that was written or drawn stay. What is undone is struck out.",
  by: "storyteller",
  recalls: "play",
  fields: { entry: field.id },
  decide(_, decision) {
    const { entry, before } = standing(decision.circumstances.recalled);
    if (!before) throw new Error("A rewind needs the play that it goes back to.");
    const lost = rollsLostTo(before.play, decision.state.play);
    const inPublic = before.readers.includes(EVERYONE) || lost.some(({ line }) => line.audience === "everyone");
    const rolls = lost.map(({ line, scene }) => {
      const seats = line.audience === "everyone" ? decision.witnesses(scene) : undefined;
      return seats ? { ...line, audience: { seats } } : line;
    });
    const audience: Audience = inPublic ? "everyone" : { seats: before.readers };
    rewindTo(decision, { entry, before });
    decision.announce({ audience, icon: "undo", title: "The Storyteller rewound play", rolls, rule: "last-word" });
    // Or the computer would make the same choice again, the moment that it had its seat back.
    if (decision.state.table.computer && decision.state.play.progress) setProgress(decision, { votes: {} });
    seatComputer(decision, false);
    answerForAbsent(decision);
  },
});

export const mendingCommands = [correct, rewind];
