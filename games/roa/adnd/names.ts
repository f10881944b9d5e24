import { oneLine } from "../../../src/kit/phrase.ts";
import { outsideBrackets, splitOutsideBrackets } from "./text.ts";

const LONGEST_NAME = 80;

/** A whole line that is a label and its value, whether or not the label is known. */
export const isLabelled = (line: string): boolean =>
  line.length <= 120 && /^ *[^\s:.][^:.\t]{1,30}(?::|\t)\s*\S/.test(line);

/** Whether the statistics follow their name in the same sentence. */
export function isRunIn(lead: string): boolean {
  const lines = lead.split("\n");
  const last = lines.at(-1) ?? "";
  const above = lines.at(-2) ?? "";
  const unknownField = /: +\S.*(?: {2}|\t)$/.test(last.slice(-LONGEST_NAME)) && titlesIn(lead).length > 0;
  return !unknownField && (/\p{L}/u.test(last) || /(?<!data sheet)[:(]$|[)\]]\.$/i.test(above));
}

/** The name in the text before a creature's first label: on the same line, or else a title above. */
export function nameIn(lead: string): string | null {
  const sentence = isRunIn(lead) ? lastSentence(lead.split("\n")) : "";
  return tidyName(lead.trimEnd().endsWith("(") ? subjectOf(sentence) : sentence) || (titlesIn(lead).at(-1) ?? null);
}

/** The lines that look like titles, without the descriptions and credits that may lie between them. */
function titlesIn(lead: string): string[] {
  const lines = lead.split("\n").map(oneLine).filter(Boolean);
  const titles = lines.filter(isTitle);
  // A name typed in lower case or with a full stop is still the name when nothing else could be.
  const candidates = titles.length > 0 ? titles : lines.slice(-1).filter((line) => line.split(" ").length <= 4);
  return candidates.map(tidyName).filter(Boolean);
}

export const isTitle = (line: string): boolean =>
  line.length <= LONGEST_NAME &&
  line.split(" ").length <= 8 &&
  /^[<["(]?(?:\d+\.? )?\p{Lu}/u.test(line) &&
  !/[.!?,;]$|: \S|@|^(?:(?:created|written|submitted) )?by\b|^page \d|^(?:stat(?:istic)?s|data sheet):?$/i.test(line);

function lastSentence(lines: readonly string[]): string {
  // A line that does not start with a capital is the end of a wrapped one.
  let from = lines.length - 1;
  while (from > 0 && lines[from - 1]?.trim() && !/^\s*(?:\d+ )?\p{Lu}/u.test(lines[from] ?? "")) from -= 1;
  const text = oneLine(lines.slice(from).join(" ")).replace(/[ (]+$/, "");
  return splitOutsideBrackets(text, /(?<!\b(?:St|Mr|Mrs|Dr))[.!?;] /g).at(-1) ?? "";
}

const COUNT = String.raw`\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|several`;
const COUNTED = new RegExp(String.raw`^[), ]*(?:and )?(?:${COUNT}) `, "i");
/** Ends just before the last thing that a sentence brings in: `Under the table sleeps a wolf`, `their chief, Grust`. */
const RUN_UP = new RegExp(
  String.raw`^.*(?<!\b(?:of|with))(?: (?:${COUNT}|the|his|her|its|their|named|called)|(?<= [a-z]+),(?= [A-Z])) `,
);
const JOINING_WORDS = /\b(?:of|the|and|in|with|an?)\b/g;

/** In a module's prose, the creature is what the sentence has just mentioned. A name keeps all of its words. */
function subjectOf(sentence: string): string {
  const last = sentence.slice(-3 * LONGEST_NAME);
  const [runUp = ""] = RUN_UP.exec(outsideBrackets(last)) ?? [];
  const isProse =
    / [a-z]{2}/.test(runUp.replace(JOINING_WORDS, "")) && !/^\d+(?:st|nd|rd|th)\b/.test(last.slice(runUp.length));
  if (isProse) return last.slice(runUp.length);
  const uncounted = last.replace(COUNTED, "");
  return /^[a-z]/.test(uncounted) ? uncounted : last;
}

export function tidyName(text: string): string {
  return oneLine(text)
    .slice(-3 * LONGEST_NAME)
    .replace(/\bdata sheet\b|\b(?:has|have) (?:these|the following) stat(?:istic)?s\b/i, "")
    .replace(/\((?:x ?)?\d[\dd+-]*\)|[<>]/g, "")
    .replace(/ \((?:and|or|including) [^()]*\)$/i, "")
    .replace(/, \d+(?:st|nd|rd|th)[- ]level\b.*/i, "")
    .replace(/^[^\p{L}\d]*(?:and )?(?:\d+[.)]? )?(?:\d+(?:d\d+(?:\+\d+)?| ?- ?\d+) )?|[ :.,;([=#-]+$/gu, "")
    .replace(/^([^["]*)[\]"]$/, "$1")
    .replace(/ +/g, " ")
    .slice(0, LONGEST_NAME)
    .trim();
}

/** A name for each column, from the line of headings and the title above it. */
export function columnNames(lead: string, count: number, above: { title?: string; tableTitle?: string }): string[] {
  const lines = lead.split("\n").filter((line) => line.trim() !== "");
  const headings = headingsIn(lines.at(-1) ?? "", count);
  const title =
    (headings ? above.tableTitle : above.title) ?? titlesIn((headings ? lines.slice(0, -1) : lines).join("\n")).at(-1);
  return Array.from({ length: count }, (_, index) => {
    const heading = tidyName(headings?.[index] ?? "");
    if (!heading) return `${title ?? "Unnamed creature"} (${index + 1})`;
    return title && !standsAlone(heading, title) ? `${title.replace(/ ?\(.*/, "")}, ${heading}` : heading;
  });
}

const KIND = /^(?:giant|large|huge|small|normal|common|greater|lesser|male|female|young|adult)$/;

/** The words of a name that say what it is, each cut short so that `Rhino` is like `Rhinoceros`. */
export const stemsOf = (name: string): string[] =>
  (name.toLowerCase().match(/\p{L}{3,}/gu) ?? []).filter((word) => !KIND.test(word)).map((word) => word.slice(0, 5));

/** A column's heading is a whole name if it has a word of the title. */
const standsAlone = (heading: string, title: string): boolean =>
  stemsOf(heading).some((stem) => title.toLowerCase().includes(stem));

function headingsIn(line: string, count: number): string[] | null {
  const cells = line.trim().split(/\s{2,}|\t/);
  if (cells.length === count || cells.length === count + 1) return cells.slice(-count);
  const words = oneLine(line).split(" ");
  const each = words.length / count;
  if (!Number.isInteger(each)) return null;
  return Array.from({ length: count }, (_, index) => words.slice(index * each, (index + 1) * each).join(" "));
}
