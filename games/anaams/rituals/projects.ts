import { sumBy } from "../../../src/kit/arithmetic.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { sameName } from "../../../src/kit/phrase.ts";
import { HOUR } from "../../../src/kit/time.ts";
import { type Caster, poolOf } from "../caster.ts";
import { type Flow, fullAt, NELL, type Store } from "../rules/flow.ts";
import { flowIn } from "../rules/land.ts";
import type { Project } from "../state.ts";
import { casterOf, landAt, type World } from "../types.ts";

/** The nells a day that a caster's items add to a school. */
export const boostOf = ({ items }: Caster, school: string): number =>
  sumBy(items, (item) => (item.kind === "spring" && sameName(item.school ?? school, school) ? item.rate : 0));

/** Those who are at the work: in its scene and on their feet. Helpers do nothing without its caster. */
export function atWork(world: World, caster: string, { scene, helpers }: Project): string[] {
  const present = (id: string) => world.characters[id]?.scene === scene && !world.host.isDown(id);
  return present(caster) ? [caster, ...helpers.filter(present)] : [];
}

export interface Channel extends Store {
  readonly school: string;
  readonly flow: Flow;
  /** Whose recovery goes into the vessel, in place of their pool. */
  readonly fedBy: readonly string[];
}

export function channelsOf(world: World, caster: string, project: Project): Channel[] {
  const workers = atWork(world, caster, project);
  return project.ritual.schools.map(({ school, nells }, index) => {
    const store = { held: project.stored[index] ?? 0, capacity: nells * NELL };
    const fedBy = store.held < store.capacity ? workers.filter((id) => poolOf(casterOf(world, id), school)) : [];
    const boosts = fedBy.map((id) => boostOf(casterOf(world, id), school));
    return { ...store, school, fedBy, flow: flowIn(landAt(world, project.scene), school, boosts) };
  });
}

/** When a complex spell can be cast, if things stay as they are. */
export function readyAt(world: World, caster: string, project: Project): number | undefined {
  const times = channelsOf(world, caster, project).map((channel) => fullAt(channel, channel.flow, world.time));
  const known = times.filter((time) => time !== undefined);
  return known.length < times.length ? undefined : Math.max(project.began + project.ritual.hours * HOUR, ...known);
}

/** The complex spell that a character casts or helps with, and its caster. */
export function projectWith({ state }: World, id: string): readonly [string, Project] | undefined {
  const own = lookUp(state.projects, id);
  return own ? [id, own] : Object.entries(state.projects).find(([, { helpers }]) => helpers.includes(id));
}

export function isChannelling(world: World, id: string, school: string): boolean {
  const work = projectWith(world, id);
  return (
    work !== undefined &&
    channelsOf(world, ...work).some((each) => sameName(each.school, school) && each.fedBy.includes(id))
  );
}
