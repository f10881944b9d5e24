import type { Consequence } from "../../documents/adventures/format.ts";
import type { Step } from "../../documents/adventures/progress.ts";
import { named } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { following, NOTHING } from "./options.ts";
import { doneBy, mark, putSteps, setProgress } from "./record.ts";
import { type Situation, situationIn, situationOf } from "./situation.ts";

// The bookkeeping that needs no Storyteller. It runs until the next step is one that the players would notice.

const MOST_STEPS = 500;

export const checkNotCircling = (count: number): void =>
  count > MOST_STEPS ? refuse("circling", "The adventure goes round in circles here.") : undefined;

function stepsOf({ adventure }: Situation, consequence: Consequence): Step[] {
  const { say, as, tip, rule, give = [], take = [], money = 0, everyone = false, minutes } = consequence;
  const introduction = named(adventure.encounters, consequence.meet ?? "")?.text;
  const steps: (Step | false | undefined)[] = [
    !!say && { do: "read", text: say, as },
    !!tip && { do: "tip", text: tip, rule },
    give.length + take.length + money > 0 && { do: "treasure", give, take, money },
    ...(["harm", "heal"] as const).map(
      (kind) => !!consequence[kind] && { do: kind, dice: consequence[kind], everyone },
    ),
    !!minutes && { do: "pass", minutes },
    !!consequence.draw && { do: "draw", name: consequence.draw },
    ...(["rouse", "rout", "loot"] as const).map((kind) => consequence[kind] && { do: kind }),
    !!introduction && { do: "read", text: introduction },
    ...(["meet", "go", "end"] as const).map((kind) => !!consequence[kind] && { do: kind, name: consequence[kind] }),
  ];
  return steps.filter((step) => !!step);
}

function trapSteps(now: Situation): Step[] {
  const [trap] = now.awaiting(now.place?.traps);
  if (!trap) return [];
  const branches = { then: following(trap.spotted), otherwise: following(trap.sprung) };
  return [
    ...following([{ set: [trap.name] }]),
    {
      do: "try",
      trial: trap.notice ?? (now.isKeyed ? now.rules.game.adventuring?.searching : undefined) ?? {},
      reason: "Something is amiss",
      ...branches,
    },
    { do: "traps" },
  ];
}

/** What a step turns into, or nothing if it is for a Storyteller to take. */
function unfolded(decision: Decision, now: Situation, step: Step): readonly Step[] | undefined {
  switch (step.do) {
    case "follow": {
      const { consequence } = step;
      if (!now.holds(consequence)) return [];
      for (const name of consequence.set ?? []) mark(decision, name);
      for (const name of consequence.clear ?? []) mark(decision, name, false);
      return stepsOf(now, consequence);
    }
    case "note":
      decision.record({ type: "progressed", change: { kind: "tried", option: step.option, by: step.by } });
      return [];
    case "introduce":
      return following(now.awaiting(now.people).map(({ name, text }) => ({ set: [name], say: text })));
    case "find": {
      const finds = now
        .awaiting(now.place?.finds)
        .flatMap(({ name, say, then = [] }) => [{ set: [name], say }, ...then]);
      return following(finds.length > 0 ? finds : [{ say: NOTHING }]);
    }
    case "traps":
      return trapSteps(now);
    case "try":
      return doerOf(now, step) ? undefined : step.otherwise;
    default:
      return undefined;
  }
}

/** Whoever chose it, or for a trap whoever is best at it. */
export const doerOf = (now: Situation, { trial, doer }: Step & { do: "try" }) =>
  now.prospects(trial).find(({ character, whyNot }) => whyNot === undefined && (doer ?? character.id) === character.id);

export function unfold(decision: Decision): void {
  for (let count = 0; ; count++) {
    checkNotCircling(count);
    const now = situationIn(decision);
    const { steps, trial, meeting } = now.progress;
    const [step] = steps;
    const next = step && !trial && !meeting && unfolded(decision, now, step);
    if (!next) return;
    putSteps(decision, doneBy(step.do === "traps" ? undefined : step.doer, next), 1);
  }
}

/** After any command: a roll that the adventure called for may have landed. One that was called off has failed. */
export function followTrial(decision: Decision): void {
  const { rules, state, tellings } = decision;
  const trial = state.play.progress?.trial;
  if (
    !trial ||
    !situationOf(rules, state) ||
    Object.values(state.play.pending).some(({ since }) => since === trial.since)
  )
    return;
  const verdicts = tellings.flatMap((each) =>
    "card" in each && each.origin === trial.since ? (each.card.success ?? []) : [],
  );
  setProgress(decision, { trial: null });
  putSteps(decision, verdicts.at(-1) ? trial.then : trial.otherwise);
  unfold(decision);
}
