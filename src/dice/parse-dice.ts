import { DiceError } from "./error.ts";
import { type Comparator, type DiceTerm, type FaceTest, type Modifier, passes } from "./expression.ts";
import { MOST_DICE, MOST_SIDES } from "./limits.ts";
import type { Scanner } from "./scanner.ts";

// A letter after a keyword makes it the start of a label ("2d6 kill"), unless that letter starts another modifier.
const KEYWORD_END = String.raw`(?=$|\P{L}|(?:k[hl]?|d[hl]|r[or]|cs)(?!\p{L})|[dx]\d)`;
const FUDGE = new RegExp(`f${KEYWORD_END}`, "iuy");
const MODIFIER = new RegExp(String.raw`!|(?:k[hl]?|d[hl]|r[or]?|cs)${KEYWORD_END}|(?<! )d(?=\d)`, "iuy");
// Only round thousands, since "1d6,100" is more likely a list than a die of 6,100 sides.
const THOUSANDS = /(?:,000)+(?!,?\d)/y;
const FACE_TEST = /(<=|>=|<|>|=)? *(-?\d+)/y;

/** Reads one term such as `4d6kh3`, if the scanner stands before one. */
export function parseDice(scanner: Scanner): DiceTerm | undefined {
  const start = scanner.nextMark();
  const before = scanner.at;
  const count = scanner.takeNumber(THOUSANDS) ?? 1;
  const sides =
    scanner.takeOne("dD") && (scanner.takeNumber(THOUSANDS) ?? scanner.takeOne("%") ?? scanner.take(FUDGE, "fF")?.[0]);
  if (sides === undefined) {
    scanner.at = before;
    return undefined;
  }
  if (count > MOST_DICE) throw new DiceError(`A roll takes at most ${MOST_DICE.toLocaleString("en")} dice.`);
  const [lowest, highest] = facesOf(sides);
  const modifiers: Modifier[] = [];
  for (let word; (word = scanner.take(MODIFIER, "!kdrcKDRC"));) {
    if (modifiers.some(({ kind }) => kind === "count"))
      throw new DiceError('Put "cs" last: it turns the dice into a count.');
    const name = word[0].toLowerCase();
    modifiers.push(name === "d" ? parseBareDrop(scanner, count) : parseModifier(scanner, name, lowest, highest));
  }
  return { kind: "dice", text: scanner.text.slice(start, scanner.at), count, lowest, highest, modifiers };
}

function facesOf(highest: number | string): [lowest: number, highest: number] {
  if (typeof highest === "string") return highest === "%" ? [1, 100] : [-1, 1];
  if (highest < 1) throw new DiceError("A die needs at least one side.");
  if (highest > MOST_SIDES) throw new DiceError(`A die has at most ${MOST_SIDES.toLocaleString("en")} sides.`);
  return [1, highest];
}

/** `4d6d1` drops the lowest. `2d6d8` would drop every die, so it is two kinds of dice with no sign between them. */
function parseBareDrop(scanner: Scanner, dice: number): Modifier {
  const count = scanner.takeNumber() ?? 1;
  if (count >= dice) throw new DiceError(`"d${count}" would drop every die. To add a die, write + d${count}.`);
  return { kind: "drop", end: "lowest", count };
}

function parseModifier(scanner: Scanner, word: string, lowest: number, highest: number): Modifier {
  switch (word) {
    case "!":
      if (lowest === highest) throw new DiceError("A one-sided die would explode for ever.");
      return { kind: "explode" };
    case "r":
      throw new DiceError('A bare "r" is unclear: write "ro" to reroll once, or "rr" to reroll until it passes.');
    case "ro":
      return { kind: "reroll-once", test: parseFaceTest(scanner, word) };
    case "rr": {
      const test = parseFaceTest(scanner, word);
      if (passes(lowest, test) && passes(highest, test)) throw new DiceError("Every face would be rerolled, for ever.");
      return { kind: "reroll-until", test };
    }
    case "cs":
      return { kind: "count", test: parseFaceTest(scanner, word) };
    default:
      return {
        kind: word.startsWith("k") ? "keep" : "drop",
        end: word.endsWith("l") ? "lowest" : "highest",
        count: scanner.takeNumber() ?? 1,
      };
  }
}

function parseFaceTest(scanner: Scanner, word: string): FaceTest {
  const match = scanner.take(FACE_TEST, "<>=-0123456789");
  if (!match) throw scanner.expected(`the faces that "${word}" applies to, such as ${word}1 or ${word}<3,`);
  return { comparator: (match[1] ?? "=") as Comparator, value: Number(match[2]) };
}
