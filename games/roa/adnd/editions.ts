import { oneLine } from "../../../src/kit/phrase.ts";
import type { Entry } from "./entries.ts";
import { DICE, NUMBER, numberIn } from "./words.ts";

const FIFTH = /\bhit: ?\d+ \(|\bchallenge:? \d|\+\d+ to hit, (?:reach|range)|\bpassive perception/i;
const THIRD = /\bflat-footed|\bbase att|\bfort \+\d|\+\d+ melee \(|\bchallenge rating/i;
/** Dungeon Crawl Classics prints its blocks much as the 3rd edition does. */
const ACTION_DICE = /\bAct \d?d\d{2}\b/;
const REACH = 3000;

/** The 3rd and 5th editions give a bonus to hit, and their Hit Dice stand with the hit points. Only the first attack is read. */
export function inLaterEdition(entry: Entry): Entry | undefined {
  const { values } = entry;
  const text = oneLine((entry.written ?? "").slice(0, REACH));
  const isCrawl = ACTION_DICE.test(text);
  if (values.thac0 !== undefined || (!isCrawl && /^-?\d\b/.test(values.armorClass ?? ""))) return undefined;
  const edition = isCrawl || THIRD.test(text) ? "3rd" : FIFTH.test(text) ? "5th" : undefined;
  if (edition === undefined) return undefined;
  const [, bonus, damage] =
    new RegExp(`([+-]\\d{1,2})(?:/[+-]\\d+)*(?: to hit.{0,80}?hit: ?\\d+| melee| ranged)? \\((${DICE})`, "i").exec(
      text,
    ) ?? [];
  const times = new RegExp(
    `\\bmakes (${NUMBER}) (?:\\w+ ){0,2}attacks|\\b(\\d) [a-z]+s \\+\\d+(?: melee)? \\(`,
    "i",
  ).exec(text);
  const warning = `this is a block of ${isCrawl ? "Dungeon Crawl Classics" : `the ${edition} edition`}, whose numbers run higher. Only its first kind of attack was read.`;
  return {
    ...entry,
    edition,
    values: {
      ...values,
      // An ascending armor class under 10 is no armor at all.
      ...(/^\d\b/.test(values.armorClass ?? "") && { armorClass: "10" }),
      hitDice: /(\d{1,2})d\d/.exec(`${values.hitDice ?? ""} ${values.hitPoints ?? ""}`)?.[1] ?? values.hitDice,
      thac0: bonus === undefined ? undefined : String(20 - Number(bonus)),
      attacks: String(numberIn(times?.[1] ?? times?.[2]) || 1),
      damage,
      size: values.size ?? /\b(?:tiny|small|medium|large|huge|gargantuan)\b/i.exec(text)?.[0],
    },
    warnings: [...entry.warnings, warning],
  };
}
