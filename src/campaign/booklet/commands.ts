import { z } from "zod";
import { flawsOf } from "../../documents/adventures/check.ts";
import { withOwn } from "../../documents/adventures/read.ts";
import { partyIn } from "../../kit/cast.ts";
import * as field from "../../kit/fields.ts";
import { without } from "../../kit/keyed.ts";
import { refuse } from "../../kit/refusal.ts";
import { DAY, HOUR } from "../../kit/time.ts";
import { command, type Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { libraryOf } from "../library/entries.ts";
import { REALM } from "../realm/state.ts";
import { reunite } from "../scenes/enter.ts";
import { arrive } from "./arriving.ts";
import { cannotJudge, whyNotRun } from "./judging.ts";
import { conclude, results, stage } from "./meetings.ts";
import { optionCalled } from "./options.ts";
import { mark, narrate, putSteps, setProgress } from "./record.ts";
import { bookletCalled } from "./shelf.ts";
import { type Situation, situationIn } from "./situation.ts";
import { takeAllSteps, takeStep } from "./steps.ts";
import { takeOption } from "./taking.ts";
import { unfold } from "./unfolding.ts";
import { optionFor } from "./votes.ts";

/** An adventure happens where the party is, wherever the Storyteller is looking. */
function inPlay(decision: Decision): Situation {
  const now = situationIn(decision);
  if (now.progress.ending !== undefined) refuse("ended", "The adventure is over.");
  decision.scene = now.scene;
  return now;
}

function atRest(decision: Decision): Situation {
  const now = inPlay(decision);
  return now.busy ? refuse("under-way", "Finish the fight or the rolls that are going on first.") : now;
}

const begin = command({
  type: "begin-adventure",
  summary: "Starts a booklet's adventure afresh, with its `settings`, its library and its time of day.",
  by: "storyteller",
  fields: { booklet: field.id.optional(), settings: z.boolean().default(true) },
  decide({ booklet: id, settings }, decision) {
    const { rules, state } = decision;
    const booklet = bookletCalled(state, id);
    const { adventure } = booklet;
    const whyNot = whyNotRun(rules, state, booklet);
    if (whyNot !== undefined) refuse("not-possible", whyNot);
    const { cover, library } = adventure;
    const [flaw] = flawsOf(adventure, { ...rules, content: withOwn(libraryOf(rules, state.table, true), library) });
    if (flaw?.code === "unknown-name") refuse("invalid", `The adventure has a broken link. ${flaw.message}`);
    for (const [key, value] of Object.entries((settings && cover.settings) || {})) {
      if (state.table.settings[key] !== value) perform(decision, { type: "choose-setting", key, value }, "quietly");
    }
    const entries = library.map(({ kind, entry, hidden = true }) => ({ kind, entry, shared: !hidden }));
    if (entries.length > 0 && cover.start !== undefined) perform(decision, { type: "save-entries", entries });
    const seconds = cover.hour === undefined ? 0 : (DAY + cover.hour * HOUR - (state.play.time % DAY)) % DAY;
    // A party that is there already has to hear what the wait did to it.
    const how = partyIn(state.play.characters).length === 0 ? "quietly" : undefined;
    if (seconds > 0) perform(decision, { type: "pass-time", seconds }, how);
    decision.record({ type: "progress-dropped" });
    setProgress(decision, { booklet: booklet.id, began: decision.state.play.time });
    inPlay(decision);
    decision.tell({ style: "heading", title: cover.name, notable: true, facts: [{ kind: "began", name: cover.name }] });
    if (cover.text) narrate(decision, cover.text);
    const notes = cannotJudge(rules, state, booklet).map((text) => ({ text }));
    if (notes.length > 0)
      decision.tell({ icon: "pen", audience: "storyteller", title: "What the computer cannot judge", notes });
  },
});

const choose = command({
  type: "choose-option",
  summary: "Says what this seat wants of the adventure's options, and for a trial who tries. `null` takes that back.",
  by: "player",
  fields: { option: field.text(400).nullable(), character: field.id.optional() },
  decide({ option: id, character }, decision) {
    const now = inPlay(decision);
    const { seat } = decision;
    if (seat.role !== "player") refuse("forbidden", "The Storyteller takes an option, and has no vote.");
    const others = without(now.progress.votes, seat.id);
    if (id === null) {
      setProgress(decision, { votes: others });
      return;
    }
    const option = optionFor(now, seat, id);
    if (!option) refuse("not-found", "That is no longer on offer.");
    if (character !== undefined) decision.played(character);
    const own = ({ id }: { id: string }) =>
      character === undefined ? decision.actor.characters.includes(id) : id === character;
    const doer = option.doers?.find((each) => own(each.character));
    const whyNot = option.whyNot ?? (option.doers && (doer ? doer.whyNot : "None of your characters can try that."));
    if (whyNot !== undefined) refuse("not-possible", whyNot);
    const vote = { option: id, character: (doer?.character ?? now.conscious.find(own))?.id };
    setProgress(decision, { votes: { ...others, [seat.id]: vote } });
  },
});

const take = command({
  type: "take-option",
  summary: "Has the party do one of the adventure's options. `success` settles its trial without a roll.",
  by: "storyteller",
  fields: {
    option: field.text(400),
    character: field.id.optional(),
    seat: field.id.optional().describe("Whose choice it was. They play any hero that it brings."),
    success: z.boolean().optional(),
  },
  decide({ option: id, ...how }, decision) {
    const option = optionCalled(inPlay(decision), id);
    takeOption(decision, option ?? refuse("not-found", "That is no longer on offer."), how);
    unfold(decision);
  },
});

const step = command({
  type: "take-step",
  summary: "Takes the booklet's next step, or will `skip` it. With `all`, it goes on until the players are needed.",
  by: "storyteller",
  fields: { skip: z.boolean().default(false), all: z.boolean().default(false) },
  decide({ skip, all }, decision) {
    if (atRest(decision).settled) refuse("nothing-waits", "The booklet has nothing to play out.");
    if (all) takeAllSteps(decision, skip);
    else takeStep(decision, skip);
  },
});

const turnTo = command({
  type: "turn-to",
  summary: "Moves the party to a `place`, stages an `encounter` or plays an `ending`, whatever the booklet says.",
  by: "storyteller",
  fields: { place: field.name.optional(), encounter: field.name.optional(), ending: field.name.optional() },
  decide({ place, encounter, ending }, decision) {
    atRest(decision);
    if ([place, encounter, ending].filter(Boolean).length !== 1)
      refuse("invalid", "Name a place, an encounter or an ending.");
    if (place !== undefined && situationIn(decision).booklet.id === REALM)
      refuse("not-found", "Choose a hex of the realm, and put the party there.");
    if (place !== undefined) {
      reunite(decision, situationIn(decision).scene);
      arrive(decision, place, undefined);
    }
    if (encounter !== undefined) stage(decision, encounter, undefined);
    if (ending !== undefined) {
      putSteps(decision, [{ do: "end", name: ending }]);
      takeStep(decision);
    }
    unfold(decision);
  },
});

const endEncounter = command({
  type: "end-encounter",
  summary: "Ends the fight, clears its foes away, and goes on by its `result`.",
  by: "storyteller",
  fields: { result: z.enum(results), text: field.prose.optional().describe("Read aloud first.") },
  decide({ result, text }, decision) {
    inPlay(decision);
    if (text) narrate(decision, text);
    conclude(decision, result);
    unfold(decision);
  },
});

const setMark = command({
  type: "set-mark",
  summary: "Sets or clears one of the adventure's marks, for something that the players did in their own way.",
  by: "storyteller",
  fields: { mark: field.name, on: z.boolean().default(true) },
  decide({ mark: name, on }, decision) {
    inPlay(decision);
    mark(decision, name, on);
    decision.tell({
      style: "notice",
      icon: "pen",
      audience: "storyteller",
      title: `${on ? "Marked" : "Cleared"}: ${name}`,
    });
  },
});

export function seatComputer(decision: Decision, seated: boolean, why?: string): void {
  if (seated === (decision.state.table.computer ?? false)) return;
  decision.record({ type: "computer-seated", seated });
  const title = seated ? "The computer takes the Storyteller’s seat" : "The computer leaves the Storyteller’s seat";
  decision.announce({ icon: "person", title });
  if (why !== undefined) decision.announce({ icon: "person", audience: "storyteller", title: why });
}

const seat = command({
  type: "seat-computer",
  summary: "Hands the adventure to the computer, or takes it back.",
  by: "storyteller",
  fields: { seated: z.boolean(), why: field.line(1000).optional() },
  decide({ seated, why }, decision) {
    if (seated) situationIn(decision);
    seatComputer(decision, seated, why);
  },
});

export const adventureCommands = [begin, choose, take, step, turnTo, endEncounter, setMark, seat];
