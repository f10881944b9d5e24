import type { Adventure } from "../../documents/adventures/format.ts";
import type { Progress, Step } from "../../documents/adventures/progress.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { nameKey } from "../../kit/spelling.ts";
import type { Decision } from "../engine/decision.ts";
import { mark, setProgress } from "./record.ts";
import type { Renaming } from "./state.ts";

// Progress knows the booklet by its names, so it has to follow them when they are edited.

type Entries = readonly { readonly name: string }[];

/** A name that has gone, with a new one in its place in the list, or with just one new one anywhere. */
function renamedAmong(before: Entries = [], after: Entries = []): Renaming[] {
  const gone = before.filter(({ name }) => !named(after, name));
  const come = after.filter(({ name }) => !named(before, name));
  return gone.flatMap((old) => {
    const heir =
      gone.length === 1 && come.length === 1 ? come[0] : come.find((each) => each === after[before.indexOf(old)]);
    return heir ? [{ from: old.name, to: heir.name }] : [];
  });
}

export function renamingsBetween(before: Adventure, after: Adventure): Renaming[] {
  const kinds = ["places", "maps", "people", "encounters", "events", "tables", "endings"] as const;
  const outer = kinds.flatMap((kind) => renamedAmong(before[kind], after[kind]));
  const inner = before.places.flatMap((old) => {
    const place = named(after.places, renamed(outer, old.name));
    return (["obstacles", "traps", "finds"] as const).flatMap((kind) => renamedAmong(old[kind], place?.[kind]));
  });
  return [...outer, ...inner];
}

export const renamed = (renamings: readonly Renaming[], name: string): string =>
  renamings.reduce((now, { from, to }) => (sameName(now, from) ? to : now), name);

function renamedSteps(steps: readonly Step[], rename: (name: string) => string): Step[] {
  return steps.map((step) => {
    if ("name" in step) return { ...step, name: rename(step.name) };
    if (step.do === "try")
      return { ...step, then: renamedSteps(step.then, rename), otherwise: renamedSteps(step.otherwise, rename) };
    if (step.do !== "follow") return step;
    const links = (["go", "meet", "end", "draw"] as const).flatMap((link) => {
      const name = step.consequence[link];
      return name === undefined ? [] : [[link, rename(name)] as const];
    });
    return { ...step, consequence: { ...step.consequence, ...Object.fromEntries(links) } };
  });
}

function renamedProgress(
  { place, from, ending, meeting, tried, steps, trial }: Progress,
  rename: (name: string) => string,
) {
  return {
    place: place && rename(place),
    from: from && rename(from),
    ending: ending && rename(ending),
    meeting: meeting && { ...meeting, name: rename(meeting.name) },
    tried: Object.fromEntries(Object.entries(tried).map(([id, by]) => [id.split("/").map(rename).join("/"), by])),
    steps: renamedSteps(steps, rename),
    trial: trial && {
      ...trial,
      then: renamedSteps(trial.then, rename),
      otherwise: renamedSteps(trial.otherwise, rename),
    },
  };
}

export function followRenamings(decision: Decision, all: readonly Renaming[]): void {
  const { table, play } = decision.state;
  const { progress, scenes } = play;
  const { places = [], maps = [], people = [], encounters = [] } = table.adventure ?? {};
  // An old name may have been given to something new.
  const renamings = all.filter(({ from }) => !named([...places, ...maps, ...people, ...encounters], from));
  if (!progress || renamings.length === 0) return;
  setProgress(
    decision,
    renamedProgress(progress, (name) => renamed(renamings, name)),
  );
  for (const { from } of renamings) {
    const to = renamed(renamings, from);
    if (lookUp(progress.marks, nameKey(from))) mark(decision, to);
    const [scene, taken] = [from, to].map((name) => named(Object.values(decision.state.play.scenes), name));
    if (scene && !taken && named([...places, ...maps], to) && scene.id in scenes)
      decision.record({ type: "scene-set", scene: { ...scene, name: to } });
  }
}
