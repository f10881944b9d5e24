import { remembered } from "../../../src/kit/remembered.ts";
import type { RoaCharacter } from "../sheet.ts";

// A fighter's chances are asked for again and again, and wounds, which are most of what changes, do not move them.

const isSame = <Item>(a: readonly Item[], b: readonly Item[], key: (item: Item) => unknown) =>
  a === b || (a.length === b.length && a.every((item, at) => key(item) === key(b[at] ?? item)));

const isAlike = (a: RoaCharacter, b: RoaCharacter): boolean =>
  isSame(a.conditions, b.conditions, ({ name }) => name) &&
  a.light === b.light &&
  a.side === b.side &&
  a.name === b.name &&
  a.calling === b.calling &&
  a.sheet.skills === b.sheet.skills &&
  a.sheet.abilities === b.sheet.abilities &&
  isSame(a.sheet.lasting, b.sheet.lasting, (lasting) => lasting) &&
  a.sheet.curses === b.sheet.curses &&
  a.sheet.armor === b.sheet.armor &&
  a.sheet.drained === b.sheet.drained &&
  a.sheet.kin === b.sheet.kin &&
  a.sheet.manaDead === b.sheet.manaDead;

interface Known {
  readonly character: RoaCharacter;
  readonly results: Map<unknown, unknown>[];
}

/** A forecast takes each fighter through the same few states in every fight. */
const MOST_STATES = 4;

const knownOf = remembered<object, Map<string, Known[]>>(() => new Map());
let functions = 0;
let last: Known | undefined;

function resultsOf(character: RoaCharacter): Known["results"] {
  if (last?.character === character) return last.results;
  const owners = knownOf(character.belongings);
  const states = owners.get(character.id) ?? [];
  const known = states.find((each) => each.character === character || isAlike(each.character, character));
  last = { character, results: known?.results ?? [] };
  if (!known) owners.set(character.id, [...states.slice(0, MOST_STATES - 1), last]);
  return last.results;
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
