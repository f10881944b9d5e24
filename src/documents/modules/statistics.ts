import type { Span } from "../../kit/styled-text.ts";
import type { Pages } from "./pages.ts";

// Where statistics stand in a text. What they mean is for each game's importer to say.

export interface Statistics extends Span {
  readonly bracketed: boolean;
}

const VALUE = String.raw`(?=\.?:?\s{0,3}[-–−(]?[\d½¼]|\.?: )`;
const kinds = {
  armor: String.raw`(?:AC|Armou?r [Cc]lass|ARMOU?R CLASS)(?:${VALUE}|(?= (?:as |none|unarm|leather|chain|plate|scale|shield|hide)))`,
  dice: String.raw`(?:HD|Hit [Dd]ice|HIT DICE)${VALUE}|[\d½]{1,2}(?:[+-]\d)?\*{0,3} ?HD\b`,
  other: String.raw`(?:# ?A[Tt][Tt]?[Kk]?s?|[Hh][Pp]|Hit Points|THAC[0O]|Thac0|M[VvLl]|M[Oo][Vv][Ee]?(?:ment|MENT)?|Morale|MORALE|A[Tt][TtKk]{0,2}|(?:No\. of |NO\. OF )?(?:Attacks?|ATTACKS?)|D(?:[Aa][Mm]|[Mm][Gg]|amage|AMAGE)?|S[Vv]|Saves?(?: As)?|XP|AB|Speed|Level|Lvl|No\. Appearing)${VALUE}|Init:? [+–−-]?\d|Act \d?d\d|(?:AL|SA|SD|SZ|MR|S[Vv]|Dam|Dmg|Att|Atk)\b|(?:Alignment|Special(?: \w+)?|Treasure Type|Size|SPECIAL \w+):`,
};
const LABEL = new RegExp(String.raw`(?<![\p{L}\d#])(?:(${kinds.armor})|(${kinds.dice})|${kinds.other})`, "gu");
export const CLASS_LEVEL =
  /\b(?:(?:fighter|cleric|thie[fv]e?|magic[- ]user|mage|wizard|druid|ranger|paladin|assassin|illusionist|monk|bard)s?,? (?:level )?\d{1,2}|\d{1,2}(?:st|nd|rd|th)[- ]level [\w-]+|(?:F|C|T|MU)\d{1,2})\b/i;

const LONGEST = 700;
const STOP = /(?<!\b(?:vs|ea|ft|No|NO))[.!?]["”)]?\s+(?=\p{Lu}|\d)|[.!?]["”)]?\s*$/u;

interface Label extends Span {
  readonly kind: keyof typeof kinds;
}

/** The brackets that an offset is inside, if they are near. */
function bracketsAround(pages: Pages, offset: number): Span | undefined {
  const block = pages.blockAt(offset) ?? { start: offset, end: offset };
  const seek = (from: number, step: 1 | -1, limit: number) => {
    for (let at = from, depth = 0; (limit - at) * step >= 0; at += step) {
      const character = pages.text.charAt(at);
      depth += step * (Number("([".includes(character)) - Number(")]".includes(character)));
      if (depth < 0) return at;
    }
    return undefined;
  };
  const start = seek(offset - 1, -1, Math.max(block.start, offset - 90));
  const end = start === undefined ? undefined : seek(offset, 1, Math.min(block.end - 1, offset + LONGEST));
  return start === undefined || end === undefined ? undefined : { start, end: end + 1 };
}

function goesOn(pages: Pages, run: readonly Label[], next: Label): boolean {
  const last = run.at(-1);
  if (!last) return false;
  const between = pages.flat({ start: last.end, end: next.start });
  if (between.trim().length > 160) return false;
  const again = next.kind !== "other" && run.some(({ kind }) => kind === next.kind);
  const opensLine = next.start - (pages.blockAt(next.start)?.start ?? 0) < 3;
  if (pages.blockAt(last.start) !== pages.blockAt(next.start)) return opensLine && !again;
  if (again) return !/[.:;\n]/.test(between.slice(2)) && bracketsAround(pages, next.start) !== undefined;
  return !STOP.test(between.trimEnd().replace(/\.$/, ""));
}

export function statisticsIn(pages: Pages): Statistics[] {
  const labels = pages
    .matches(LABEL, { start: 0, end: pages.text.length })
    .map(({ start, end, match }): Label => ({ start, end, kind: match[1] ? "armor" : match[2] ? "dice" : "other" }));
  const found: Statistics[] = [];
  let at = 0;
  for (let first = labels[at]; first; first = labels[at]) {
    const brackets = bracketsAround(pages, first.start);
    const run = [first];
    for (let next = labels[++at]; next && run.length < 60; next = labels[++at]) {
      if (brackets ? next.start >= brackets.end : !goesOn(pages, run, next)) break;
      run.push(next);
    }
    const last = run.at(-1) ?? first;
    const tail = {
      start: last.end,
      end: Math.min(pages.blockAt(last.start)?.end ?? last.end, last.end + 160, labels[at]?.start ?? Infinity),
    };
    const stop = STOP.exec(pages.flat(tail));
    const span = brackets ?? { start: first.start, end: stop ? tail.start + stop.index : tail.end };
    const has = (kind: Label["kind"]) => run.filter((label) => label.kind === kind).length;
    const isPerson = CLASS_LEVEL.test(pages.flat({ start: Math.max(0, span.start - 40), end: span.end }));
    const isWhole =
      has("armor") > 0
        ? has("dice") > 0 || has("other") > 1 || (has("other") > 0 && (isPerson || /\bhp/i.test(pages.flat(span))))
        : has("dice") > 0 && has("other") > 1;
    if (isWhole && span.start >= (found.at(-1)?.end ?? 0)) found.push({ ...span, bracketed: brackets !== undefined });
  }
  return found;
}
