import type { RoaCharacter } from "../sheet.ts";

// A fighter's chances are asked for again and again, and wounds, which are most of what changes, do not move them.

const isAlike = (a: RoaCharacter, b: RoaCharacter): boolean =>
  a.conditions === b.conditions &&
  a.light === b.light &&
  a.side === b.side &&
  a.name === b.name &&
  a.calling === b.calling &&
  a.sheet.skills === b.sheet.skills &&
  a.sheet.abilities === b.sheet.abilities &&
  a.sheet.lasting === b.sheet.lasting &&
  a.sheet.curses === b.sheet.curses &&
  a.sheet.armor === b.sheet.armor &&
  a.sheet.drained === b.sheet.drained &&
  a.sheet.kin === b.sheet.kin &&
  a.sheet.manaDead === b.sheet.manaDead;

interface Known {
  readonly character: RoaCharacter;
  readonly results: Map<unknown, unknown>[];
}

const byGear = new WeakMap<object, Map<string, Known>>();
let functions = 0;

function resultsOf(character: RoaCharacter): Known["results"] {
  const { id, belongings } = character;
  const owners = byGear.get(belongings) ?? new Map<string, Known>();
  const known = owners.get(id);
  if (known && (known.character === character || isAlike(known.character, character))) return known.results;
  const results: Known["results"] = [];
  byGear.set(belongings, owners.set(id, { character, results }));
  return results;
}

/** Keeps the results of a function that reads only a character's gear and what `isAlike` compares. */
export function steadily<Result, Given = void>(work: (character: RoaCharacter, given: Given) => Result) {
  const place = functions++;
  return (character: RoaCharacter, given: Given): Result => {
    const results = (resultsOf(character)[place] ??= new Map());
    const known = results.get(given) as Result | undefined;
    if (known !== undefined) return known;
    const result = work(character, given);
    results.set(given, result);
    return result;
  };
}
