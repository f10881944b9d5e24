import { changedSince } from "../../kit/cast.ts";
import type { Decision } from "../engine/decision.ts";
import type { Event } from "../engine/events.ts";

const MOST_UNFOLDED = 500;

/** These change only the clock, hoards, the modules' slices, and characters who are there already. */
const FOLDABLE = new Set<Event["type"]>([
  "time-passed",
  "time-lived",
  "in-module",
  "sheet-changed",
  "described",
  "keep-set",
  "light-set",
  "condition-set",
  "condition-ended",
  "purse-set",
  "belonging-set",
  "belonging-removed",
]);

/** It changes nothing, and stays on the record. */
const isLoneRoll = (event: Event) => event.type === "rolled" && !event.question;

/** Gives a function to call at each stop of the clock. It replaces a long run of events with one, of where they led. */
export function folding(decision: Decision): () => void {
  const { events } = decision;
  let [from, before] = [events.length, decision.state.play];
  return () => {
    if (events.length - from < MOST_UNFOLDED) return;
    const [run, { play }] = [events.slice(from), decision.state];
    if (!run.every((event) => FOLDABLE.has(event.type) || isLoneRoll(event))) {
      [from, before] = [events.length, play];
      return;
    }
    events.length = from;
    for (const roll of run.filter(isLoneRoll)) from = events.push(roll);
    events.push({
      type: "time-lived",
      time: play.time,
      characters: changedSince(before.characters, play.characters),
      hoards: Object.fromEntries(Object.entries(play.hoards).filter(([id, hoard]) => hoard !== before.hoards[id])),
      modules: play.modules,
    });
  };
}
