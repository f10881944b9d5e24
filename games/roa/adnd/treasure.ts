import { MOST_COPPER } from "../../../src/kit/money.ts";
import { capitalise, oneLine } from "../../../src/kit/phrase.ts";
import { type AdndCoin, adndCoins, type AdndCoins, copperFromAdnd } from "../rules/adnd.ts";
import { average, findAmount } from "./amounts.ts";
import type { ConvertedTreasure, Valuable } from "./conversion.ts";
import { source } from "./sources.ts";
import { clipped } from "./text.ts";
import { thingIn } from "./valuables.ts";

const NUMBER = "\\d{1,3}(?:,\\d{3}){1,2}|\\d{1,9}";
const COIN =
  "[pgesc]\\.?p\\b|(?:platinum|gold|electrum|silver|copper)(?: (?:pieces?|coins?)\\b|(?= ?(?:[,.;)]|and\\b|$)))";
/** `1,200 gp`, `2d6 x 10 silver pieces`, or on a sheet `GP: 35`. */
const SUM = new RegExp(
  `(?<![\\w.]|\\d,)((?:\\d{1,4} ?[d-] ?|d)?(?:${NUMBER})(?:\\.\\d{1,3})?(?: ?x ?(?:${NUMBER}))?)[ -]?(${COIN})(?! ?:)|\\b([pgesc]p|platinum|gold|electrum|silver|copper) ?: ?(${NUMBER})(?![\\d,]*\\d| ?[pgesc]p(?! ?:))`,
  "gi",
);
const ANY_COIN = /\d[ -]?(?:[pgesc]\.?p\b|platinum|gold|electrum|silver|copper)|(?:[pgesc]p|gold|silver|copper) ?:/i;
const WORTH =
  /\(? ?(?:each )?(?:\b(?:(?:is |are )?worth|valued at|value(?: of|:)?|at)|@|\()(?: about| around| roughly| at least| up to| a total of)? ?$/i;
const NUMBER_WORDS = [
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
];
const REACH = 140;
/** `a lute, 30 gp`. Once or twice it may be a thing and some coins, and more often it is a list of prices. */
const PRICED = /[a-z]{3}, \d[\d,]{0,9} ?gp\b/gi;

/** `A jade throne, ` as the whole of a clause. */
const LONE_THING = /(?:^|[.;:] )[a-z][a-z' -]{2,40}, $/i;

/** One hoard for each paragraph that names coins. */
export const readTreasure = (text: string): ConvertedTreasure[] =>
  ANY_COIN.test(text) ? text.split(/\n{2,}/).flatMap((paragraph) => hoardIn(paragraph) ?? []) : [];

/** With `bearers`, each of so many has it, and the average of their dice is no guess worth a question. */
export function hoardIn(paragraph: string, bearers?: number): ConvertedTreasure | undefined {
  // A line that starts afresh is the next item of a list.
  const text = oneLine(paragraph.replace(/(?<![,;:.]|\bworth|\bat|\bof|\band)\n(?= {0,8}[A-Z\d])/g, "; "));
  const coins: AdndCoins = {};
  const valuables: Valuable[] = [];
  const written: string[] = [];
  const doubts = new Set<string>();
  const isPriceList = [...text.matchAll(PRICED)].length > 2;
  let from = 0;
  for (const match of text.matchAll(SUM)) {
    const [whole] = match;
    const coin = coinOf(match[2] ?? match[3] ?? "");
    const { count, doubt } = countOf(match[1] ?? match[4] ?? "");
    const before = text.slice(Math.max(from, match.index - REACH), match.index);
    from = match.index + whole.length;
    const after = text.slice(from, from + REACH);
    const last = valuables.at(-1);
    // In `4 cups worth 5 gp each (20 gp in all)` the second sum adds nothing.
    const isTotal =
      /^\.? ?(?:each|apiece)\b[^.;]*\((?:total:? )?$/i.test(before) && /^(?: total| in all| value)?\)/i.test(after);
    if (last && isTotal) continue;
    if (written.length + valuables.length > 0 && /(?:\bfor a|, a) total of $/i.test(before)) continue;
    const isPrice =
      /, $/.test(before) && /[a-z]{3}/i.test(before.replace(/^ each/, "")) && (isPriceList || /^ each\b/i.test(after));
    const thing = pricedThing(before, after) ?? (isPrice ? listedIn(before) : undefined);
    if (thing) {
      const one = valuableOf(
        thing,
        copperFromAdnd({ [coin]: count }),
        whole,
        before + whole + after.slice(0, 12),
        doubt,
      );
      valuables.push({ ...one, quantity: one.quantity * (bearers ?? 1) });
      continue;
    }
    coins[coin] = (coins[coin] ?? 0) + count * (bearers ?? 1);
    written.push(whole);
    if (bearers !== undefined) continue;
    if (doubt) doubts.add(doubt);
    if (LONE_THING.test(before) && /^(?:[.;]|$)/.test(after))
      doubts.add(`"${whole}" may be the price of what stands before it, and was counted as coins.`);
    if (
      /^\.? (?:each|apiece|per|to|a (?:day|night|week|month))\b/i.test(after) ||
      /\b(?:worth|valued at) [\d, ]+(?:and )?$/i.test(before) ||
      /\b(?:each|costs?|pays?|for)\b[^.;,]*$/i.test(before)
    )
      doubts.add(`"${whole}" may be a price or a sum for each, and was counted once.`);
  }
  if (written.length + valuables.length === 0) return undefined;
  const purse = Math.min(MOST_COPPER, copperFromAdnd(coins));
  return { purse, valuables, text, sources: { purse: source(written.join(", "), [...doubts].join(" ")) } };
}

const coinOf = (word: string): AdndCoin =>
  adndCoins.find((coin) => coin.startsWith(word.charAt(0).toLowerCase())) ?? "gp";

function countOf(written: string): { count: number; doubt?: string } {
  const [amount = "", times = "1"] = written.replaceAll(",", "").split(/ ?x ?/i);
  const rolled = findAmount(amount);
  const count = ((rolled ? average(rolled) : Number(amount)) || 0) * Number(times);
  if (/\.\d{3}$/.test(amount)) return { count: count * 1000, doubt: `"${written}" was read as thousands.` };
  return /^[\d.]+$/.test(amount) ? { count } : { count, doubt: `"${written}" is rolled, and its average was taken.` };
}

const lastItem = (words: string): string =>
  words
    .split(/[,;:.)]|\b(?:and|with|holds?|contains?|containing|is|are|has|have|wears?|carries|lies?|finds?)\b/i)
    .findLast((item) => item.trim() !== "")
    ?.trim() ?? "";

function pricedIn(before: string): string {
  const clause = before.split(/[;:•]|[.!?] |\)(?=.*\w)/).at(-1) ?? "";
  const last = lastItem(before);
  // A short item of a list is a name as it stands.
  const isListed =
    /^(?:an?|\d+|two|three|four|five|six) (?:[\w'-]+ ?){1,3}$/i.test(last) && !/\bwith [^,]*$/i.test(clause);
  return ((isListed ? last : thingIn(clause)) ?? last) || "Valuable";
}

/** The last item of a list, with all its words. */
const listedIn = (before: string): string =>
  (before.split(/[,;:.]|\b(?:holds?|contains?)\b/i).findLast((item) => item.trim() !== "") ?? "")
    .replace(/^ *(?:and )?(?:the )?/i, "")
    .trim();

/** What the sum is the price of: `two rubies worth 50 gp`, `a ring (50 gp)` or `a 50 gp gem`. */
function pricedThing(before: string, after: string): string | undefined {
  const worth = WORTH.exec(before);
  // Brackets may also list what a purse holds.
  const holds =
    worth?.[0].trim() === "(" &&
    (/^\.?(?:,| and) \d/.test(after) || /\b(?:purse|pouch|bag|sack|chest|coin)s? ?\($/i.test(before));
  if (worth && !holds) return pricedIn(before.slice(0, worth.index));
  if (/^\.? (?:value|worth)\b(?! of)/i.test(after)) return pricedIn(before);
  const noun = /^\.? ((?!in\b|each\b|and\b|per\b|for\b|of\b)[a-z]+(?: (?!and\b|in\b)[a-z]+)?)/.exec(after)?.[1];
  const article = new RegExp(`\\b(an?|\\d{1,4}(?: ?x)?|${NUMBER_WORDS.join("|")}) $`, "i").exec(before)?.[1];
  return noun && article ? `${article} ${noun} each` : undefined;
}

function valuableOf(thing: string, price: number, sum: string, context: string, doubt = ""): Valuable {
  const counted = new RegExp(`^(?:.*?\\b)??(?:(\\d{1,4})(?: ?x)?|(${NUMBER_WORDS.join("|")})|an?) (.+)`, "i").exec(
    thing,
  );
  const quantity = Number(counted?.[1]) || NUMBER_WORDS.indexOf(counted?.[2]?.toLowerCase() ?? "") + 1 || 1;
  const each = /\b(?:each|apiece|ea)\b|@/i.test(`${thing} ${context}`);
  const shared = quantity > 1 && !each;
  const unclear = shared && !/\btotal|\bin all|\btogether/i.test(context);
  return {
    name: capitalise(clipped((counted?.[3] ?? thing).replace(/ each$/, ""), 80)) || "Valuable",
    quantity,
    price: Math.min(MOST_COPPER, shared ? Math.floor(price / quantity) : price),
    source: source(
      `${thing.replace(/ each$/, "")}: ${sum}`,
      doubt || (unclear ? `"${sum}" was taken as the worth of all ${quantity} together.` : ""),
    ),
  };
}
