import { clamp, sumBy } from "../../../src/kit/arithmetic.ts";
import { NUMBER_WORDS } from "../../../src/kit/nouns.ts";
import { capitalise } from "../../../src/kit/phrase.ts";
import { findAmount } from "./amounts.ts";
import { type Blow, firstAlternative, MOST_ATTACKS, notationsOf, readBlows } from "./damage.ts";
import type { Remarks } from "./remarks.ts";
import { isNil, outsideBrackets, splitOutsideBrackets } from "./text.ts";

export interface Attacks {
  readonly attacks: number | null;
  readonly damage: readonly string[];
}

/** One kind of attack, such as `2 claws (1d3)`. */
interface Attack {
  readonly count: number;
  /** Empty for a bare number. */
  readonly weapon: string;
  readonly text: string;
}

const COUNTS = NUMBER_WORDS.slice(0, 8);
const NOT_AN_ATTACK = /^(?:special|see|varia|varies|round|rd|turn|per|spells?|etc)/i;

/** Reads the number of attacks and their damage together, as either value may complete the other. */
export function readAttacks(written: string, writtenDamage: string, remarks: Remarks): Attacks {
  if (!/^[\d/]*$/.test(written) && !isNil(written)) remarks.notes.push(`Attacks: ${written}`);
  if (!/^[\dd/+ -]*$/i.test(writtenDamage) && !isNil(writtenDamage)) remarks.notes.push(`Damage: ${writtenDamage}`);
  const [routine, damage] = [plainRoutine(written), withoutBreath(writtenDamage)];
  if (!damage && /^\d*d\d|^\d+-\d+\S* (?:or )?by weapon/i.test(routine)) {
    const blows = notationsOf(readBlows(routine, remarks));
    return { attacks: blows.length || null, damage: blows };
  }

  const kinds = attacksIn(routine);
  const attacks = isNil(routine) ? 0 : countAttacks(routine, kinds);
  if (routine && attacks === null) remarks.warnings.push(`the number of attacks "${routine}" could not be read.`);
  if (attacks !== null && attacks > MOST_ATTACKS) {
    remarks.warnings.push(`${attacks} attacks are too many to be right, so they were left out.`);
    return { attacks: null, damage: [] };
  }
  if (!damage) return { attacks, damage: kinds.flatMap((kind) => ownDamage(kind, remarks)) };

  const blows = notationsOf(matchBlows(readBlows(separateAttacks(damage, kinds), remarks), kinds));
  // Beyond the first routine's attacks, the list is giving the damage of the alternatives.
  const hasAlternatives = attacks !== null && attacks >= 1 && /\bor\b/i.test(outsideBrackets(routine));
  const named = kinds.some(({ weapon }) => weapon !== "");
  return { attacks, damage: hasAlternatives && named ? blows.slice(0, Math.ceil(attacks)) : blows };
}

/** In `bite or breath/tail` the breath takes the place of the bite alone. */
const withoutBreath = (text: string): string => text.replace(/ or breath(?= ?[/,])/i, "");

/** A bonus to hit is no count of attacks. */
const plainRoutine = (routine: string): string =>
  withoutBreath(routine)
    .replace(/, \(/g, " (")
    .replace(/ on (?:an? )?\d+(?:[/-]\d+|\+)?|(?<=\+) 1(?= hug)/gi, "")
    // In `1 horn/head butt` the slash is between two names.
    .replace(/^(1 [a-z]+)\/(?=[a-z]+ [a-z]+(?:$| or ))/i, "$1 ")
    .replace(/[+-]\d+ (?:to hit|melee|ranged|missile)\b,?|^\+\d+\b,?|(?<=[a-z]) \+\d+(?= ?\()/gi, "")
    .trim() ||
  (routine && "1");

export interface NamedAttack {
  readonly name: string;
  readonly damage: string;
  /** What is written beside its damage. */
  readonly text: string;
}

const NO_BLOW = /^(?:gaze|breath|spell|song|stare)/i;
const MOST_NAMED = 20;

const nameOf = ({ text }: Attack): string => {
  const words =
    /^[a-z]{3,}(?: (?!or\b|and\b|per\b|plus\b|for\b|at\b|on\b|each\b)[a-z]{3,})?/i.exec(text)?.[0] ?? "Attack";
  return capitalise(
    words
      .slice(0, 40)
      .toLowerCase()
      .replace(/hooves$/, "hoof")
      .replace(/(?<=ch|sh)es$|(?<![su])s$/, ""),
  );
};

/** The blows of one round, with their names. One that fights only "by weapon" gets a spear, as a guess. */
export function namedAttacks(routine: string, written: string, read: Attacks, { warnings }: Remarks): NamedAttack[] {
  if (read.attacks === 0) return [];
  // Where the first choice does no damage, as in `grab or 1d6`, it fights with the second.
  const second = (text: string) => splitOutsideBrackets(text, /\bor\b/gi)[1] ?? "";
  if (read.damage.length === 0 && findAmount(second(written || routine))) {
    const [other, damage] = [second(routine), second(written)];
    return namedAttacks(other, damage, readAttacks(other, damage, { notes: [], warnings: [] }), {
      notes: [],
      warnings,
    });
  }
  const kinds = attacksIn(plainRoutine(routine));
  const each = kinds.flatMap((kind) => Array<Attack>(Math.min(MOST_ATTACKS, kind.count)).fill(kind));
  const blows = each.filter(({ weapon }) => !NO_BLOW.test(weapon));
  const armed =
    read.damage.length === 0 &&
    (/weapon/i.test(routine + written) || !/[a-z]{3}/i.test(written || routine.replace(/^[^(]*/, "")));
  if (armed) warnings.push("the text gives no damage dice, so it has a spear.");
  const pieces = readBlows(withoutBreath(written), { notes: [], warnings: [] });
  // In `grab/grab/2d8` each attack has its own, and two do no damage.
  const own = !armed && pieces.length === blows.length && pieces.length > read.damage.length;
  const dice = own
    ? pieces.map(({ notation }) => notation ?? "0")
    : read.damage.length > 0
      ? read.damage
      : [armed ? "1d8" : "0"];
  const wanted = Math.max(1, Math.floor(read.attacks ?? 1) - (each.length - blows.length));
  const count = dice.length === 1 ? wanted : dice.length;
  if (count > MOST_NAMED) warnings.push(`only the first ${MOST_NAMED} attacks were kept.`);
  const texts = pieces.map(({ text }) => text);
  if (count < wanted) warnings.push(`it has ${wanted} attacks, and damage for only ${count}.`);
  const attacks = Array.from({ length: Math.min(MOST_NAMED, count) }, (_, at) => {
    const kind = blows.length >= count ? blows[at] : undefined;
    const beside = texts.length === count ? texts[at] : texts.find((text) => kind && names(text, kind));
    return {
      name: armed ? "Spear" : kind ? nameOf(kind) : "Attack",
      damage: (dice[at] ?? dice[0] ?? "").toUpperCase(),
      text: `${kind?.text ?? ""} ${beside ?? (texts.length === 1 ? written : "")}`,
    };
  });
  return attacks.map((attack, at) => {
    const alike = (others: readonly NamedAttack[]) => others.filter(({ name }) => name === attack.name).length;
    return armed || alike(attacks) === 1
      ? attack
      : { ...attack, name: `${attack.name} ${alike(attacks.slice(0, at + 1))}` };
  });
}

function attacksIn(routine: string): Attack[] {
  const first = firstAlternative(routine);
  const grouped = /^\[([^\]]*)\]/.exec(first)?.[1] ?? first;
  // After a plus comes a rider, as in `1 bite + poison`, unless it has a count or damage of its own.
  const parts = splitOutsideBrackets(grouped, /[,;/&]|\band\b/gi).flatMap((part) =>
    splitOutsideBrackets(part, /(?<!\d(?:d|-)\d{1,3} ?)\+|\bplus\b/gi).filter(
      (piece, index) => index === 0 || /^\d+(?:$| ?[a-ce-z])|\(\d/i.test(piece),
    ),
  );
  return parts.filter((text) => !NOT_AN_ATTACK.test(text)).map(attackIn);
}

function attackIn(part: string): Attack {
  const words = /^(?:up to )?([a-z]+)\b/i.exec(part);
  const spelled = COUNTS.indexOf(words?.[1]?.toLowerCase() ?? "") + 1;
  const text = spelled ? `${spelled}${part.slice(words?.[0].length)}` : part.replace(/^up to /i, "");
  const [, before, rest = ""] = /^(?:(\d+)(?:(?:[-d]| to )\d+)? ?(?:x(?![a-z]{3}\b) ?|x)?)?(.*)/i.exec(text) ?? [];
  const after = /^[a-z ]+?\(?x ?(\d+)/i.exec(rest)?.[1];
  return { count: Number(before ?? after ?? 1), weapon: /^[a-z]{3,}/i.exec(rest)?.[0] ?? "", text: rest };
}

function countAttacks(routine: string, kinds: readonly Attack[]): number | null {
  // `3/2` is three attacks in two rounds.
  const rate = /^(\d) ?(?:\/|per|every) ?([1-4])(?: rounds?| rds?|$| ?[(,+]| or\b)/i.exec(routine);
  if (rate && (rate[1] !== rate[2] || rate[1] === "1")) return Number(rate[1]) / Number(rate[2]);
  const [first, ...rest] = kinds;
  if (!first) return null;
  // A bare number is the total, and any words after it only describe it.
  const described =
    first.weapon === "" && rest.every(({ text }) => /^[a-z]{2}/i.test(text)) && !first.text.startsWith("(");
  return described ? first.count : sumBy(kinds, ({ count }) => count);
}

/** The damage written beside an attack: one figure for all its blows, or a list as in `3 (1d3/1d3/1d6)`. */
function ownDamage({ count, text }: Attack, remarks: Remarks): string[] {
  const brackets = [...text.matchAll(/\(([^()]*)/g)].map(([, inside = ""]) => inside.trim());
  const written =
    brackets.find((inside) => findAmount(inside)) ??
    (findAmount(text) ? text : brackets.find((inside) => /^\d+(?:$|\/| ?(?:hp|hit|point|[+,]))/i.test(inside)));
  if (written === undefined) return [];
  const blows = notationsOf(readBlows(written, remarks));
  const [first] = blows;
  if (first === undefined) return [];
  return blows.length === 1 && !written.includes("/") ? Array<string>(count).fill(first) : blows.slice(0, count);
}

/** Repeats a blow for each attack of its kind, where `2 claws, 1 bite` do `1d4, 1d8` or `1d4 claw, 1d8 bite`. */
function matchBlows(blows: readonly Blow[], kinds: readonly Attack[]): readonly Blow[] {
  if (blows.some(({ times }) => times > 1)) return blows;
  const total = sumBy(kinds, ({ count }) => count);
  return blows.map((blow, index) => {
    if (blows.length === 1 && /\ball\b/i.test(blow.text)) return { ...blow, times: clamp(total, 1, MOST_ATTACKS) };
    const named = kinds.find((kind) => names(blow.text, kind));
    if (named)
      return blows.filter(({ text }) => names(text, named)).length === 1 ? { ...blow, times: named.count } : blow;
    const kind = blows.length < total && blows.length <= kinds.length ? kinds[index] : undefined;
    return kind && (kind.weapon !== "" || /\beach\b/i.test(blow.text)) ? { ...blow, times: kind.count } : blow;
  });
}

const names = (text: string, { weapon }: Attack): boolean =>
  weapon !== "" && text.toLowerCase().includes(weapon.toLowerCase().replace(/e?s$/, ""));

/** What follows a plus is a rider, unless it names another of the attacks: `1d6 bite + 1d4 sting`. */
const separateAttacks = (damage: string, kinds: readonly Attack[]): string =>
  damage.replace(/(?<=([a-z]+)) \+ (?=\d+d\d+ ([a-z]+))/gi, (plus, before: string, after: string) =>
    kinds.some((kind) => names(after, kind) && !names(before, kind)) ? ", " : plus,
  );
