// English plurals, as far as the names of creatures and things need them.

const ODD: readonly (readonly [one: string, many: string])[] = [
  ["man", "men"],
  ["child", "children"],
  ["mouse", "mice"],
  ["tooth", "teeth"],
  ["goose", "geese"],
  ["fungus", "fungi"],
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
  word.slice(0, -old.length) +
  (word.at(-old.length) === old.charAt(0).toUpperCase() ? fresh.charAt(0).toUpperCase() + fresh.slice(1) : fresh);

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

export const plural = (name: string): string =>
  atHead(name, (word) => {
    const odd = ODD.find(([one]) => word.toLowerCase().endsWith(one));
    if (odd && !/(?:hu|sha)man$/i.test(word)) return ending(word, odd[0], odd[1]);
    if (/(?:folk|sheep|fish|dead)$/i.test(word) || singular(word) !== word) return word;
    return /[^aeiou]y$/i.test(word)
      ? `${word.slice(0, -1)}ies`
      : /(?:s|x|[cs]h)$/i.test(word)
        ? `${word}es`
        : `${word}s`;
  });
