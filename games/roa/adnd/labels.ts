import { hasOpenBracket } from "./text.ts";
import { ANY_LABEL, isFigure, type Label, labelOf } from "./vocabulary.ts";

/** A label in the text. Its value begins at `end`. */
export interface FoundLabel extends Label {
  readonly start: number;
  readonly end: number;
}

interface Surroundings {
  readonly spelling: string;
  readonly before: string;
  /** What follows the label and its colon. */
  readonly after: string;
  readonly colon: boolean;
}

/** How far to look on each side of a label, which keeps the search linear. */
const REACH = 60;
/** Away from other ability scores, `D 2` is far likelier to be damage. */
const LOWEST_LONE_SCORE = 5;

/** Finds the labels, leaving out the same words where they are prose or part of a value. */
export function findLabels(text: string): FoundLabel[] {
  const found: FoundLabel[] = [];
  for (const match of text.matchAll(ANY_LABEL)) {
    const [spelling] = match;
    const start = match.index;
    const rest = text.slice(start + spelling.length, start + spelling.length + REACH);
    const colon = /^[ \t]*[:=]/.exec(rest)?.[0] ?? "";
    const before = (start < REACH ? "\n" : "") + text.slice(Math.max(0, start - REACH), start);
    const around = { spelling, before, after: rest.slice(colon.length), colon: colon !== "" };
    const previous = found.at(-1);
    const label = spelling === "D" ? damageOrDexterity(around, previous) : labelOf(match);
    if (label.form === "score" && isOtherLetter(around, previous)) continue;
    if (standsAsLabel(label, around) && !isUnit(label, around, previous)) {
      found.push({ ...label, start, end: start + spelling.length + colon.length });
    }
  }
  return found.filter((label, index) => !isAside(text, label, found[index - 1], found[index + 1]));
}

function damageOrDexterity({ after }: Surroundings, previous: Label | undefined): Label {
  const number = Number(/^\s*\d{1,2}(?!\d| ?[-d/+])/.exec(after)?.[0]);
  const isScore = previous?.statistic !== "attacks" && number >= (previous?.form === "score" ? 1 : LOWEST_LONE_SCORE);
  return isScore ? { statistic: "dexterity", form: "score" } : { statistic: "damage", form: "abbreviation" };
}

function standsAsLabel({ statistic, form }: Label, { spelling, before, after, colon }: Surroundings): boolean {
  const lead = before.trimEnd();
  const gap = before.slice(lead.length);
  const inList = /[;,]$/.test(lead);
  const opensLine = gap.includes("\n") || lead === "";
  const setOff = opensLine || inList || gap.length > 1 || gap === "\t" || /[.:([]$/.test(lead);
  const capital = !/^[a-z]/.test(spelling);
  const capitals = spelling === spelling.toUpperCase();
  const numbered = /^\s*[[(]?[-+]?\d/.test(after);

  if (spelling === "D" && statistic === "damage") {
    // Alone it is also a treasure type, and joined to a number a saving throw.
    return colon || /^\s+(?:\d|by\s)|^\d+[-d]\d/.test(after) || (lead.endsWith(";") && /^ [a-z]{5}/.test(after));
  }
  switch (form) {
    case "term":
      return colon || numbered || (capital && (opensLine || inList || gap.includes("\t")));
    case "abbreviation":
      if (spelling === "Int" && setOff) return true;
      if (isFigure(statistic) && numbered) return setOff || capital || statistic === "hitPoints";
      return capital && (colon || inList || (capitals && (numbered || opensLine || (setOff && !isFigure(statistic)))));
    case "word":
      // It may be only the end of a label that is not known, such as `Herd Size:`.
      if (colon) return setOff || (capital && (isFigure(statistic) || !/\n *\p{L}+ $/u.test(before)));
      return setOff && capital && (capitals || inList || !readsAsProse(after));
    case "heading":
      return colon && setOff;
    case "score":
      return capital && (statistic !== "attacks" || capitals) && /^\s*\d{1,2}(?![\dd-])/.test(after);
  }
}

/** Lower case after a word makes it a sentence, unless dice follow soon, as in `Attacks bite (1d3)`. */
const readsAsProse = (after: string): boolean => /^ [a-z]|^[.,;]/.test(after) && !/^(?: [a-z]+){1,2} ?\(\d/.test(after);

/** A lone letter is also a class (`C5`) or a saving throw (`SV D12 W13`), so it needs a space or other scores. */
function isOtherLetter({ spelling, before, after, colon }: Surroundings, previous: Label | undefined): boolean {
  if (spelling.length > 1 || previous?.form === "score") return false;
  return /\b(?:sv|saves?|save as|throws):?\s*$/i.test(before) || (!colon && /^\d/.test(after) && spelling !== "S");
}

/** Whether it names what a number counts, as in `HIT DICE 50 hp 40 hp` and `THAC0: 5 HD: 15`. */
function isUnit({ statistic }: Label, { spelling, before, colon }: Surroundings, previous: Label | undefined): boolean {
  if (!previous || !/\d\+? {0,2}$/.test(before.slice(-4))) return false;
  if (statistic === "hitPoints") return !colon && previous.form !== "abbreviation" && previous.statistic === "hitDice";
  if (statistic !== "hitDice") return false;
  const tabled = ["thac0", "attacks", "damage", "experience"].includes(previous.statistic);
  return tabled && (spelling.length < 5 ? colon || previous.form !== "abbreviation" : !before.endsWith("  "));
}

/** Whether it stands alone in brackets, as in `AC 5 (AC 3 with shield)`. */
function isAside(text: string, label: FoundLabel, previous?: FoundLabel, next?: FoundLabel): boolean {
  const before = text.slice(Math.max(previous?.end ?? 0, label.start - REACH), label.start);
  const after = text.slice(label.end, Math.min(next?.start ?? Infinity, label.end + REACH));
  return label.statistic !== "hitPoints" || previous?.statistic === "hitDice"
    ? hasOpenBracket(before) && /^[^([]*[)\]]/.test(after)
    : false;
}
