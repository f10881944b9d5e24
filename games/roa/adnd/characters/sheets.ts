import { type Labelled, labelReader } from "../labelled.ts";
import { CLASS_NAME, SHORT_CLASS } from "./classes.ts";
import { findScores, type Scores } from "./scores.ts";

const SPELLINGS = {
  other:
    "(?:player|player's) name|non weapon prof(?:iciencie)?s.|nwps?|(?:player|alignment|race|languages|saving throws|saves|experience|movement|notes|background|special abilities|deity|sex|age|skills|damage)(?= :)|al|mv|ml|xp|sz|sa|sd|dmg|#at",
  name: "(?:character |character's )?name",
  armorClass: "armou?r class|a.c.",
  calling: "(?:race ?[/&] ?)?class(?:es)?(?: ?[/&] ?(?:level|kit))?",
  level: "levels?(?= :|\\s\\d)|lvl.",
  hitDice: "hit dice|hd",
  hitPoints: "hit points|hp",
  thac0: "(?:base )?thac[0o]",
  weapons: "weapons? (?:of )?prof(?:iciencies|iciency|s.)|wps?|proficiencies",
  gear: "equipment|gear|possessions|inventory|(?:magic(?:al)? )?items|(?:weapons?|armou?r)(?= :)",
  spells: "spells?(?: known| memori[sz]ed| book)?(?= :)",
  money: "(?:money|wealth|coins|treasure|cash|purse)(?= :)",
};

export type SheetKey = keyof typeof SPELLINGS;

/** One character, still in the text's own words. */
export interface WrittenSheet {
  readonly scores: Scores["values"];
  readonly fields: readonly Labelled<SheetKey>[];
  /** What comes before the first label or score. */
  readonly heading: string;
  /** All that comes before the scores. */
  readonly lead: string;
  /** In a run-in line, what follows them. */
  readonly tail: string;
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const readLabels = labelReader(SPELLINGS);
const LISTS: readonly SheetKey[] = ["weapons", "gear", "spells"];
const LONGEST_HEAD = 1000;
const LONGEST_SHEET = 6000;
/** Above the line that names a class, these are the last of whatever came before. */
const ENDS_ANOTHER = /\.$|^(?:ac|armou?r|hp|hit points|thac0|equipment|gear|money|spells|weapon)\b/i;
const RUN_IN = /\b(?:AC|hp|THAC0) ?-?\d+[^\n;,]{0,30}[;,] ?[A-Za-z#]/;

/** A character is wherever ability scores are, from the heading above them to the next character or paragraph. */
export function findSheets(text: string): WrittenSheet[] {
  const runs = findScores(text);
  const starts = runs.map((run, at) => startOf(text, run, runs[at - 1]));
  return runs.flatMap((run, at) => {
    const start = starts[at] ?? 0;
    const whole = text.slice(start, Math.min(starts[at + 1] ?? Infinity, run.end + LONGEST_SHEET));
    const own = whole.slice(0, lengthOf(whole, run.end - start)).trimEnd();
    const fields = readLabels(own);
    const has = (wanted: SheetKey) => fields.some(({ key }) => key === wanted);
    const lead = own.slice(0, run.start - start);
    // A monster may have scores too.
    if (has("hitDice") && !has("calling") && !namesClass(lead)) return [];
    const heading = own.slice(0, Math.min(fields[0]?.start ?? Infinity, run.start - start));
    const lists = fields.find((field) => field.start >= run.end - start && LISTS.includes(field.key));
    const tail = RUN_IN.test(own) ? own.slice(run.end - start, lists?.start) : "";
    return [{ scores: run.values, fields, heading, lead, tail, text: own.trim(), start, end: start + own.length }];
  });
}

const namesClass = (text: string): boolean => text.search(CLASS_NAME) >= 0 || text.search(SHORT_CLASS) >= 0;

/** At a `Name` label, or else at the paragraph that names a class, or at a title just above that. */
function startOf(text: string, run: Scores, previous?: Scores): number {
  const earlier = previous ? previous.end + Math.max(0, text.slice(previous.end, run.start).indexOf("\n") + 1) : 0;
  const from = Math.max(earlier, run.start - LONGEST_HEAD);
  const before = text.slice(from, run.start);
  const named = [...before.matchAll(/^[ \t]{0,20}(?:character(?:'s)? )?name\b/gim)].at(-1);
  if (named) return from + named.index;
  const lines = before.split("\n");
  const last = lines.length - 1;
  const classed = lines.findLastIndex((line) => namesClass(line));
  let first = classed < 0 ? last : classed;
  const above = () => lines[first - 1]?.trim() ?? "";
  const opens = () =>
    /^[^:;]{2,80}[:(].*\b(?:AC|AL|hp)\b/.test(lines[first] ?? "") &&
    !/^\s*(?:AC|AL|Class|Level|Race)\b/i.test(lines[first] ?? "");
  while (first > 0 && above() !== "" && !ENDS_ANOTHER.test(above()) && !opens()) first -= 1;
  const title = lines[first - 2]?.trim() ?? "";
  if (above() === "" && !opens() && /^\p{Lu}[^.:;\d]{1,40}$/u.test(title) && !/^[^,:(]{2,60},/.test(lines[first] ?? ""))
    first -= 2;
  return from + lines.slice(0, first).reduce((length, line) => length + line.length + 1, 0);
}

/** A run-in line ends with its paragraph, or where another's begins. A sheet runs on. */
function lengthOf(text: string, scoresEnd: number): number {
  if (!RUN_IN.test(text.slice(0, scoresEnd + 200))) return text.length;
  const next = text
    .slice(scoresEnd)
    .search(/\n\n(?!\s{0,20}(?:spells|equipment|weapon|possessions|money))|\n(?=\p{Lu}[^\n:;]{1,80}: ?A[CL]\b)/iu);
  return next < 0 ? text.length : scoresEnd + next;
}
