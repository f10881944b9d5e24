import { DiceError } from "./error.ts";

const pattern = (...pieces: string[]) => new RegExp(pieces.join("|"), "iu");

const WORD_START = String.raw`(?<![\p{L}\p{N}])`;
const SIGN = String.raw`[-+*/×÷^<>≤≥✕✖⨯∗⋅∕➕➗]=?|${WORD_START}(?:x|plus|minus|times|(?:multiplied|divided) +by)`;
const SPELT = "one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty|fifty|hundred|thousand|half";
/** The 2 of "2nd try" is no amount. */
const AMOUNT = String.raw`[ (]*\.?\p{N}+(?!\p{N}|(?:st|nd|rd|th)\b)`;
const JOINING = "and|add|less|subtract|over|by|mod|div|divide|multiply";

const MORE_DICE = pattern(String.raw`(?:${WORD_START}x?\d*|\d+ )d[\d%]`, String.raw`${WORD_START}\d+df\b`);

/** Signs that belong to the words: "with a +1 sword", "level-2 spell", "for 1/2 damage". */
const IN_WORDS = /\b(?:an?|the|my|his|her|its|our|their) [-+]\d+ \p{L}|(?:\p{L}-|(?<=\d)[-/])\d+ \p{L}/giu;

const MORE_ARITHMETIC = pattern(
  `(?:${SIGN})${AMOUNT}`,
  String.raw`^(?:${JOINING})${AMOUNT}\)?$`,
  String.raw`^(?:${SIGN}) *(?:a )?(?:${SPELT})\b(?!-)`,
  String.raw`^\(?(?:doubled?|tripled?|halved?|half|twice|squared)\)?$`,
  String.raw`^[^\p{L}#]*\p{N}[^\p{L}]*$`,
);

const MODIFIER_IN_WORDS =
  /^\W*(?:(?:keep|drop)(?:ping|ing)? (?:the )?(?:\d|(?:high|low)(?:est|er)\b|best\b|worst\b)|re-?roll(?:ing)? (?:\d|ones\b))/i;

/** As stat blocks have them: the dice for another grip, as in "1d8 or 1d10", or the mean, as in "2d6 (7)". */
const ASIDE = /^(?:or \d*d\d|\(\d+\)$)/i;

/** Refuses words after a roll that look like more of it, which must not be lost in silence. */
export function checkLabel(label: string): void {
  if (ASIDE.test(label)) return;
  const shown = `"${label.slice(0, 30)}${label.length > 30 ? "…" : ""}"`;
  const brackets = "put a label in square brackets, as in 1d8[fire] + 2";
  if (/^x(?:$|o?[<>=]|o\b)/i.test(label)) throw new DiceError('An "x" needs a number to multiply by; "!" explodes.');
  if (MORE_DICE.test(label)) throw new DiceError(`${shown} holds more dice. Join them with a sign, and ${brackets}.`);
  if (MORE_ARITHMETIC.test(label.replace(IN_WORDS, "words")))
    throw new DiceError(`${shown} looks like arithmetic. Write that with + - * / and digits, and ${brackets}.`);
  if (MODIFIER_IN_WORDS.test(label))
    throw new DiceError(`${shown} would only be a label. Write kh3 to keep, dl1 to drop or ro1 to reroll.`);
}
