import { without, type Keyed } from "../../../kit/keyed.ts";
import type { View } from "../../../kit/view.ts";

/** One part of a view that is new, different, or gone if it has no value. */
export interface Change {
  readonly section: keyof View;
  readonly key: string;
  readonly value?: unknown;
}

const sectionsOf = (view: View) => Object.entries(view) as [keyof View, Keyed<unknown>][];

/** Whether any list near the top has another length, which spares writing out a map's thousands of walls. */
const resized = (a: unknown, b: unknown): boolean =>
  a instanceof Object &&
  b instanceof Object &&
  Object.entries(a).some(([key, list]) => {
    const other = (b as Keyed<unknown>)[key];
    return Array.isArray(list) && Array.isArray(other) && list.length !== other.length;
  });

const differ = (a: unknown, b: unknown) => a !== b && (resized(a, b) || JSON.stringify(a) !== JSON.stringify(b));

/** A part that was not rebuilt is the same object, so most comparisons cost nothing. */
export const changesBetween = (before: View, after: View): Change[] =>
  sectionsOf(after).flatMap(([section, parts]) => {
    if (parts === before[section]) return [];
    const old: Keyed<unknown> = before[section];
    const gone = Object.keys(old).filter((key) => !(key in parts));
    const changed = Object.entries(parts).filter(([key, value]) => differ(value, old[key]));
    return [...gone.map((key) => ({ section, key })), ...changed.map(([key, value]) => ({ section, key, value }))];
  });

export const withChanges = (view: View, changes: readonly Change[]): View =>
  changes.reduce<View>(
    (changed, { section, key, value }) => ({
      ...changed,
      [section]: value === undefined ? without<unknown>(changed[section], key) : { ...changed[section], [key]: value },
    }),
    view,
  );
