import type { FightRound } from "../../kit/card.ts";
import type { Entry } from "../../kit/entries.ts";

export type CardEntry = Entry & { kind: "card" };

/** The cards of one round of a fight. It stands in the story where the last of them does. */
export interface Round extends FightRound {
  readonly kind: "round";
  /** That of its last card. */
  readonly id: string;
  /** Stays the same as cards are added. */
  readonly key: string;
  readonly cards: readonly CardEntry[];
  readonly struck: boolean;
}

export const titleOf = ({ name = "Round", number }: FightRound): string => `${name} ${number}`;

const isRewind = ({ lasting, icon }: CardEntry) => lasting && icon === "undo";

/** Gathers each round's cards. What was rewound is kept apart from what stands, and from any other try at that round. */
export function inRounds(entries: readonly Entry[]): (Entry | Round)[] {
  const groups = new Map<string, CardEntry[]>();
  const groupOf = new Map<Entry, CardEntry[]>();
  let rewinds = 0;
  for (const entry of entries) {
    if (entry.kind !== "card") continue;
    if (isRewind(entry)) rewinds++;
    if (!entry.round) continue;
    const key = `${entry.round.fight}/${entry.round.number}/${entry.struck ? rewinds : ""}`;
    const cards = groups.get(key) ?? [];
    cards.push(entry);
    groups.set(key, cards);
    groupOf.set(entry, cards);
  }
  return entries.flatMap((entry): (Entry | Round)[] => {
    const cards = groupOf.get(entry);
    // A round in which nothing has happened yet is only its heading.
    if (entry.kind !== "card" || !entry.round || !cards?.some(({ style }) => style !== "heading")) return [entry];
    if (entry !== cards.at(-1)) return [];
    const { id, round, struck = false } = entry;
    return [{ ...round, kind: "round", id, key: struck ? id : `${round.fight}/${round.number}`, cards, struck }];
  });
}

/** The rounds that are not folded: the last, and the one before it until a blow has been struck in the last. */
export function currentRounds(story: readonly (Entry | Round)[]): Round[] {
  const rounds = story.filter((each) => each.kind === "round").filter(({ struck }) => !struck);
  const [last, previous] = rounds.toReversed();
  if (!last) return [];
  return previous?.fight === last.fight && !last.cards.some(({ blows }) => blows) ? [previous, last] : [last];
}
