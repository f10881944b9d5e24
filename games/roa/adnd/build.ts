import type { Build } from "../powers/schema.ts";
import type { Entry } from "./entries.ts";
import { outsideBrackets } from "./text.ts";
import { feetIn, within } from "./words.ts";

/** In yards a round. A person moves 12 inches in AD&D. */
const WALKING = 30;
const INCHES = 12;

const SIZES: Readonly<Record<string, Build["size"]>> = {
  t: "small",
  s: "small",
  m: "medium",
  l: "large",
  h: "huge",
  g: "huge",
  c: "huge",
};

function readSize({ values, about = "", looks = about, described }: Entry): Build["size"] {
  const word = /^(?:[tsmlhg]\b|tiny|small|medium|man|large|huge|gargantuan|gigantic|colossal)/i.exec(
    values.size ?? "",
  )?.[0];
  if (word !== undefined) return SIZES[word.charAt(0).toLowerCase()];
  const words = (
    values.size ??
    (described ? looks.slice(0, 1200).replace(/\b(?:breath|area|cone|cloud|tongue|wingspan)\b[^.]*/gi, "") : "")
  ).replace(/(?<=\d)[ -]1\/2/g, ".5");
  const [tall, long] = [
    feetIn(words, "# (?:tall|high|in height|at the shoulder)"),
    feetIn(words, "# (?:long|in length)(?! (?:cone|tongue|tail|line))"),
  ];
  // What goes on all fours is longer than it is large.
  const feet = Math.max(tall ?? 0, (long ?? 0) * 0.8);
  if (feet === 0) return undefined;
  return feet >= 20 ? "huge" : feet >= 8 ? "large" : feet > 4 || /shoulder/.test(words) ? "medium" : "small";
}

/** `walking` is what the edition gives a person, in feet. One that flies goes at the better of its speeds. */
function readMovement(written: string, walking: number) {
  const value = outsideBrackets(written).replace(/\(_*\)/g, "");
  const rate = String.raw`(\d{1,3}) ?('|"|ft|feet)?`;
  const flying = [`\\bfl(?:y|ying|ies)?\\b[.:]? ?${rate}`, `${rate} ?\\(?fl(?:y|ying)\\b`, `(?<!/)/ ?(\\d{1,3})(")`]
    .map((pattern) => new RegExp(pattern, "i").exec(value) ?? new RegExp(pattern, "i").exec(written))
    .find(Boolean);
  const first = new RegExp(rate, "i").exec(value);
  const [, number, unit] = (flying && Number(flying[1]) >= Number(first?.[1] ?? 0) ? flying : first) ?? [];
  const inFeet = unit === undefined ? Number(number) >= 40 && !flying?.[0].startsWith("Fl ") : unit !== '"';
  return {
    flies: Boolean(flying) || /\bfl(?:y|ies|ying)\b/i.test(written),
    ...(number !== undefined && { speed: within(0, 1000, (WALKING * Number(number)) / (inFeet ? walking : INCHES)) }),
    ...(/\bsw(?:im\w*)?\b|\/\//i.test(written) && { swims: true }),
  };
}

/** The chance that two dice of so many sides come to no more than a number. */
function percentUnder(number: number, sides: number): number {
  let ways = 0;
  for (let first = 1; first <= sides; first++) ways += within(0, sides, number - first);
  return Math.round((100 * ways) / sides ** 2);
}

/** The Basic games test morale on 2D6, the 2nd edition on 2D10, and OSRIC on 1D100. */
function readMorale({ morale = "", size, thac0 = "", movement = "" }: Entry["values"]): number | undefined {
  const [, low, high = low] = /(\d{1,3})(?: ?- ?(\d{1,2}))?/.exec(morale) ?? [];
  if (low === undefined) return /^(?:n\/a|fearless|never)/i.test(morale) ? 100 : undefined;
  const number = Math.round((Number(low) + Number(high)) / 2);
  if (number > 20 || morale.includes("%")) return Math.min(100, number);
  const second =
    number > 12 || /^[a-z]/i.test(morale) || size !== undefined || (/^\d+$/.test(thac0) && !movement.includes("'"));
  return percentUnder(number, second ? 10 : 6);
}

export function readBuild(entry: Entry, walking: number): Build & { flies: boolean } {
  const { values, about = "", described } = entry;
  const [size, morale] = [readSize(entry), readMorale(values)];
  const seesInDark = /darkvision|infravision|\bsees? (?:\w+ )?in (?:the |total )?dark/i.test(
    [values.senses, values.special, values.specialDefenses, described ? about : ""].join(" "),
  );
  return {
    ...(size && { size }),
    ...readMovement(values.movement ?? "", walking),
    ...(seesInDark && { senses: ["dark-sight"] }),
    ...(morale !== undefined && { morale }),
  };
}
