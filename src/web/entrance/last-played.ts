import type { Entry, Post } from "../../kit/entries.ts";
import { listed } from "../../kit/phrase.ts";
import type { View } from "../../kit/view.ts";

const LONGEST_LINE = 150;

const DAY_MS = 86_400_000;

/** `today`, `yesterday`, `on Thursday`, `on 3 April` or `on 3 April 2024` */
export function dayText(then: Date, now: Date): string {
  const midnight = (date: Date) => new Date(date).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(now) - midnight(then)) / DAY_MS);
  if (days < 2) return days < 1 ? "today" : "yesterday";
  const year = then.getFullYear() === now.getFullYear() ? undefined : "numeric";
  return `on ${then.toLocaleDateString("en-GB", days < 7 ? { weekday: "long" } : { day: "numeric", month: "long", year })}`;
}

/** A post's last paragraph, with its rolls' totals and without its Markdown. The parser is too heavy for a front page. */
function lastWords({ text, rolls }: Post): string {
  const told = rolls.reduceRight(
    (words, { start, end, total }) => words.slice(0, start) + total + words.slice(end),
    text,
  );
  return (
    told
      .trim()
      .split(/\n\s*\n/)
      .at(-1) ?? ""
  )
    .slice(0, 10 * LONGEST_LINE)
    .replaceAll(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replaceAll(/^ *(?:[>#]+|-) |\[\[|\]\]|[*`]|~~|\b_+|_+\b/gm, "")
    .replaceAll(/\s+/g, " ")
    .trim();
}

/** As many whole sentences as fit, or else as many words. */
function shortened(words: string): string {
  if (words.length <= LONGEST_LINE) return words;
  const start = words.slice(0, LONGEST_LINE);
  return /^.{30,}[.!?][”"]?(?= )/.exec(start)?.[0] ?? `${start.replace(/ \S*$/, "")}…`;
}

/**
 * Where play stands: the last thing narrated, or else who is in the party. Friends may be looking at the front page,
 * so it shows no whisper and nothing prepared, even to a seat that may read them.
 */
export function whereItStands(view: View, narration: readonly Entry[]): string {
  const told = narration
    .flatMap((entry) => (entry.kind === "post" ? [entry] : []))
    .filter(({ only, apart, struck, deleted, recap }) => (!only || apart) && !struck && !deleted && !recap)
    .map(lastWords)
    .findLast((words) => words !== "");
  if (told !== undefined) return shortened(told);
  const heroes = Object.values(view.characters)
    .filter(({ side, follower, hidden, dead }) => side === "party" && !follower && !hidden && !dead)
    .map(({ name }) => name);
  if (heroes.length === 0) return "The table is set, and waits for its heroes.";
  return shortened(`${listed(heroes)} ${heroes.length > 1 ? "are" : "is"} ready to go on.`);
}
