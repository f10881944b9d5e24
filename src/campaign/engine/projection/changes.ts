import { type Keyed, without } from "../../../kit/keyed.ts";
import type { View } from "../../../kit/view.ts";

/** One part of a view that is new, different, or gone if it has no value. */
export interface Change {
  readonly section: keyof View;
  readonly key: string;
  readonly value?: unknown;
}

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
export function changesBetween(before: View, after: View): Change[] {
  const changes: Change[] = [];
  for (const section of Object.keys(after) as (keyof View)[]) {
    const [old, parts]: [Keyed<unknown>, Keyed<unknown>] = [before[section], after[section]];
    if (parts === old) continue;
    for (const key in old) if (!Object.hasOwn(parts, key)) changes.push({ section, key });
    for (const key in parts) if (differ(parts[key], old[key])) changes.push({ section, key, value: parts[key] });
  }
  return changes;
}

export const withChanges = (view: View, changes: readonly Change[]): View =>
  changes.reduce<View>(
    (changed, { section, key, value }) => ({
      ...changed,
      [section]: value === undefined ? without<unknown>(changed[section], key) : { ...changed[section], [key]: value },
    }),
    view,
  );
