import { fingerprint } from "../kit/fingerprint.ts";
import { NUMBER_WORDS, plural, withArticle } from "../kit/nouns.ts";
import { capitalise } from "../kit/phrase.ts";
import type { Denizen, Lore } from "../kit/realm/lore.ts";
import { remembered } from "../kit/remembered.ts";
import type { Chance } from "./chance.ts";

export type Slots = Readonly<Record<string, string | undefined>>;
/** A topic of the packs' `words`, or the lines themselves. */
export type Lines = string | readonly string[];

const byTopic = remembered((words: Lore["words"]) => {
  const topics = new Map<string, string[]>();
  for (const { name, topic = name, lines } of words) topics.set(topic, [...(topics.get(topic) ?? []), ...lines]);
  return topics;
});

export const midSentence = (name: string): string => name.replace(/^The /, "the ");

/** Fills a line's slots. What begins a sentence gets its capital, “a {thing}” gets its n, and “the {foes}” only one article. */
export const filled = (line: string, slots: Slots): string =>
  line.replace(/(\b[Aa] |\b[Tt]he )?\{(\w+)\}/g, (_, article: string | undefined, slot: string, at: number) => {
    const value = Object.hasOwn(slots, slot) ? (slots[slot] ?? "") : "";
    if (article?.endsWith("he ")) return article + value.replace(/^(?:an?|[Tt]he) /, "");
    if (article !== undefined) return article.charAt(0) + withArticle(value).slice(1);
    const opens = /(?:^|[.!?] )["“]?$/.test(line.slice(0, at));
    return opens ? capitalise(value) : midSentence(value);
  });

export const inWords = (count: number): string => (count === 0 ? "no" : (NUMBER_WORDS[count - 1] ?? String(count)));

/** `three goblins`, `an ogre`, or with no count `goblins`. */
export function foesText(name: string, count?: number): string {
  const kind = name.toLowerCase();
  return count === 1
    ? withArticle(kind)
    : [count === undefined ? undefined : inWords(count), plural(kind)].filter(Boolean).join(" ");
}

/** Who lives somewhere: `goblins`, or `an ogre` of a kind that goes alone. */
export const denizensText = ({ name, band }: Pick<Denizen, "name" | "band">): string =>
  foesText(name, band === 1 ? 1 : undefined);

/** `the goblins`, or `the ogre`. */
export const theFoes = (name: string, count: number | undefined): string =>
  `the ${count === 1 ? name.toLowerCase() : foesText(name)}`;

/** A line may come again once so many others have been told. Otherwise a second year would pass in silence. */
const FORGOTTEN = 300;

/** Picks lines, and says less rather than repeat itself. */
export class Voice {
  /** What it has said since it was made. */
  readonly fresh: number[] = [];
  private readonly topics: ReadonlyMap<string, readonly string[]>;
  private readonly chance: Chance;
  /** By a line's fingerprint: how lately it was said. */
  private readonly said: Map<number, number>;

  constructor({ words }: Lore, chance: Chance, said: readonly number[] = []) {
    this.topics = byTopic(words);
    this.chance = chance;
    this.said = new Map(said.map((line, at) => [line, at]));
  }

  linesOf(lines: Lines): readonly string[] {
    return typeof lines === "string" ? (this.topics.get(lines) ?? []) : lines;
  }

  /** The lines that have never been told, or failing those the ones that are long forgotten. */
  unsaid(lines: Lines): string[] {
    const toldBefore = (time: number) =>
      this.linesOf(lines).filter((line) => (this.said.get(fingerprint(line)) ?? -1) < time);
    const never = toldBefore(0);
    return never.length > 0 ? never : toldBefore(this.said.size - FORGOTTEN);
  }

  /** Something new, or else nothing. */
  may(lines: Lines, slots: Slots = {}): string {
    const unsaid = this.unsaid(lines);
    return unsaid.length === 0 ? "" : this.use(this.chance.pick(unsaid, "words"), slots);
  }

  /** Something new, or else what was said longest ago. */
  must(lines: Lines, slots: Slots = {}): string {
    const age = (line: string) => this.said.get(fingerprint(line)) ?? 0;
    const fresh = this.may(lines, slots);
    const [oldest] = fresh === "" ? this.linesOf(lines).toSorted((a, b) => age(a) - age(b)) : [];
    return oldest === undefined ? fresh : this.use(oldest, slots);
  }

  /** For a name, which is not remembered. */
  any(lines: Lines, slots: Slots = {}): string {
    return filled(
      this.chance.pick(this.linesOf(lines), typeof lines === "string" ? `words for “${lines}”` : "words"),
      slots,
    );
  }

  private use(line: string, slots: Slots): string {
    this.fresh.push(fingerprint(line));
    this.said.set(fingerprint(line), 1_000_000 + this.fresh.length);
    return filled(line, slots);
  }
}
