import { singular } from "../../kit/nouns.ts";
import { overlapping, type Span } from "../../kit/styled-text.ts";
import { COUNT, type Count, countOf, ROLLED } from "./counts.ts";
import { keyWords } from "./naming.ts";
import { holds, lengthOf, type Pages } from "./pages.ts";

// Where a text speaks of a creature whose statistics are elsewhere, and how surely it means that one is there.

export interface Mention extends Span, Partial<Count> {
  readonly name: string;
  /** `pointed` sends the reader to its statistics, and `passing` only has the word. */
  readonly how: "pointed" | "counted" | "stressed" | "one" | "passing";
}

const LEAD = new RegExp(
  String.raw`(${COUNT}) +((?:(?!(?:of|and|or|the|in|on|to|with|by|from|feet|foot|ft|[cseg]p)\b)[\p{L}-]+,? +){0,3})$`,
  "iu",
);
const AFTER = new RegExp(String.raw`^ *\((${COUNT})\)`, "iu");
/** In a table, the count may have a column of its own. */
const BESIDE = new RegExp(String.raw`^(?: *\((${ROLLED})\)|[\t ,:]+(${ROLLED}|\d{1,2})(?:( *\t)|\s*$))`, "iu");
const POINTER =
  /^(?: +\p{L}+)? *[([][^)\]]{0,30}\b(?:above|below|appendix|see|stats?|statistics|as (?:in )?(?:room|area|#))/iu;
const ABSENT =
  /\b(?:if|not|no|unless|dead|slain|killed|like|resembl\w+|disguised|(?:statues?|carvings?|paintings?|pictures?|bones|skulls?|corpses?|bod(?:y|ies)|remains|tracks|heads?|relief|those|figurine|idol|mural) of|depict\w*|shaped)\b[^,;]*$/i;
const ONLY_PART =
  /^(?:['’]s|-\p{L}| +(?:skulls?|bones|statues?|corpses?|heads?|skins?|hides?|nest|lair|tracks|droppings|pelts?|teeth|eggs?)\b)/iu;
const ELSEWHERE = /^[^.;]{0,25}\b(?:in|from|of|at) +(?:room|area|#) *#?\w{0,2}\d/i;

/** Finds creatures by their names. */
export class Roll {
  /** By last word. */
  private readonly names = new Map<string, { name: string; words: string[]; loosely: boolean }[]>();

  /** Those of `own` are also known by their last words alone, as a module speaks of its slug. */
  constructor(own: readonly string[], library: readonly string[]) {
    for (const [at, name] of [...own, ...library].entries()) {
      const words = keyWords(name.split(", ").reverse().join(" "));
      const head = words.at(-1) ?? "";
      this.names.set(head, [...(this.names.get(head) ?? []), { name, words, loosely: at < own.length }]);
    }
  }

  get heads(): ReadonlySet<string> {
    return new Set(this.names.keys());
  }

  /** The creature whose name some words end in, and how many of the words that takes. */
  endingOf(words: readonly string[]): { name: string; length: number } | undefined {
    const all = this.names.get(words.at(-1) ?? "") ?? [];
    const whole = all.filter((each) => each.words.join() === words.slice(-each.words.length).join());
    const [best] = whole.sort((a, b) => b.words.length - a.words.length);
    const loose = all.find(({ loosely }) => loosely);
    const chosen = best && (best.loosely || !loose || best.words.length > 1) ? best : loose;
    return chosen && { name: chosen.name, length: chosen === best ? best.words.length : 1 };
  }

  mentionsIn(pages: Pages, passage: Span, isRow = false): Mention[] {
    const quotes = pages.matches(/["“][^"“”]{0,400}["”]/g, passage);
    return pages.sentencesIn(passage).flatMap((sentence) => {
      const words = pages.matches(/\p{L}+/gu, sentence);
      const keys = words.map(({ match }) => singular(match[0].toLowerCase()));
      const found = words.flatMap((word, at) => {
        const ending = this.endingOf(keys.slice(Math.max(0, at - 4), at + 1));
        return ending
          ? [{ name: ending.name, start: words[at + 1 - ending.length]?.start ?? word.start, end: word.end }]
          : [];
      });
      return found
        .filter(
          (each, at) =>
            (found[at + 1]?.start ?? Infinity) > each.start &&
            !overlapping(quotes, each).some((quote) => holds(quote, each)),
        )
        .flatMap((each) => judged(pages, sentence, each, isRow) ?? []);
    });
  }
}

function judged(
  pages: Pages,
  sentence: Span,
  { name, ...span }: Span & { name: string },
  isRow: boolean,
): Mention | undefined {
  const from = Math.max(sentence.start, span.start - 90);
  const before = pages.flat({ start: from, end: span.start });
  const after = pages.flat({ start: span.end, end: Math.min(sentence.end, span.end + 70) });
  const lead = LEAD.exec(before);
  const isMany = singular(pages.words(span)) !== pages.words(span);
  const [, bracketed, beside = bracketed, more] =
    (isRow ? BESIDE.exec(pages.text.slice(span.end, span.end + after.length)) : null) ?? [];
  const printed = lead?.[1] ?? (isMany ? AFTER.exec(after)?.[1] : undefined) ?? beside;
  const mention = {
    name,
    start: lead ? from + lead.index : span.start,
    end: span.end,
    ...(printed !== undefined && countOf(printed)),
    // One number among several columns may as well be an armor class.
    ...(!lead && more !== undefined && /^\d+$/.test(printed ?? "") && { vague: printed }),
  };
  if (POINTER.test(after) && printed !== undefined) return { ...mention, how: "pointed" };
  if (ABSENT.test(before) || ONLY_PART.test(after) || ELSEWHERE.test(after)) return undefined;
  if (printed !== undefined && !/^an?$/i.test(printed)) return { ...mention, how: "counted" };
  if (pages.stressedIn(span).some((each) => lengthOf(each) < 45)) return { ...mention, how: "stressed" };
  if (!isMany && (printed !== undefined || before.trim() === "")) return { ...mention, count: 1, how: "one" };
  return { name, ...span, ...(isMany && { count: 2, vague: pages.words(span) }), how: "passing" };
}
