import type { AdndCaster } from "../../../games/roa/rules/adnd-magic.ts";
import { oneLine } from "../text.ts";
import { SCHOOL } from "./schools.ts";

/** What a book's heading, such as `Second-Level Priest Spells`, says of the spells under it. */
export interface Section {
  readonly level?: number;
  readonly caster?: AdndCaster;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const CARDINALS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const PRIEST = "priests?|cleric(?:s|al)?|druid(?:s|ic)?|divine|pr|clr";
const WIZARD =
  "wizards?|mages?|magic[- ]?users?|m-?u|illusionists?|arcane|phantasmal(?= [a-z]+(?:/[a-z]+)?, level)|wiz";
const NUMBER = `\\d{1,2}|${[...ORDINALS, ...CARDINALS].join("|")}`;
const CASTER = new RegExp(`\\b(?:(${PRIEST})|${WIZARD})(?![a-z])`, "i");
const LEVEL = new RegExp(
  `\\b(${NUMBER})(?:st|nd|rd|th)?[- ]{0,2}level\\b(?!:? ?\\d)|\\b(?:level|lvl|${PRIEST}|${WIZARD}):? ?(${NUMBER})\\b`,
  "i",
);
const CLASSIFYING = new RegExp(
  `${SCHOOL.source}|\\b(?:${PRIEST}|${WIZARD}|(?:${NUMBER})(?:st|nd|rd|th)?|level|lvl|spells?|reversible|cantrips?|lesser|greater|magic|and|or)(?![a-z])`,
  "gi",
);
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
  return Math.max(ORDINALS.indexOf(written), CARDINALS.indexOf(written)) + 1 || Number(written);
}

/** Whether the words do nothing but classify a spell, as `(Evocation) Reversible` does. */
const classifies = (words: string): boolean =>
  words.length <= LONGEST_LINE && !/\p{L}/u.test(words.replace(CLASSIFYING, ""));

export function sectionIn(line: string): Section | undefined {
  if (!/level|spells/i.test(line) || !classifies(line)) return undefined;
  const [level, caster] = [levelIn(line), casterIn(line)];
  // The levels start again under a new class.
  return caster ? { level, caster } : level === undefined ? undefined : { level };
}

/** The name above a spell's labels, the words that classify it, and where in `lead` they begin. */
export function headingAbove(lead: string, named: boolean): { name: string | null; words: string; start: number } {
  const words: string[] = [];
  let start = lead.length;
  let end = lead.length;
  for (const line of named ? [] : lead.split("\n").slice(-MOST_LINES).reverse()) {
    const text = oneLine(line);
    const from = end - line.length;
    end = from - 1;
    if (text === "") continue;
    if (text.length > LONGEST_LINE) break;
    if (classifies(text)) {
      words.unshift(text);
      start = from;
      continue;
    }
    if (/^(?:(?:created|written) )?by\b|^(?:author|source|reference|rarity)s?:/i.test(text)) continue;
    const title = titleIn(text);
    if (!title) break;
    return { name: title.name, words: [title.rest, ...words].join(" "), start: from };
  }
  return { name: null, words: words.join(" "), start };
}

function titleIn(line: string): { name: string; rest: string } | undefined {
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
