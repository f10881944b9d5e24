import { type Amount, average, findAmount, fixed } from "./amounts.ts";
import type { Entry } from "./entries.ts";
import { firstCase, type Remarks } from "./remarks.ts";

export interface HitDice {
  readonly dice: number;
  readonly plus: number;
  /** False where they were worked out from hit points or a level, or guessed. */
  readonly printed: boolean;
  readonly byLevel?: true;
}

const POINTS_A_DIE = 4.5;
const SIDES_OF_A_HIT_DIE = 8;
const IN_HIT_POINTS = /^\d[\dd +-]{0,12}(?:to \d+ ?)?(?:hps?\b|h\.p|hit ?points?|points?)/i;
const LEVEL = [
  /\b(\d{1,2})(?:st|nd|rd|th)?[- ](?:level|lvl)\b/i,
  /\b(?:level|lvl):? (\d{1,2})\b/i,
  /\b(?:fighter|cleric|thie(?:f|ve)|magic[- ]user|mage|wizard|priest|druid|ranger|paladin|assassin|illusionist|monk|bard|elf|dwarf|halfling)s?:? (\d{1,2})(?=[;:,/).]|$)/i,
  /(?:[;,(] ?|\b(?:[hdeg]|he)[mf] )(?:[FCMTPRWBIA]|MU|Pr|Dr|Ftr|Clr|Thf|Wiz) ?(\d{1,2})(?=[;:,/).]|$)/,
];

export function readHitDice({ values, context }: Entry, remarks: Remarks): HitDice {
  const { hitDice: value = "", hitPoints = "" } = values;
  const text = firstCase(value);
  const printed = asPrinted(text);
  if (printed) {
    if (!isPlain(value, printed)) remarks.notes.push(`Hit Dice: ${value}`);
    return printed;
  }
  const points = pointsIn(text);
  if (points) return fromHitPoints(points, remarks);

  // Someone who saves as a fighter of level 2 is one, unless Hit Dice say otherwise.
  const classed = [`${value}; ${context}`, `; ${values.save ?? ""}`];
  const level = classed.flatMap((words) => LEVEL.map((pattern) => pattern.exec(words)?.[1])).find(Boolean);
  if (level) {
    remarks.notes.push(`Level ${level} stands for Hit Dice.`);
    return { dice: Number(level) || 0.5, plus: 0, printed: false, byLevel: true };
  }
  const listed = pointsIn(hitPoints);
  if (listed) return fromHitPoints(listed, remarks);

  const cause = value ? `Hit Dice "${value}" are not a number` : "no Hit Dice are given";
  remarks.warnings.push(`${cause}, so they were taken as 1.`);
  return { dice: 1, plus: 0, printed: false };
}

const isPlain = (value: string, { dice, plus }: HitDice): boolean =>
  /^\d+(?:\/\d| ?\+ ?\d+)?$/.test(value) || value === `${dice}${plus}`;

function asPrinted(text: string): HitDice | null {
  const printed = (dice: number, plus = 0): HitDice => ({ dice, plus, printed: true });

  if (/^\d{1,3}d\d/i.test(text)) {
    const rolled = findAmount(text);
    const whole = rolled && (rolled.sides === SIDES_OF_A_HIT_DIE || (rolled.dice > 1 && !IN_HIT_POINTS.test(text)));
    return whole && Math.abs(rolled.plus) < 1_000 ? printed(rolled.dice, rolled.plus) : null;
  }
  const fraction = /^(?:(\d{1,2}) )?([13])\/([248])(?![\d/])/.exec(text);
  if (fraction && Number(fraction[2]) < Number(fraction[3])) {
    return printed(Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]));
  }
  const [, number, sign, rest = ""] = /^(\d{1,3}(?:\.\d+)?|\.\d+)(?!\d|st|nd|rd|th) ?([+-]?) ?(.*)/.exec(text) ?? [];
  if (number === undefined) return null;
  const dice = Number(number);
  const next = Number(/^\d{1,3}(?!\d)/.exec(rest)?.[0] ?? 0);
  if (sign === "+") {
    // In `15 + 1-4 hit points` the plus is rolled, whereas `4+1-6+1` runs from one total to another.
    const rolled = /^\d{1,2}(?:d| ?- ?)\d{1,2}(?![\d+])/i.test(rest) ? findAmount(rest.slice(0, 7)) : null;
    return printed(dice, rolled ? Math.floor(average(rolled)) : next);
  }
  if (IN_HIT_POINTS.test(text)) return null;
  // `1-1` takes a point off, and `4-6` is a range that starts at 4.
  return sign === "-" && next > 0 && next <= dice ? printed(dice, -next) : printed(dice);
}

function pointsIn(text: string): Amount | null {
  const opening = /^\d{1,4}(?:(?:d| ?- ?)\d{1,4}(?:[+-]\d{1,3})?)?(?!\d|st|nd|rd|th)/i.exec(text)?.[0];
  return opening === undefined ? null : (findAmount(opening) ?? fixed(parseInt(opening)));
}

function fromHitPoints(points: Amount, { notes }: Remarks): HitDice {
  const exact = average(points) / POINTS_A_DIE;
  const dice = exact < 0.375 ? 0.25 : exact < 0.75 ? 0.5 : Math.round(exact);
  notes.push(`Hit Dice ${dice} derived from hit points (${average(points)}), at ${POINTS_A_DIE} a die.`);
  return { dice, plus: 0, printed: false };
}
