import { copperFrom, moneyText } from "../../kit/money.ts";
import { singular } from "../../kit/nouns.ts";
import { refuse } from "../../kit/refusal.ts";
import { COUNT, countOf } from "../modules/counts.ts";
import { Roll } from "../modules/mentions.ts";
import type { Foe, Table, Treasure } from "./format.ts";

// Tables and treasure, as a Storyteller types them.

type Row = Table["rows"][number];

const oneLine = (text = "") => text.replace(/\s+/g, " ").trim();

/** Whether plain lines can say all that is in it. */
export const isPlain = ({ rows }: Table): boolean =>
  rows.every((row) => Object.keys(row).every((key) => ["from", "to", "text", "foes"].includes(key)));

const wordsOf = ({ text, foes = [] }: Row) =>
  oneLine(text ?? foes.map(({ name, count = 1 }) => `${count} ${name}`).join(", "));

export const rangeText = ({ from, to }: Row): string => [...new Set([from ?? to, to ?? from])].join("-");

export const linesOf = ({ rows }: Table): string =>
  rows.map((row) => (rangeText(row) === "" ? wordsOf(row) : `${rangeText(row)}: ${wordsOf(row)}`)).join("\n");

const COUNTED = new RegExp(String.raw`(${COUNT}) +(?=([\p{L} -]{1,80}))`, "giu");

/** The creatures that some words count, or that they name and nothing else. */
function foesIn(text: string, roll: Roll): Foe[] {
  const keysOf = (words: string) => (words.toLowerCase().match(/\p{L}+/gu) ?? []).map(singular);
  const foes = [...text.matchAll(COUNTED)].flatMap(([, count = "", after = ""]) => {
    const keys = keysOf(after.split(/\b(?:an?|and|of|or|with|in|on|from|by)\b/i)[0] ?? "");
    const found = [4, 3, 2, 1].map((length) => roll.endingOf(keys.slice(0, length))).find(Boolean);
    return found ? [{ name: found.name, count: countOf(count).count }] : [];
  });
  const alone = roll.endingOf(keysOf(text));
  return foes.length === 0 && alone?.length === keysOf(text).length ? [{ name: alone.name }] : foes;
}

const NUMBERED = /^(\d{1,4})(?: ?[-–—] ?(\d{1,4}))?(?:([:.)])(?!\d) *|\s+)(.*)$/;
const faceOf = (digits: string) => (digits === "00" ? 100 : Number(digits));

/** Lines with no numbers are equally likely. A line that is as it was in `old` keeps its foes. */
export function rowsFrom(typed: string, creatures: readonly string[], old?: Table): Pick<Table, "rows" | "dice"> {
  const roll = new Roll([], creatures);
  const lines = typed.split("\n").map(oneLine).filter(Boolean);
  if (lines.length === 0) refuse("invalid", "Write at least one line.");
  function rowOf(text: string): Row {
    const was = old?.rows.find((row) => wordsOf(row) === text);
    const foes = was ? was.foes : foesIn(text, roll);
    return { text, ...(foes?.length && { foes }) };
  }
  const numbered = lines.flatMap((line) => {
    const [, from, to = from, mark, text = ""] = NUMBERED.exec(line) ?? [];
    return from === undefined || to === undefined ? [] : [{ from: faceOf(from), to: faceOf(to), mark, text, line }];
  });
  const astray = numbered.find(({ from, to }, at) => to < from || from !== (numbered[at - 1]?.to ?? from - 1) + 1);
  const low = numbered[0]?.from ?? 1;
  // With no colon, the 3 of “3 wolves” is a count, unless the numbers run on from 1.
  const isNumbered =
    numbered.some(({ mark }) => mark) || (numbered.length === lines.length && lines.length > 1 && !astray && low === 1);
  if (!isNumbered) return { rows: lines.map(rowOf) };
  const bare = lines.find((line) => !NUMBERED.test(line));
  if (bare !== undefined) refuse("invalid", `“${bare}” has no number. Number every line, or none.`);
  if (astray) refuse("invalid", `The numbers of “${astray.line}” do not follow on from the line before.`);
  const high = numbered.at(-1)?.to ?? low;
  const isAsBefore = old?.dice !== undefined && old.rows[0]?.from === low && old.rows.at(-1)?.to === high;
  return {
    dice: isAsBefore ? old.dice : String(countOf(`${low}-${high}`).count),
    rows: numbered.map(({ from, to, text }) => ({ from, to, ...rowOf(text) })),
  };
}

/** `40 gold`, or `2 × Ruby, worth 50 gold` */
export const treasureLine = ({ name, quantity = 1, price, money = 0 }: Treasure): string =>
  name === undefined
    ? moneyText(money)
    : `${quantity === 1 ? "" : `${quantity} × `}${name}${price === undefined ? "" : `, worth ${moneyText(price)}`}`;

const copperIn = (typed: string) => copperFrom(typed.replace(/(?<=[\d ])([gsc])p\b\.?/gi, "$1"));

export function treasureFrom(typed: string): Treasure {
  const line = oneLine(typed);
  const money = copperIn(line);
  if (money !== undefined) return { money };
  const [, thing = line, worth = ""] = /^(.+?),? worth (.+)$/i.exec(line) ?? [];
  const price = copperIn(worth);
  const words = price === undefined ? line : thing;
  const [, many, name = words] = /^([1-9]\d{0,5}) ?(?:×|x )? *(?<=[ ×])(\p{L}.*)$/u.exec(words) ?? [];
  return { name, ...(many !== undefined && { quantity: Number(many) }), ...(price !== undefined && { price }) };
}
