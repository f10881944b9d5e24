import { NUMBER_WORDS } from "../../../../src/kit/nouns.ts";
import { oneLine } from "../../../../src/kit/phrase.ts";
import type { AdndCaster } from "../../rules/adnd-magic.ts";
import { SCHOOL } from "./schools.ts";

/** What a book's heading, such as `Second-Level Priest Spells`, says of the spells under it. */
export interface Section {
  readonly level?: number;
  readonly caster?: AdndCaster;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const CARDINALS = NUMBER_WORDS.slice(0, 10);
const ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
const PRIEST = "priests?|cleric(?:s|al)?|druid(?:s|ic)?|divine|pr|clr";
const WIZARD =
  "wizards?|mages?|magic[- ]?users?|m-?u|illusionists?|arcane|phantasmal(?= [a-z]+(?:/[a-z]+)?, level)|wiz";
const NUMBER = `\\d{1,2}|${[...ORDINALS, ...CARDINALS].join("|")}`;
const CASTER = new RegExp(`\\b(?:(${PRIEST})|${WIZARD})(?![a-z])`, "i");
const LEVEL = new RegExp(
  `\\b(${NUMBER})(?:st|nd|rd|th)?[- ]{0,2}level\\b(?!:? ?\\d)|\\b(?:level|lvl|${PRIEST}|${WIZARD}):? ?(${NUMBER}|(?<=level:? )[ivx]{1,4})\\b`,
  "i",
);
const CLASSIFYING = new RegExp(
  `${SCHOOL.source}|\\b(?:${PRIEST}|${WIZARD}|(?:${NUMBER})(?:st|nd|rd|th)?|level(?: [ivx]{1,4})?|lvl|spells?|reversible|cantrips?|lesser|greater|magic|and|or)(?![a-z])`,
  "gi",
);
/** A credit, or a remark in brackets. */
const ASIDE = /^\([^()]*\)$|^(?:(?:created|written) )?by\b|^(?:author|source|reference|rarity)s?:/i;
const LONGEST_LINE = 120;
const MOST_LINES = 8;

export function casterIn(text: string): AdndCaster | undefined {
  const match = CASTER.exec(text);
  return match ? (match[1] ? "priest" : "wizard") : undefined;
}

export function levelIn(text: string): number | undefined {
  const [, before, after] = LEVEL.exec(text) ?? [];
  const written = (before ?? after)?.toLowerCase();
  if (written === undefined) return undefined;
  return Math.max(...[ORDINALS, CARDINALS, ROMAN].map((words) => words.indexOf(written))) + 1 || Number(written) || 0;
}

/** Whether the words do nothing but classify a spell, as `(Evocation) Reversible` does. */
export const classifies = (words: string): boolean =>
  words.length <= LONGEST_LINE && !/\p{L}/u.test(words.replace(CLASSIFYING, ""));

export function sectionIn(line: string): Section | undefined {
  if (!/level|spells/i.test(line) || !classifies(line)) return undefined;
  const [level, caster] = [levelIn(line), casterIn(line)];
  // The levels start again under a new class.
  return caster ? { level, caster } : level === undefined ? undefined : { level };
}

interface Heading {
  readonly name: string | null;
  /** Lines of some other kind lay between the name and the labels, or nothing looked like a name. */
  readonly doubtful?: boolean;
  readonly words: string;
  readonly start: number;
}

/** The name above a spell's labels, the words that classify it, and where in `lead` they begin. */
export function headingAbove(lead: string, named: boolean, isHeading: (start: number) => boolean): Heading {
  let end = lead.length;
  const lines = (named ? [] : lead.split("\n").slice(-MOST_LINES).reverse()).map((line) => {
    const start = end - line.length;
    end = start - 1;
    return { text: oneLine(line), start };
  });
  // A spell may be named for its school, as Divination is.
  const top = lines.findLastIndex(
    ({ text }, at) => text !== "" && lines.slice(0, at + 1).every((line) => classifies(line.text)),
  );
  const isName = ({ text, start }: (typeof lines)[number], at: number) =>
    at === top &&
    isHeading(start) &&
    /^[\p{L} ]+$/u.test(text) &&
    !sectionIn(text) &&
    !casterIn(text) &&
    !titleIn(
      lines
        .slice(at + 1)
        .find((line) => line.text !== "")
        ?.text.replace(/.*[.!]$/, "") ?? "",
    );
  const first = lines.findIndex((line, at) => isName(line, at) || (!classifies(line.text) && !ASIDE.test(line.text)));
  const under = lines.slice(0, first < 0 ? undefined : first).filter(({ text }) => text !== "" && classifies(text));
  const words = under.map(({ text }) => text).reverse();
  const titles = lines.map(({ text }, at) => (first < 0 || at < first || ASIDE.test(text) ? undefined : titleIn(text)));
  const near = titles[first];
  const at = titles.findIndex((title) => title && !/^\p{Ll}|: /u.test(title.name));
  const [title, line, above] = [titles[at] ?? near, lines[at] ?? lines[first], lines[at + 1]];
  if (!title || !line) return { name: null, words: words.join(" "), start: under.at(-1)?.start ?? lead.length };
  // A narrow column wraps a name in capitals.
  const wrapped =
    above && [title.name, above.text].every((text) => /^[\p{Lu}' -]{2,24}$/u.test(text)) && !classifies(above.text);
  return {
    name: wrapped ? `${above.text} ${title.name}` : title.name,
    doubtful: at !== first && title.rest === "",
    words: [title.rest, ...words].join(" "),
    start: wrapped ? above.start : line.start,
  };
}

function titleIn(line: string): { name: string; rest: string } | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const cut = [...line.matchAll(/[([,:;]| - | (?=level:? ?\d)/gi)].find(({ index, 0: mark }) => {
    const rest = line.slice(index);
    return classifies(rest) || (/[([]/.test(mark) && SCHOOL.test(rest));
  });
  const name = line
    .slice(0, cut?.index)
    .replace(/^\d{1,4}[.)] |^[^\p{L}\d]+/u, "")
    .trim();
  const sentence = /[.?,;]$/.test(name) && name.split(" ").length > 4;
  if (sentence || name === "" || name.split(" ").length > 10) return undefined;
  return { name: name.replace(/[ .:-]+$/, ""), rest: line.slice(cut?.index ?? line.length) };
}
