import type { CharacterView } from "../view.ts";

export const pictureKinds = ["creature", "calling", "item", "spell"] as const;

export type PictureKind = (typeof pictureKinds)[number];

/** What a picture is of. */
export interface Subject {
  readonly kind: PictureKind;
  readonly name: string;
}

/** A name without what tells one of a band from the next: "Goblin 3" and "Goblin B" are both "Goblin". */
export const bareName = (name: string): string => name.trim().replace(/(?<=\S) (#?\d+|([A-Z])\2*)$/, "");

const plurals: readonly [RegExp, string][] = [
  [/^mice$/, "mouse"],
  [/^geese$/, "goose"],
  [/men$/, "man"],
  [/(kni)ves$/, "$1fe"],
  [/(l|ar|ie|oo|oa)ves$/, "$1f"],
  [/(?<=..)ies?$/, "y"],
  [/(ch|sh|ss|[^a]x|hero)es$/, "$1"],
  [/(?<=..[^su]|^ax.)s$/, ""],
];

/** One and many come to the same word, although not always to a real one. */
function stem(word: string): string {
  const rule = plurals.find(([ending]) => ending.test(word));
  return rule ? word.replace(...rule) : word;
}

/** A name's words in lower case, without accents, numbers or plurals. */
export const stemsOf = (name: string): string[] =>
  name
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['’]s\b/g, "")
    .match(/[\p{L}\p{M}]+/gu)
    ?.map(stem) ?? [];

/** What all of a kind share: "Goblins", "goblin" and "Goblin 3" have the same key, and a Guard is one on either side. */
export function kindKey({ kind, name }: Subject): string {
  const living = kind === "creature" || kind === "calling";
  return `${living ? "creature" : kind}/${stemsOf(living ? bareName(name) : name).join(" ") || name.trim()}`;
}

export const characterKey = (id: string): string => `character/${id}`;

/** One of the party goes by their calling. Anyone else goes by the name that players are shown, which tells no more. */
export const subjectOf = ({ name, side, details }: CharacterView): Subject =>
  side === "party" && details?.calling
    ? { kind: "calling", name: details.calling }
    : { kind: "creature", name: bareName(name) };
