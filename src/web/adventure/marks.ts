import type { Adventure, Consequence } from "../../documents/adventures/format.ts";
import { happeningsOf } from "../../documents/adventures/walk.ts";
import { nameKey } from "../../kit/spelling.ts";

const happenings = (adventure: Adventure) => Object.values(happeningsOf(adventure)).flat(2);

const once = (names: readonly string[]) => [...new Map(names.map((name) => [nameKey(name), name])).values()];

/** The marks that consequences set, or the things that they give. */
export const namesIn = (adventure: Adventure, field: keyof Pick<Consequence, "set" | "give">): string[] =>
  once(happenings(adventure).flatMap(({ consequences }) => consequences.flatMap(([, each]) => each[field] ?? [])));

/** Also those that are set by entering a place, meeting a person and so on. */
export const allMarks = (adventure: Adventure): string[] =>
  once([...namesIn(adventure, "set"), ...happenings(adventure).flatMap(({ marks }) => marks ?? [])]);
