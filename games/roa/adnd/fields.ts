import { findLabels, type FoundLabel } from "./labels.ts";
import { hasOpenBracket, outsideBrackets } from "./text.ts";

/** A label with its value. */
export interface LabelledValue extends FoundLabel {
  /** As it stands in the text, with its spacing and line breaks. */
  readonly value: string;
  /** What lies between the previous value and this label: nothing, or prose, or a creature's name. */
  readonly lead: string;
  /** What precedes the value on its line, by which wrapped cells are lined up. */
  readonly margin: string;
}

const LONGEST_VALUE = 600;
const LONGEST_LEAD = 2_000;
const LONGEST_MARGIN = 80;

export function readFields(text: string): LabelledValue[] {
  const labels = findLabels(text);
  let read = 0;
  return labels.map((label, index) => {
    const limit = Math.min(labels[index + 1]?.start ?? Infinity, label.end + LONGEST_VALUE);
    const value = untilPunctuation(wrappedLines(text.slice(label.end, limit)), label);
    const lead = text.slice(Math.max(read, label.start - LONGEST_LEAD), label.start);
    const margin = text.slice(Math.max(0, label.end - LONGEST_MARGIN), label.end);
    read = label.end + value.length;
    return { ...label, value, lead, margin: margin.slice(margin.lastIndexOf("\n") + 1) };
  });
}

/** The first line that says anything, and those that carry it on. */
function wrappedLines(text: string): string {
  const [first = "", ...lines] = text.split("\n");
  let value = first;
  for (const line of lines) {
    if (value.trim() !== "" && !carriesOn(value, line.trim())) break;
    value += `\n${line}`;
  }
  return value;
}

function carriesOn(value: string, line: string): boolean {
  if (line === "") return false;
  if (hasOpenBracket(value) || /(?:[,/+&-]|\b(?:or|and|by|to))$/.test(value.slice(-5))) return line.length > 0;
  const opensEntry = /^\d+[a-z]?[.)]? (?!Hit )[A-Z][a-z]|^[a-z][a-z ]*:/.test(line);
  return !opensEntry && /^(?:[a-z\d(/+&;,-]|\[\d|(?:Nil|None|By|See|Special|HD)\b|(?:Fly|Swim):? \d)/.test(line);
}

/** A value ends with its sentence, or with the bracket around the whole list. In a run-in line a semicolon ends it. */
function untilPunctuation(value: string, { form }: FoundLabel): string {
  const outside = outsideBrackets(value).replace(/\(_*\)/g, (brackets) => "_".repeat(brackets.length));
  const sentence = outside.search(/\)|(?<!\b(?:vs|ft|no|St|Mr))\.(?:\s+[A-Z\d]|[ \t]*(?:\n|$))/);
  const semicolon = form === "abbreviation" || form === "score" ? outside.indexOf(";") : -1;
  return value.slice(0, Math.min(...[sentence, semicolon, value.length].filter((index) => index >= 0)));
}
