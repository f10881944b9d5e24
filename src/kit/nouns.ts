import { capitalise } from "./phrase.ts";
// English plurals, as far as the names of creatures and things need them.

const ODD: readonly (readonly [one: string, many: string])[] = [
  ["man", "men"],
  ["child", "children"],
  ["mouse", "mice"],
  ["tooth", "teeth"],
  ["goose", "geese"],
  ["fungus", "fungi"],
  ["homunculus", "homunculi"],
  ["succubus", "succubi"],
  ["larva", "larvae"],
  ["wife", "wives"],
  ["knife", "knives"],
  ["lf", "lves"],
  ["arf", "arves"],
  ["thief", "thieves"],
  ["staff", "staves"],
];
const ENDS_IN_IE = /(?:zomb|pix|nix|brown|faer|gen|kelp|selk|val?kyr)ies$/i;
const ONLY_ONE = /(?:ss|us|is|ops|ous|os|\bgas|\b[ao]men|specimen)$/i;

const ending = (word: string, old: string, fresh: string) =>
  word.slice(0, -old.length) + (word.at(-old.length) === old.charAt(0).toUpperCase() ? capitalise(fresh) : fresh);

/** Changes the word that a name is about: the last, or the one before “of” or “-at-”. */
const atHead = (name: string, change: (word: string) => string) => name.replace(/\p{L}+(?= of |-at-|$)/u, change);

export const singular = (name: string): string =>
  atHead(name, (word) => {
    if (ONLY_ONE.test(word) || word.length < 3) return word;
    const odd = ODD.find(([, many]) => word.toLowerCase().endsWith(many));
    if (odd) return ending(word, odd[1], odd[0]);
    if (/..ies$/i.test(word) && !ENDS_IN_IE.test(word)) return `${word.slice(0, -3)}y`;
    return word.replace(/(?<=ss|[^a]x|[cs]h|ero|uito|pus)es$|s$/i, "");
  });

const UNCHANGED = /(?:folk|sheep|fish|dead|deer|swine|spawn|drow)$/i;
const NO_MAN = /(?:hu|sha|cai|talis)man$/i;
const AFTER_HEAD = /[ -](?:of|at|in|from|with)[ -]|, | \(|$/i;

function pluralWord(word: string): string {
  const odd = ODD.find(([one]) => word.toLowerCase().endsWith(one));
  if (odd && !NO_MAN.test(word)) return ending(word, odd[0], odd[1]);
  if (UNCHANGED.test(word) || singular(word) !== word) return word;
  if (/^ox$/i.test(word)) return `${word}en`;
  if (/^louse$/i.test(word)) return ending(word, "louse", "lice");
  if (/[^aeiou]y$/i.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/i.test(word) ? `${word}es` : `${word}s`;
}

/** `Wolves` for `Wolf`, and `Men-at-arms` for `Man-at-arms`. */
export function plural(name: string): string {
  const end = name.search(AFTER_HEAD);
  return name.slice(0, end).replace(/\p{L}+$/u, pluralWord) + name.slice(end);
}

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** One to twelve. */
export const NUMBER_WORDS: readonly string[] = "one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
