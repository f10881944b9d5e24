import type { Note } from "../kernel/card.ts";
import { whoSees } from "../kernel/character.ts";
import type { Module, Turn } from "../kernel/module.ts";
import type { Span } from "../kernel/time.ts";
import type { Decision } from "./decision.ts";
import { modulesOf } from "./rules.ts";

/** Jumps from one thing due to the next. At each stop conditions end first, then the game acts, then its magic. */
export function passTime(decision: Decision, span: Span, turns: (module: Module) => Turn): readonly Note[] {
  const modules = modulesOf(decision.rules);
  const end = decision.state.play.time + span.seconds;
  const notes: Note[] = [];
  while (decision.state.play.time < end) {
    const due = [
      ...timedConditions(decision).map(({ until }) => until),
      ...modules.map((module) => module.nextDue?.(turns(module).world) ?? end),
    ];
    const now = decision.state.play.time;
    decision.record({ type: "time-passed", time: due.reduce((a, b) => (b > now ? Math.min(a, b) : a), end) });
    notes.push(...endConditions(decision), ...modules.flatMap((module) => module.due?.(turns(module)) ?? []));
  }
  // Once for the whole span, so that a hidden foe's stops leave no mark on what the party is told.
  return [...notes, ...modules.flatMap((module) => module.accrue?.(turns(module), span) ?? [])];
}

const timedConditions = (decision: Decision) =>
  Object.values(decision.state.play.characters).flatMap((character) =>
    character.conditions.flatMap(({ name, until }) => (until === undefined ? [] : [{ character, name, until }])),
  );

function endConditions(decision: Decision): Note[] {
  const { time, scene } = decision.state.play;
  return timedConditions(decision)
    .filter(({ until }) => until <= time)
    .map(({ character, name }) => {
      decision.record({ type: "condition-ended", character: character.id, name });
      const audience = character.scene === scene ? whoSees(character) : "storyteller";
      return { text: `${character.name} is no longer ${name.toLowerCase()}.`, audience };
    });
}
