import { singular } from "../../kit/nouns.ts";
import { capitalise } from "../../kit/phrase.ts";
import type { Span } from "../../kit/styled-text.ts";
import { COUNT, type Count, countOf } from "./counts.ts";
import { lengthOf, type Pages } from "./pages.ts";
import { CLASS_LEVEL, type Statistics } from "./statistics.ts";

// Whose statistics these are. The name may be their label, a heading above them, or somewhere in the sentence.

export interface Naming extends Span, Partial<Count> {
  readonly name: string;
  /** Others that it could be, where the sentence leaves that open. */
  readonly rivals?: readonly Naming[];
  /** It is a label or a heading, and not part of a sentence. */
  readonly apart?: boolean;
}

const wordsOf = (list: string) => new Set(list.split(" "));

/** Words that are no part of a name, and so end one. */
const BETWEEN = wordsOf(
  "a an the this that these those and or but of in on at to by for from with without into under over near behind beside inside within through around as is are was were has have had will can may who which here there it its his her their they he she you if when while not also each all live lives lurk lurks wait waits sit sits stand stands lie lies attack attacks sleep sleeps hide hides nest nests dwell dwells inhabit inhabits occupy occupies protect protects rise rises fly flies swim swims named called known armed led soon enough now then too just",
);
/** What a creature is like just now, and not what it is. */
const MOODS = wordsOf(
  "hungry angry cruel fierce nasty bored drunk drunken sleeping sleepy wandering more other additional vicious ugly fat lazy nervous frightened starving wounded lone single very rather evil filthy hideous savage surly",
);
const KINDS = wordsOf(
  "orc goblin hobgoblin kobold gnoll bugbear ogre troll giant dragon skeleton zombie ghoul wight wraith ghost mummy vampire spider rat bat wolf bear boar snake lizard beetle worm centipede toad frog ooze jelly slime bandit brigand guard soldier warrior priest cultist acolyte wizard witch knight captain chief leader man woman elf dwarf gnome halfling golem demon devil harpy stirge hound dog",
);

export const keyWords = (name: string): string[] => (name.toLowerCase().match(/\p{L}+/gu) ?? []).map(singular);

/** As an index has it: `Rats, giant`. */
const INVERTED =
  /^(\p{L}+), (giant|huge|large|small|great|greater|lesser|dire|cave|wild|black|brown|gr[ae]y|green|red|white|fire|frost|hill|stone)(?= *(?:[(:]|$))/iu;

/** A name as the library would have it: one of them, and no more words than it needs. */
export function tidyName(printed: string, many: boolean): string {
  const [first = ""] = printed
    .replace(INVERTED, (_, kind: string, sort: string) => `${sort} ${kind.toLowerCase()}`)
    .replace(/\([^)]*\)?|\[[^\]]*\]?|[*†#]/g, " ")
    .split(/[,:;.]| [–—-] | (?:in|on|with|at|from|wearing|armed) /);
  const words = first
    .replace(/\b(?:level|lvl)? ?\d.*/i, "")
    .trim()
    .split(/\s+/);
  const start = words.findIndex(
    (word, at) => at === words.length - 1 || !(MOODS.has(word.toLowerCase()) || /^(?:the|an?)$/i.test(word)),
  );
  const name = words.slice(start, start + 5).join(" ");
  const cased = name === name.toUpperCase() ? name.toLowerCase() : name;
  return capitalise(many ? singular(cased) : cased)
    .slice(0, 60)
    .toWellFormed();
}

const LEADING = new RegExp(String.raw`^[-•* ]*(?:(${COUNT}) *x? +)?(.*)$`, "iu");
const TRAILING = new RegExp(String.raw`(?:[(,] *x?| x ?| [-–—] )(${COUNT})(?: *total)?\)?\W*$`, "iu");

/** Reads `6 Orcs`, `Orcs (6)` or `Orcs`. */
export function labelled(pages: Pages, span: Span): Naming | undefined {
  const words = pages
    .words(span)
    .slice(0, 300)
    .replace(/[\s:.,–—-]+$/, "");
  const [, before, rest = ""] = LEADING.exec(words) ?? [];
  const printed = before ?? (TRAILING.exec(rest.split(":", 1).join()) ?? TRAILING.exec(rest))?.[1];
  const count = printed === undefined ? undefined : countOf(printed);
  const name = tidyName(rest, count?.count !== 1);
  return /\p{L}{2}/u.test(name) ? { ...span, ...count, name, apart: true } : undefined;
}

/** The name that starts at an offset in a sentence. */
function nameFrom(pages: Pages, start: number, limit: number): Span | undefined {
  const words = pages.matches(/ *([\p{L}][\p{L}'’-]*),?/guy, { start, end: Math.min(limit, start + 90) });
  let end: number | undefined;
  for (const [at, { match, ...span }] of words.slice(0, 4).entries()) {
    const word = match[1] ?? "";
    const before = words[at - 1]?.match[1] ?? "";
    const isDoing = at > 0 && (/^\p{Ll}{3,}(?<!l)ing$|ly$/u.test(word) || singular(before) !== before);
    if (BETWEEN.has(word.toLowerCase()) || isDoing) break;
    end = span.start + match[0].replace(/,$/, "").length;
    if (match[0].endsWith(",") && !MOODS.has(word.toLowerCase())) break;
  }
  return end === undefined ? undefined : { start, end };
}

const DETERMINED = new RegExp(String.raw`(?:(${COUNT})|\b(?:the|this|these|their|his|her)) +`, "giu");

const FOLLOWING = new RegExp(String.raw`^ *(?:\((${COUNT})\)|[x×–—-] ?(\d{1,3})\b)[ :]*$`, "iu");

/** The count in `orcs (6)` or `orc x6`, where the statistics come next. */
function countAfter(pages: Pages, rest: Span): Count | undefined {
  const [, bracketed, times = bracketed] = FOLLOWING.exec(pages.flat(rest)) ?? [];
  return times === undefined ? undefined : countOf(times);
}

/** Every name in a passage that could be a creature's, with its count if it has one. */
function namesIn(pages: Pages, passage: Span): (Naming & { stressed?: boolean })[] {
  const leads = pages.matches(DETERMINED, passage);
  const counted = (lead: (typeof leads)[number] | undefined) =>
    lead?.match[1] === undefined ? undefined : countOf(lead.match[1]);
  const make = (span: Span, lead?: (typeof leads)[number]) => {
    // Capitals set a name off from the words that describe it.
    const words = pages.words(span).replace(/^(?:\p{Ll}[\p{L}-]*,? )+(?=\p{Lu})/u, "");
    const count = counted(lead) ?? countAfter(pages, { start: span.end, end: passage.end });
    const isCommon = /^\p{Ll}/u.test(words) || KINDS.has(keyWords(words).at(-1) ?? "");
    return {
      start: lead?.start ?? span.start,
      end: span.end,
      ...count,
      name: tidyName(words, count?.count !== 1 && (count !== undefined || isCommon)),
    };
  };
  const stressed = pages
    .stressedIn(passage)
    .filter(
      (span) =>
        span.start >= passage.start &&
        lengthOf(span) < 45 &&
        /\p{L}{3}/u.test(pages.words(span)) &&
        !/^(?:and|or|not|if|but|very|all)\b/.test(pages.words(span)),
    )
    .map((span) => {
      const inner = { start: span.start, end: Math.min(span.end, passage.end) };
      const lead = leads.findLast(
        ({ start, end }) =>
          start <= span.start &&
          /^(?:\p{Ll}+ ){0,2}$/u.test(pages.flat({ start: Math.min(end, span.start), end: span.start })),
      );
      return { ...make({ ...inner, start: Math.max(inner.start, lead?.end ?? 0) }, lead), stressed: true };
    });
  const plain = leads.flatMap((lead) => {
    const span = nameFrom(pages, lead.end, passage.end);
    return span ? [make(span, lead)] : [];
  });
  const proper = pages
    .matches(/\p{Lu}[\p{Ll}'’-]+(?: \p{Lu}[\p{Ll}'’-]+){0,2}/gu, passage)
    .filter(({ match }) => !BETWEEN.has(match[0].toLowerCase()));
  const opening = proper.flatMap(({ start, end }) => [
    make({ start, end }),
    ...[nameFrom(pages, start, passage.end) ?? []].flat().map((span) => make(span)),
  ]);
  const found = [...stressed, ...plain, ...opening];
  // A plural needs no word before it: “the coffins hold ghouls (AC 6”.
  const bare = pages
    .matches(/(?<![\p{L}'’-])(?:giant )?\p{Ll}{3,}(?= *(?:\([\dd+-]{1,7}\) *)?$)/gu, passage)
    .filter(({ match, end }) => singular(match[0]) !== match[0] && !found.some((each) => each.end === end))
    .map(({ start, end }) => make({ start, end }));
  return [...found, ...(stressed.some(({ count }) => count !== undefined) ? [] : bare)].filter(({ name }) =>
    /\p{L}{2}/u.test(name),
  );
}

function inSentence(
  pages: Pages,
  statistics: Statistics,
  from: number,
  known: ReadonlySet<string>,
): Naming | undefined {
  const sentences = pages.sentencesIn({ start: Math.max(from, statistics.start - 500), end: statistics.start });
  const own = sentences.at(-1)?.start ?? from;
  const weigh = (each: Naming & { stressed?: boolean }) => {
    const between = pages
      .words({ start: each.end, end: statistics.start })
      .replace(/\[[^\]]*\]|\([^)]*\)|[,:]|[x×–—-] ?\d+\b/g, "")
      .trim();
    const before = pages.words({ start: Math.max(from, each.start - 20), end: each.start });
    const head = keyWords(each.name).at(-1) ?? "";
    const signs: [boolean, number][] = [
      [each.stressed === true, 7],
      [between === "", 4],
      [KINDS.has(head) || known.has(head), 4],
      [each.count !== undefined, each.count === 1 || each.vague ? 1 : 3],
      [/\b(?:with|in|on|at|out of|\w{3,}ing|under|behind|near|into|from)$/i.test(before), -2],
      [each.start < own, each.stressed ? -1 : -3],
    ];
    return signs.reduce(
      (sum, [holds, weight]) => sum + (holds ? weight : 0),
      lengthOf(each) / 100 - between.length / 60,
    );
  };
  const [best, ...others] = sentences
    .flatMap((sentence) => namesIn(pages, sentence))
    .map((each) => ({ ...each, weight: weigh(each) }))
    .sort((a, b) => b.weight - a.weight);
  if (!best) return undefined;
  const rivals = others.filter(
    (each, at) =>
      (each.end <= best.start || each.start >= best.end) &&
      each.weight > best.weight - 1.5 &&
      others.findIndex(({ end }) => end === each.end) === at,
  );
  // One block may be two creatures', with a figure for each.
  if (/\bHD:? ?\d[\d+-]*, ?\d[\d+-]*[;,]/.test(pages.words(statistics)))
    return { ...best, rivals: others.filter(({ count, end }) => count !== undefined && end <= best.start).slice(0, 2) };
  return { ...best, rivals: rivals.length > 0 || best.weight < 3 ? rivals.slice(0, 2) : undefined };
}

/** A heading or a bold line, which a remark or other labelled lines may part from the statistics. */
function titleAbove(pages: Pages, statistics: Statistics, from: number): Naming | undefined {
  const blocks = pages
    .blocksIn({ start: Math.max(from, statistics.start - 1500), end: statistics.start })
    .slice(-14)
    .reverse();
  const remarks = blocks.filter(
    (block) => !/^[\p{L}% ./]{3,25}:\s*\S/u.test(pages.words(block)) && pages.words(block) !== "",
  );
  const title = remarks.slice(0, 3).find((block, at) => {
    const words = pages.words(block);
    const isBold = (pages.boldAt(block.start)?.end ?? 0) >= block.end - 1;
    return (
      words.length < 60 &&
      (block.kind === "heading" || isBold || (at === 0 && !/[.!?]$/.test(words) && words.split(" ").length < 5))
    );
  });
  return title && labelled(pages, title);
}

/** `from` is where its place's text begins, or the last statistics end. `known` has the last words of the library's names. */
export function namingOf(
  pages: Pages,
  statistics: Statistics,
  from: number,
  known: ReadonlySet<string>,
): Naming | undefined {
  const block = pages.blockAt(statistics.start);
  const lead = pages
    .sentencesIn({ start: Math.max(from, block?.start ?? from, statistics.start - 1500), end: statistics.start })
    .findLast((each) => /\p{L}/u.test(pages.words(each)));
  if (!lead) return titleAbove(pages, statistics, from) ?? inSentence(pages, statistics, from, known);
  const words = pages.words(lead).replace(/\([^)]*\)/g, "");
  const [label = ""] = words.split(/[:,]/);
  const isLabel =
    (!statistics.bracketed || /\(\d/.test(pages.words(lead))) &&
    label.split(" ").length <= 6 &&
    !label.split(" ").some((word, at) => at > 0 && /^(?:is|are|has|have|a|an|here)$/i.test(word)) &&
    (/[:,.–—-]\s*$|^\W*$/.test(words.slice(-2)) || CLASS_LEVEL.test(words) || lead.start === block?.start);
  return (isLabel ? labelled(pages, lead) : undefined) ?? inSentence(pages, statistics, from, known);
}
