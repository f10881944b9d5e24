import type { Fields, Step } from "../../documents/adventures/progress.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { nameKey } from "../../kit/spelling.ts";
import type { Decision } from "../engine/decision.ts";

export const setProgress = (decision: Decision, fields: Fields): void =>
  decision.record({ type: "progressed", change: { kind: "set", fields } });

export const mark = (decision: Decision, name: string, on = true): void =>
  decision.record({ type: "progressed", change: { kind: "marked", mark: nameKey(name), on } });

/** Puts steps before the rest, in place of the first `drop` of those. */
export function putSteps(decision: Decision, add: readonly Step[], drop: number | "all" = 0): void {
  const count = drop === "all" ? (decision.state.play.progress?.steps.length ?? 0) : drop;
  if (add.length + count > 0) decision.record({ type: "progressed", change: { kind: "steps", add, drop: count } });
}

export const doneBy = (doer: string | undefined, steps: readonly Step[] = []): Step[] =>
  steps.map((step) => ({ ...step, doer }));

/** The booklet can be edited in play, so any link may be broken. */
export const linked = <Entry extends { readonly name: string }>(entries: readonly Entry[], name: string): Entry =>
  named(entries, name) ?? refuse("not-found", `The adventure has nothing called “${name}”.`);

export function narrate(decision: Decision, text: string, as?: string): void {
  const voice = as === undefined ? "narration" : "character";
  // It is part of play, and would be read again, so a rewind strikes it.
  decision.post({ voice, speaker: as ?? decision.seat.name, text, rolls: [] }, "everyone", { lasting: false });
}
