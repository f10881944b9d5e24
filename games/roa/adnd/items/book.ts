import { oneLine } from "../../../../src/kit/phrase.ts";
import { type Block, overlapping, type StyledText } from "../../../../src/kit/styled-text.ts";
import { plainText } from "../text.ts";
import { baseOf, TRINKET, VESSEL } from "./bases.ts";
import { isMagic } from "./item.ts";

export interface WrittenItem {
  readonly name: string;
  readonly text: string;
  /** What the book gives every new one of its kind. */
  readonly charges?: number;
}

interface Opened {
  readonly name: string;
  readonly parts: string[];
  /** It stands under a heading for magic items. */
  readonly sure: boolean;
  /** Of its own heading, if it has one. */
  readonly level?: number;
}

const KINDS =
  "potions|oils|scrolls|rings|wands|staves|staffs|rods|weapons|swords|armou?r|shields|items?|devices|artifacts|relics|treasures";
/** A heading over items of a kind: `Rings`, `Wands, Staves and Rods`, `New Magic Items`. */
const CATEGORY = new RegExp(
  `^(?:(?:appendix|chapter|part) \\w+\\W+|[\\d. ]+)?(?:(?:new|magic(?:al)?|misc(?:ellaneous)?\\.?|rare|wondrous|cursed|other|unique|and|&|effects|descriptions|${KINDS})[ ,/:]*)+$|^devices\\b`,
  "i",
);
const SURELY = /magic|potions|wands|wondrous|artifacts/i;
const NOT_AN_ITEM = /\b(?:tables?|subtables?|using|form of|notes?|example|explanation|level)\b|^\d|^(?:room|area)\b/i;
const FIELD =
  /^(?:xp|gp|experience|value|price|cost|weight|charges|duration|range|usable by|effects?|description|activation|command word|source)\b/i;
const THING = new RegExp(`\\b(?:${VESSEL}|${TRINKET})\\b`, "i");
const MAGIC_WORDS =
  /\b(?:wearer|wielder|drinker|imbiber|user|bearer|charges?|command word|magic(?:al)?|enchanted|cursed)\b|\+\d/i;

/** What the names under a heading leave out: `Healing` under `Potions` is a potion. */
function wholeName(name: string, category: string): string {
  const kind = /^(?:magic(?:al)? )?(potion|ring|wand|rod|scroll|weapon)s$/i.exec(category)?.[1]?.toLowerCase();
  if (kind === "weapon") return baseOf(name) || /weapon/i.test(name) ? name : `Weapon (${name})`;
  if (kind !== undefined)
    return new RegExp(`\\b(?:${kind}|oil|philtre|philter|elixir|map)s?\\b`, "i").test(name)
      ? name
      : `${kind} of ${name}`;
  return /effects/i.test(category) ? `Item of ${name}` : name;
}

/** The name that a paragraph opens with, in bold or before a colon, and the rest of it. */
function runIn({ text, bold }: StyledText, block: Block, words: string): { name: string; rest: string } | undefined {
  const [lead] = overlapping(bold, block);
  const inBold = lead && lead.start <= block.start ? oneLine(plainText(text.slice(block.start, lead.end))) : "";
  const name = inBold.replace(/[:.]$/, "") || /^(\p{Lu}[^:.]{1,60}): /u.exec(words)?.[1];
  if (
    !name ||
    name.length > 70 ||
    !/^[\p{Lu}+]/u.test(name) ||
    (name.match(/ (?!against|versus)[a-z]{5}/g)?.length ?? 0) > 1
  )
    return undefined;
  const rest = words.slice(name.length);
  return { name, rest: /^ [a-z]/.test(rest) ? words : rest.replace(/^[\s:.-]+/, "") };
}

/**
 * An item is a heading or a paragraph's opening words, with the prose that follows. Under a heading for items, any name
 * will do. Elsewhere it must be an item's name over words about magic, so that a module's rooms are left alone.
 */
export function findItems(document: StyledText): WrittenItem[] {
  const found: Opened[] = [];
  let category: { words: string; level: number; sure: boolean } | undefined;
  let open: Opened | undefined;
  let [inRoom, isBook] = [false, false];
  const charges = new Map<string, number>();
  const isNamed = (name: string) =>
    !NOT_AN_ITEM.test(name) &&
    (isMagic(name) || (/ of /i.test(name) && (THING.test(name.replace(/ of .*/i, "")) || baseOf(name) !== undefined)));
  function begin(name: string, parts: string[], level?: number): Opened {
    const sure = category?.sure === true;
    const item = { name: sure ? wholeName(name, category?.words ?? "") : name, parts, sure, level };
    found.push(item);
    return item;
  }

  for (const block of document.blocks) {
    if (block.kind === "noise") continue;
    const words = oneLine(plainText(document.text.slice(block.start, block.end)));
    if (block.kind === "heading") {
      const level = block.level ?? 1;
      const isUnder =
        category !== undefined && (level > category.level || (level === category.level && THING.test(words)));
      open = undefined;
      if (CATEGORY.test(words) && new RegExp(KINDS, "i").test(words)) {
        isBook ||= SURELY.test(words);
        [category, inRoom] = [{ words, level, sure: isBook }, false];
      } else if (isNamed(words) || (isUnder && category?.sure && !NOT_AN_ITEM.test(words)))
        open = begin(words, [], level);
      else if (
        !isUnder &&
        !(category && NOT_AN_ITEM.test(words) && /table|level/i.test(words) && level >= category.level)
      )
        [category, inRoom] = [undefined, /^(?:room |area )?[A-Z]?\d/i.test(words)];
      continue;
    }
    if (block.kind === "row") continue;
    inRoom ||= !category && /^(?:room |area )?[A-Z]?\d{1,3}[a-z]?[.:] /i.test(words);
    const [, kind, count] =
      (!open && /\b(wand|staff|stave|rod)s? (?:has|have|holds?) (\d{1,3}) charges/i.exec(words)) || [];
    if (kind !== undefined) charges.set(kind.toLowerCase().replace("stave", "staff"), Number(count));
    const lead = runIn(document, block, words);
    const isEntry =
      lead &&
      !FIELD.test(lead.name) &&
      !NOT_AN_ITEM.test(lead.name) &&
      (open?.level === undefined || open.parts.length === 0 || isNamed(lead.name));
    if (
      isEntry &&
      ((category?.sure && (open?.level === undefined || isNamed(lead.name))) || (!inRoom && isNamed(lead.name)))
    )
      open = begin(lead.name, [lead.rest]);
    else if (lead && !open?.sure && open?.level === undefined) open = undefined;
    else open?.parts.push(words);
  }
  return found
    .map(({ name, parts, sure }) => ({ name, sure, text: parts.filter(Boolean).join("\n\n") }))
    .filter(
      ({ sure, text, name }) =>
        text.length >= 20 &&
        !/\b(?:AC|Armou?r Class):? -?\d+.{0,80}\b(?:HD|Hit Dice)\b/.test(sure ? "" : text) &&
        (sure || isMagic(name) || MAGIC_WORDS.test(text)),
    )
    .map(({ name, text }) => ({
      name,
      text,
      charges: charges.get(/\b(?:wand|staff|rod)\b/.exec(name.toLowerCase())?.[0] ?? ""),
    }));
}
