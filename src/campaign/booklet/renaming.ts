import type { Adventure } from "../../documents/adventures/format.ts";
import type { Progress, Step } from "../../documents/adventures/progress.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named, sameName } from "../../kit/phrase.ts";
import { nameKey } from "../../kit/spelling.ts";
import type { Decision } from "../engine/decision.ts";
import { changeBoard } from "../maps/boards.ts";
import { mark, setProgress } from "./record.ts";
import { bookletCalled, bookletInPlay } from "./shelf.ts";
import { type Booklet, type Renaming, visitKey } from "./state.ts";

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

/** A place with no id is known to its pin and its visit by name. */
function followPlaces(decision: Decision, { id, levels, adventure }: Booklet, renamings: readonly Renaming[]): void {
  const { maps, visits } = decision.state.play;
  for (const { from } of renamings) {
    const to = renamed(renamings, from);
    if (!named(adventure.places, to)) continue;
    const visit = lookUp(visits, visitKey(id, from));
    if (visit) decision.record({ type: "visited", place: visitKey(id, to), visit });
    for (const { scene } of levels)
      for (const [key, pin] of Object.entries(maps[scene]?.pins ?? {}))
        if (pin.marks?.booklet === id && pin.marks.place === from)
          changeBoard(decision, { kind: "pins", key, value: { ...pin, marks: { ...pin.marks, place: to } } }, scene);
  }
}

export function followRenamings(decision: Decision, id: string, all: readonly Renaming[]): void {
  const booklet = bookletCalled(decision.state, id);
  const { progress, scenes } = decision.state.play;
  const { places, maps, people, encounters } = booklet.adventure;
  // An old name may have been given to something new.
  const renamings = all.filter(({ from }) => !named([...places, ...maps, ...people, ...encounters], from));
  followPlaces(decision, booklet, renamings);
  const levels = booklet.levels.map((level) =>
    level.wandering
      ? { ...level, wandering: { ...level.wandering, table: renamed(all, level.wandering.table) } }
      : level,
  );
  if (JSON.stringify(levels) !== JSON.stringify(booklet.levels))
    decision.record({ type: "levels-set", booklet: id, levels });
  if (!progress || bookletInPlay(decision.state)?.id !== id || renamings.length === 0) return;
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
