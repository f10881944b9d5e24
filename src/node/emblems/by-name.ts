import { bareName, kindKey, type PictureKind, stemsOf, type Subject } from "../../kit/pictures/names.ts";
import { folk } from "./words/folk.ts";
import { items } from "./words/items.ts";
import { monsters } from "./words/monsters.ts";
import { people } from "./words/people.ts";
import { spells } from "./words/spells.ts";

/** By icon, phrases with commas between. */
export type Words = Readonly<Record<string, string>>;

/** A game's own whole names. */
export type Names = Partial<Record<PictureKind, Words>>;

/** By phrase, its icon. */
type Vocabulary = ReadonlyMap<string, string>;

const pairsIn = (words: Words) =>
  Object.entries(words).flatMap(([icon, phrases]) => phrases.split(", ").map((phrase) => [phrase, icon] as const));

const vocabularyOf = (words: Words): Vocabulary =>
  new Map(pairsIn(words).map(([phrase, icon]) => [stemsOf(phrase).join(" "), icon]));

const known = {
  monsters: vocabularyOf(monsters),
  people: vocabularyOf(people),
  folk: vocabularyOf(folk),
  items: vocabularyOf(items),
  spells: vocabularyOf(spells),
};

/** Where each kind looks, best first. So a goblin archer is a goblin, and a hero who is a troll archer is an archer. */
const sources: Record<PictureKind, { readonly own: readonly Vocabulary[]; readonly loose: readonly Vocabulary[] }> = {
  creature: { own: [known.monsters, known.people], loose: [known.folk] },
  calling: { own: [known.people, known.monsters], loose: [known.folk] },
  item: { own: [known.items], loose: [known.monsters, known.spells] },
  spell: { own: [known.spells], loose: [known.monsters, known.items] },
};

export const fallbacks: Record<PictureKind, string> = {
  creature: "hooded-figure",
  calling: "cowled",
  item: "knapsack",
  spell: "magic-swirl",
};

const LONGEST_PHRASE = 4;

/** Shorter endings, such as "ring" in "herring", are too often chance. */
const SHORTEST_ENDING = 5;

/** What follows one of these only says more of what came before: a "Potion of flying" is a potion. */
const ASIDE = /(?<=\S)(?:\s(?:of|and|with|in|on|from|for|at)\s|\s*[,(:])/i;

/** The phrases that start before `head`, the best first. A thing is named by its last noun, and a spell by its first word. */
function phrasesIn(stems: readonly string[], head: number, kind: PictureKind): string[] {
  const spans = stems
    .slice(0, head)
    .flatMap((_, from) => Array.from({ length: LONGEST_PHRASE }, (__, more) => ({ from, to: from + more + 1 })))
    .filter(({ to }) => to <= stems.length);
  spans.sort((a, b) =>
    kind === "spell" ? b.to - b.from - (a.to - a.from) || a.from - b.from : b.to - a.to || a.from - b.from,
  );
  return spans.map(({ from, to }) => stems.slice(from, to).join(" "));
}

/** For words that are run together, such as "runesword". */
const endingsOf = (stem: string) =>
  Array.from({ length: Math.max(0, stem.length - SHORTEST_ENDING) }, (_, cut) => stem.slice(cut + 1));

function firstIn(vocabularies: readonly Vocabulary[], phrases: readonly string[]): string | undefined {
  return vocabularies.flatMap((vocabulary) => phrases.flatMap((phrase) => vocabulary.get(phrase) ?? []))[0];
}

/** Chooses icons by name. `inSet` says whether the set has an icon of that name. */
export class Chooser {
  private readonly whole: Vocabulary;
  private readonly inSet: (icon: string) => boolean;

  constructor(ofGames: readonly Names[], inSet: (icon: string) => boolean) {
    const lists = ofGames.flatMap((names) => Object.entries(names) as [PictureKind, Words][]);
    this.whole = new Map(
      lists.flatMap(([kind, words]) => pairsIn(words).map(([name, icon]) => [kindKey({ kind, name }), icon] as const)),
    );
    this.inSet = inSet;
  }

  /** Nothing, if no word of the name is known. */
  iconFor(subject: Subject): string | undefined {
    const { kind } = subject;
    const name = kind === "creature" ? bareName(subject.name) : subject.name;
    const stems = stemsOf(name);
    const head = stemsOf(name.split(ASIDE)[0] ?? "");
    const { own, loose } = sources[kind];
    const [leading, all] = [phrasesIn(stems, head.length, kind), phrasesIn(stems, stems.length, kind)];
    // Someone called Rose Bell is no bell, so only things go by the set's name for their last word.
    const namesakes = [stems.join("-"), ...(kind === "item" ? head.slice(-1) : [])];
    return (
      this.whole.get(kindKey(subject)) ??
      firstIn(own, leading) ??
      firstIn(own, all) ??
      firstIn(loose, all) ??
      namesakes.find(this.inSet) ??
      firstIn(own, stems.toReversed().flatMap(endingsOf))
    );
  }

  /** Every icon that it can choose. */
  get icons(): string[] {
    const vocabularies = [this.whole, ...Object.values(known)];
    return [...new Set([...Object.values(fallbacks), ...vocabularies.flatMap((each) => [...each.values()])])];
  }

  /** The icons that some words stand for, whatever the set calls them. */
  meaning(words: string): string[] {
    const phrase = stemsOf(words).join(" ");
    return Object.values(known).flatMap((vocabulary) => vocabulary.get(phrase) ?? []);
  }
}
