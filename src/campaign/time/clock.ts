import { knows, onlooker } from "../../kit/audience.ts";
import type { Note } from "../../kit/card.ts";
import { everyoneIn } from "../../kit/cast.ts";
import { whoSees } from "../../kit/character.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Due, Happening } from "../../kit/module.ts";
import { finished, type Steps } from "../../kit/steps.ts";
import { DAY, type Span } from "../../kit/time.ts";
import { wanderingDue } from "../booklet/wandering.ts";
import type { Decision } from "../engine/decision.ts";
import { modulesOf } from "../engine/rules.ts";
import { openScenes } from "../seats/seating.ts";
import { folding } from "./fold.ts";
import { keepsDue } from "./upkeep.ts";

/** Something due, ready to happen. */
export type Appointment = Omit<Due, "happen"> & { readonly happen: () => readonly Happening[] };

interface Manner {
  readonly unstoppable?: boolean;
  /** Nothing that rolls dice happens. It is only listed. */
  readonly preview?: boolean;
  /** What else falls due, such as a journey's days. */
  readonly also?: () => readonly Appointment[];
}

export interface Passed {
  readonly news: readonly (Note & { readonly time: number })[];
  readonly stopped: boolean;
  readonly unforeseen: readonly string[];
}

/** Jumps from one thing due to the next. At each stop conditions end, then the game acts, its magic, and keep is paid. */
export function* passingTime(decision: Decision, span: Span, manner: Manner = {}): Steps<Passed> {
  const fold = folding(decision);
  const modules = modulesOf(decision.rules);
  const now = () => decision.state.play.time;
  const end = now() + span.seconds;
  const news: Passed["news"][number][] = [];
  const unforeseen = new Set<string>();
  const waiting = Object.keys(decision.state.play.pending).length;
  const agenda = (): Appointment[] => [
    ...conditionsDue(decision),
    ...lightsDue(decision),
    ...modules.flatMap((module) =>
      (module.time?.agenda?.(decision.turnOf(module).world, span.spent) ?? []).map((due) => ({
        ...due,
        happen: () => due.happen(decision.turnOf(module)),
      })),
    ),
    ...keepsDue(decision),
    ...wanderingDue(decision, span),
    ...(manner.also?.() ?? []),
  ];

  let stopped = false;
  while (now() < end && !stopped) {
    const from = now();
    // What a preview has only listed stays due for ever, and must not stop the clock again.
    const upcoming = agenda().filter((due) => due.unforeseen === undefined || !unforeseen.has(due.unforeseen));
    const time = upcoming.reduce((next, due) => (due.time > from ? Math.min(next, due.time) : next), end);
    decision.record({ type: "time-passed", time });
    const stretch = { from, seconds: time - from, spent: span.spent, overnight: span.seconds >= DAY };
    for (const module of modules) module.time?.accrue(decision.turnOf(module), stretch);

    for (const due of upcoming.filter((each) => each.time <= time)) {
      if (manner.preview && due.unforeseen !== undefined) unforeseen.add(due.unforeseen);
      else {
        const happenings = happen(decision, due);
        news.push(...happenings.map(({ text, audience }) => ({ text, audience, time })));
        stopped ||= happenings.some(({ stops }) => stops);
      }
    }
    stopped = !manner.unstoppable && (stopped || Object.keys(decision.state.play.pending).length > waiting);
    fold();
    yield 1 - (end - now()) / span.seconds;
  }
  return { news, stopped: stopped && now() < end, unforeseen: [...unforeseen] };
}

export const passTime = (...given: Parameters<typeof passingTime>): Passed => finished(passingTime(...given));

/** News reaches those who are there. What happens where the party is not does not stop it. */
function happen(decision: Decision, due: Appointment): readonly Happening[] {
  const { play } = decision.state;
  const { scene: here } = decision;
  const scene = lookUp(play.characters, due.character)?.scene;
  if (scene === undefined) return due.happen();
  decision.scene = scene;
  const happenings = due.happen();
  decision.scene = here;
  const witnessed = openScenes(play).includes(scene);
  const seats = decision.witnesses(scene);
  return happenings.map((each) => {
    if (!knows(onlooker, each.audience)) return each;
    if (!witnessed) return { text: each.text, audience: "storyteller" };
    return seats ? { ...each, audience: { seats } } : each;
  });
}

const conditionsDue = (decision: Decision): Appointment[] =>
  everyoneIn(decision.state.play.characters)
    .filter(({ conditions }) => conditions.length > 0)
    .flatMap((character) =>
      character.conditions.flatMap(({ name, until }) => {
        const end = () => {
          decision.record({ type: "condition-ended", character: character.id, name });
          return [{ text: `${character.name} is no longer ${name.toLowerCase()}.`, audience: whoSees(character) }];
        };
        return until === undefined ? [] : [{ time: until, character: character.id, happen: end }];
      }),
    );

const lightsDue = (decision: Decision): Appointment[] =>
  everyoneIn(decision.state.play.characters)
    .filter(({ light }) => light?.until !== undefined)
    .map((carrier) => ({
      time: carrier.light?.until ?? 0,
      character: carrier.id,
      happen() {
        decision.record({ type: "light-set", character: carrier.id });
        return [
          {
            text: `${carrier.name}’s ${carrier.light?.name.toLowerCase() ?? ""} burns out.`,
            audience: whoSees(carrier),
          },
        ];
      },
    }));
