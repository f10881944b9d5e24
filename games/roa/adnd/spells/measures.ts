import { clamp, sumBy } from "../../../../src/kit/arithmetic.ts";
import { NUMBER_WORDS } from "../../../../src/kit/nouns.ts";
import { DAY, HOUR, MINUTE, YEAR } from "../../../../src/kit/time.ts";
import type { Spell } from "../../magic/spell.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";
import { average, findAmount } from "../amounts.ts";
import { read, type Read } from "../sources.ts";
import { isNil } from "../text.ts";

type Units = readonly (readonly [RegExp, number])[];

/** In feet. An inch on the table is ten feet indoors. */
const LENGTHS: Units = [
  [/^(?:"|'')/, 10],
  [/^(?:'|f(?:ee|oo)?t\b)/, 1],
  [/^y(?:ar)?ds?\b/, 3],
  [/^mi(?:les?)?\b/, 5280],
  [/^m(?:et(?:er|re)s?)?\b/, 3.28],
];

const times = (round: number): Units => [
  [/^seg/, ROUND_SECONDS],
  [/^(?:melee )?r(?:ounds?|n?ds?)?\b/, round],
  [/^t(?:urns?|n)?\b/, 10 * round],
  [/^sec/, 1],
  [/^min/, MINUTE],
  [/^h(?:ours?|rs?)?\b/, HOUR],
  [/^days?\b/, DAY],
  [/^w(?:ee)?ks?\b/, 7 * DAY],
  [/^months?\b/, 30 * DAY],
  [/^y(?:ea)?rs?\b/, YEAR],
];
const DURATIONS = times(MINUTE);
// A round is ten segments, or else it would be quicker to cast than nine are.
const CASTING_TIMES = times(10 * ROUND_SECONDS);

const WORDS = NUMBER_WORDS.slice(0, 10);
const QUANTITY = /^(?:up to )?(\d*d\d+(?:\+\d+(?= [a-z]))?|\d+ ?(?:-|to) ?\d+|\d+\/\d+|\d*\.?\d+)[ -]?(.*)/;
const PER_LEVEL =
  /(?:\/|\bper\b|\b(?:for )?(?:each|every)\b|\bx\b) ?(\d+)? ?(?:[a-z'-]+ ){0,2}(?:levels?|lvls?|lev|lv|l)\b\.?(?: of (?:the )?\w+)?/;

const inDigits = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, "")
    .replace(/^level ?\+/, "1/level + ")
    .replace(/[a-z]+/g, (word) => String(WORDS.indexOf(word) + 1 || word));

function numberOf(quantity: string): number {
  const [above, below] = quantity.split("/").map(Number);
  if (above !== undefined && below !== undefined) return above / below;
  const rolled = findAmount(quantity);
  return rolled ? average(rolled) : Number(quantity);
}

/** Adds up terms such as `2 rounds + 1/level`. It is `exact` if every word was understood. */
function measure(text: string, units: Units, casterLevel: number): { total: number; exact: boolean } | undefined {
  const terms = inDigits(text)
    .split(/(?<!d\d+)\+|\+(?= |\d+ [a-z]+ ?(?:\/|per))|\bplus\b/)
    .map((term) => {
      const [, quantity, rest = ""] = QUANTITY.exec(term.trim()) ?? [];
      const unit = units.find(([spelling]) => spelling.test(rest));
      const perLevel = PER_LEVEL.exec(rest);
      const count = numberOf(quantity ?? "none") * (perLevel ? casterLevel / Number(perLevel[1] ?? 1) : 1);
      const left = rest.replace(PER_LEVEL, "").replace(unit ? /^(?:melee )?(?:[a-z]+|["']+)/ : "", "");
      return { count, unit: unit?.[1], exact: /^[ .,]*(?:radius)?$/.test(left) };
    });
  const known = terms.filter(({ count }) => Number.isFinite(count));
  const shared = known.find(({ unit }) => unit !== undefined)?.unit;
  if (shared === undefined) return undefined;
  const total = sumBy(known, ({ count, unit = shared }) => count * unit);
  return { total: Math.round(total), exact: known.length === terms.length && known.every(({ exact }) => exact) };
}

const unread = (what: string, text: string, taken: string): string =>
  `${text ? `the ${what} "${text}" has no measure` : `no ${what} is given`}, so it was taken as ${taken}.`;

function measured(what: string, text: string, found: { total: number; exact: boolean }, least: number, most: number) {
  const value = clamp(found.total, least, most);
  if (!found.exact) return read(value, text, `only part of the ${what} "${text}" was understood.`);
  return read(value, text, value === found.total ? "" : `the ${what} "${text}" was brought within the game's limits.`);
}

export function readRange(text: string, casterLevel: number): Read<Spell["range"]> {
  if (isNil(text) || /^(?:0 ?(?:['"]|ft\.?|yards)?|self|personal|(?:the )?caster(?: only)?)$/i.test(text))
    return read("caster", text);
  if (/^touch(?:ed)?\.?$/i.test(text)) return read("touch", text);
  // What follows in brackets is for the spell's reverse, or a remark.
  const [, first] = /^(touch|self) \(/i.exec(text) ?? [];
  if (first) return { ...readRange(first, casterLevel), text };
  const found = measure(text, LENGTHS, casterLevel);
  return found ? measured("range", text, found, 10, 100_000_000) : read("touch", text, unread("range", text, "touch"));
}

export function readDuration(text: string, casterLevel: number): Read<Spell["duration"]> {
  if (isNil(text) || /^inst[a-z]*\.?(?: \(.*)?$/i.test(text)) return read("instant", text);
  if (/^(?:perm[a-z]*\.?|indefinite|until dispelled)$/i.test(text)) return read("permanent", text);
  const found = measure(text, DURATIONS, casterLevel);
  if (found) return measured("duration", text, found, 1, 1000 * YEAR);
  const taken = /^perm/i.test(text) ? "permanent" : "instant";
  return read(taken, text, unread("duration", text, taken));
}

/** How long a sentence says that something lasts: `for 2d4 turns`. */
export function secondsIn(sentence: string): number | undefined {
  const span = /\b(?:for|lasts?) (?:up to )?([\w+-]+ (?:rounds?|turns?|minutes?|hours?|days?))/i.exec(sentence)?.[1];
  const total = span === undefined ? undefined : measure(span, DURATIONS, 1)?.total;
  return total ? Math.min(YEAR, total) : undefined;
}

/** In the game's rounds. A bare number counts segments. */
export function readCastingTime(text: string, casterLevel: number): Read<number | undefined> {
  const found = measure(/^\d+\.?$/.test(text) ? `${parseInt(text)} segments` : text, CASTING_TIMES, casterLevel);
  if (!found) return read(undefined, text, unread("casting time", text, "a round for each level"));
  return measured("casting time", text, { ...found, total: Math.ceil(found.total / ROUND_SECONDS) }, 1, 1_000_000);
}

/** How many the spell is cast on. An area has no number, so it takes one and the rest is narrated. */
export function readTargets(text: string, casterLevel: number): Read<string> {
  const counted = /^(?:up to )?(\d*d\d+|\d+(?:-\d+)?) (?:[a-z]+ )?(?:creature|person|people|target|animal|being)/;
  const words = inDigits(text);
  const quantity = counted.exec(words)?.[1];
  if (quantity === undefined) return read("1", text);
  const perLevel = PER_LEVEL.exec(words);
  const count = numberOf(quantity) * (perLevel ? casterLevel / Number(perLevel[1] ?? 1) : 1);
  const targets = clamp(Math.floor(count) || 1, 1, 200);
  const plain = /^\d+$/.test(quantity) && targets === count && !words.includes("+");
  return read(String(targets), text, plain ? "" : `"${text}" was taken as ${targets}.`);
}
