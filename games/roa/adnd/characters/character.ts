import { capitalise, oneLine } from "../../../../src/kit/phrase.ts";
import { AVERAGE_ABILITY } from "../../rules/abilities.ts";
import { casterSkill } from "../../rules/adnd-magic.ts";
import { strengthFromAdnd } from "../../rules/adnd-strength.ts";
import { convertCreature } from "../../rules/adnd.ts";
import { readArmorClass, UNARMORED } from "../armor-class.ts";
import type { ConvertedCharacter } from "../conversion.ts";
import { firstValues } from "../labelled.ts";
import { type Remarks, withGuess } from "../remarks.ts";
import { quoted, read, type Read, source, sourcesOf } from "../sources.ts";
import { clipped, splitOutsideBrackets } from "../text.ts";
import { readThac0 } from "../thac0.ts";
import { hoardIn } from "../treasure.ts";
import { CLASS_NAME, classesIn, SHORT_CLASS, thac0Of } from "./classes.ts";
import type { Score } from "./scores.ts";
import type { SheetKey, WrittenSheet } from "./sheets.ts";

/** Where a title runs on into race, class and level, as it does once bold type is lost. */
const UNMARKED_CLASS = new RegExp(
  `(?<=^[^\\n,:(]{2,60}) (?:(?:male|female|human|(?:half-)?(?:elf|elven|orc)|dwarf|dwarven|gnome|halfling) ){0,2}${CLASS_NAME.source}(?=[^\\n]{0,30}\\d)`,
  "i",
);

export function convertCharacter(sheet: WrittenSheet): ConvertedCharacter {
  const values = firstValues(sheet.fields);
  const first = (key: SheetKey) => values[key]?.split(/;|\. /)[0];
  const [title = "", ...description] = sheet.heading
    .trim()
    .replace(UNMARKED_CLASS, ",$&")
    .split(/[\n\t,:(]| - /);
  const name = clipped(oneLine(first("name") ?? title), 80);
  const calling = callingOf(sheet, first("calling") ?? description.join(" "), first("level"), title);
  const classes = classesIn(calling);
  const level = Math.max(1, ...classes.map((each) => each.level));
  const unclassed =
    classes.length === 0
      ? "no class was found, so it was taken as a fighter of level 1."
      : classes.some((each) => each.level === 0)
        ? "no level was found, so it was taken as 1."
        : "";

  const scores = readScores(sheet.scores);
  const { dexterity, constitution } = scores;
  const remarks: Remarks = { notes: [], warnings: [] };
  const [armorClass, armorGuess] = withGuess(remarks, () => readArmorClass(first("armorClass"), remarks));
  const printed = readThac0(first("thac0"), remarks);
  const thac0 = printed ?? Math.min(20, ...classes.map(thac0Of));
  const { armor, health } = convertCreature({
    thac0,
    armorClass: armorClass ?? UNARMORED,
    hitDice: level,
    constitution: constitution.value,
  });
  const casters = classes.filter(({ group }) => group === "wizard" || group === "priest");
  const money = hoardIn(sheet.text);
  const listed = (key: SheetKey) =>
    sheet.fields.filter((field) => field.key === key).flatMap(({ value }) => itemsIn(value));
  const unlabelled = sheet.tail.split(/;|\.\s/).filter((part) => !/^\W*(?:[A-Z#]{2}|hp\b|Dmg)|:/.test(part));
  const gear = [...listed("gear"), ...unlabelled.flatMap(itemsIn)].filter((item) => !hoardIn(item)?.purse);

  return {
    name: name || "Unnamed character",
    calling: clipped(capitalise(calling), 80),
    abilities: {
      strength: scores.strength.value,
      dexterity: dexterity.value,
      constitution: constitution.value,
      appearance: scores.appearance.value,
      power: scores.power.value,
    },
    thac0,
    armor,
    health,
    magic: Object.fromEntries(casters.map(({ group, level }) => [group, casterSkill(Math.max(1, level))])),
    usesShield: classes.length === 0 || classes.some(({ group }) => group === "warrior" || group === "priest"),
    purse: money?.purse ?? 0,
    weapons: listed("weapons"),
    gear,
    spells: listed("spells").map((spell) => spell.replace(/^.*(?:\d(?:st|nd|rd|th)?|level) ?[:)-] ?/i, "")),
    text: sheet.text.split("\n").map(oneLine).join("\n"),
    sources: sourcesOf({
      name: source(name, name ? "" : "no name was found before the statistics."),
      calling: source(calling, unclassed),
      ...scores,
      skills: source(
        quoted({ [printed === null ? "THAC0 by class and level:" : "THAC0"]: thac0, "Proficiencies:": values.weapons }),
        printed === null && values.thac0
          ? `THAC0 "${values.thac0}" could not be read.`
          : printed === null
            ? unclassed
            : "",
      ),
      armor: source(
        quoted({ "Armor Class": first("armorClass") }),
        armorGuess || disagreement(sheet, "armorClass", "Armor Class"),
      ),
      health: source(quoted({ Level: level, Constitution: constitution.value }), unclassed),
      purse: money?.sources.purse ?? source(""),
    }),
  };
}

/** A figure that is given twice, and differently, may be someone else's. */
function disagreement({ fields }: WrittenSheet, key: SheetKey, label: string): string {
  const figures = fields.filter((field) => field.key === key).map(({ value }) => parseInt(value));
  const several = new Set(figures.filter(Number.isFinite)).size > 1;
  return several ? `${label} is given more than once, and the first was taken.` : "";
}

/** The words that give class and level: under their labels, after the name, or in short, as `F6`. */
function callingOf({ lead }: WrittenSheet, written: string, level: string | undefined, title: string): string {
  const words = oneLine(`${written} ${level ? `level ${level}` : ""}`.replace(/[()]/g, " "));
  if (classesIn(words).some((each) => each.level > 0)) return words;
  const short = lead.match(SHORT_CLASS)?.join("/");
  if (short) return short;
  return words.search(CLASS_NAME) < 0 && title.search(CLASS_NAME) >= 0 ? oneLine(`${title} ${words}`) : words;
}

const itemsIn = (list: string): string[] =>
  splitOutsideBrackets(oneLine(list), /,(?!\d{3})|;|\band\b/g)
    .map((item) => item.replace(/[.)]+$/, (end) => (item.includes("(") ? end.replaceAll(".", "") : "")))
    .filter((item) => /\p{L}{3}/u.test(item) && item.length <= 80);

function readScores(written: WrittenSheet["scores"]) {
  const best = (names: readonly Score[], convert: (text: string) => number | undefined = plainScore): Read<number> => {
    const text = quoted(Object.fromEntries(names.map((name) => [capitalise(name), written[name]])));
    const found = names.flatMap((name) => convert(written[name] ?? "") ?? []);
    const value = found.length > 0 ? Math.max(...found) : AVERAGE_ABILITY;
    const lacking = names.find((name) => convert(written[name] ?? "") === undefined);
    return read(value, text, lacking && `${capitalise(lacking)} could not be read, so ${value} was taken.`);
  };
  return {
    strength: best(["strength"], strengthFromAdnd),
    dexterity: best(["dexterity"]),
    constitution: best(["constitution"]),
    appearance: best([written.comeliness === undefined ? "charisma" : "comeliness"]),
    power: best(["intelligence", "wisdom"]),
  };
}

function plainScore(text: string): number | undefined {
  const score = parseInt(text);
  return score >= 1 && score <= 25 ? score : undefined;
}
