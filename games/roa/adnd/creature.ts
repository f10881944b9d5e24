import { convertCreature } from "../rules/adnd.ts";
import { readArmorClass, UNARMORED } from "./armor-class.ts";
import { readAttacks } from "./attacks.ts";
import type { ConvertedCreature } from "./conversion.ts";
import type { Entry } from "./entries.ts";
import { readHitDice } from "./hit-dice.ts";
import { type Remarks, withGuess } from "./remarks.ts";
import { quoted, source } from "./sources.ts";
import { isNil, splitOutsideBrackets } from "./text.ts";
import { deriveThac0, readThac0 } from "./thac0.ts";

const KEPT_AS_NOTES = [
  ["missileAttacks", "Missile attacks"],
  ["specialAttacks", "Special attacks"],
  ["specialDefenses", "Special defenses"],
  ["special", "Special"],
] as const;

export function convertEntry(written: Entry): { creature: ConvertedCreature; warnings: string[] } {
  const entry = withUnlabelledAttacks(written);
  const { values } = entry;
  const name = entry.name ?? "Unnamed creature";
  const remarks: Remarks = { notes: [], warnings: [...entry.warnings] };
  if (entry.name === null) remarks.warnings.push("no name was found before the statistics.");
  const doubts = remarks.warnings.join(" ");

  const [armorClass, armorGuess] = withGuess(remarks, () => readArmorClass(values.armorClass, remarks));
  const [hitDice, diceGuess] = withGuess(remarks, () => readHitDice(entry, remarks));
  const [thac0, thac0Guess] = withGuess(remarks, () => readThac0(values.thac0, remarks));
  const toHit = thac0 ?? deriveThac0(hitDice, remarks);
  const dexterity = readScore("Dexterity", values.dexterity, remarks);
  const constitution = readScore("Constitution", values.constitution, remarks);
  const figures = convertCreature({
    armorClass: armorClass ?? UNARMORED,
    hitDice: hitDice.dice,
    hitDicePlus: hitDice.plus,
    thac0: toHit,
    dexterity,
    constitution,
    magicResistance: readMagicResistance(values.magicResistance, remarks),
  });
  const [attacks, attacksGuess] = withGuess(remarks, () =>
    readAttacks(values.attacks ?? "", values.damage ?? "", remarks),
  );
  for (const [statistic, title] of KEPT_AS_NOTES) {
    const value = values[statistic];
    if (value && !isNil(value)) remarks.notes.push(`${title}: ${value}`);
  }

  const adnd = { armorClass, hitDice: hitDice.printed ? hitDice.dice : null, hitDicePlus: hitDice.plus, thac0 };
  const body =
    hitDice.printed || values.hitDice ? { "Hit Dice": values.hitDice } : { "Hit Dice, worked out:": hitDice.dice };
  const sources = {
    name: source(entry.name ?? "", doubts),
    skill: source(
      quoted({ THAC0: values.thac0, "THAC0 by Hit Dice:": thac0 === null ? toHit : undefined, Dexterity: dexterity }),
      thac0Guess || (thac0 === null ? diceGuess : ""),
    ),
    armor: source(quoted({ "Armor Class": values.armorClass }), armorGuess),
    health: source(quoted({ ...body, Constitution: constitution }), diceGuess),
    attacks: source(quoted({ Attacks: values.attacks, Damage: values.damage }), attacksGuess),
    magicDefense: source(quoted({ "Magic resistance": values.magicResistance })),
  };
  const abilities = { ...(dexterity && { dexterity }), ...(constitution && { constitution }) };
  return {
    creature: { name, ...figures, adnd: { ...adnd, ...attacks }, notes: remarks.notes, abilities, sources },
    warnings: remarks.warnings.map((warning) => `${name}: ${warning}`),
  };
}

/** The tersest lines give the attacks no label: `HD5,2xclaw(1d8)+bite(1d8)`. There a slash separates alternatives. */
function withUnlabelledAttacks(entry: Entry): Entry {
  const { values } = entry;
  if (values.attacks !== undefined || values.damage !== undefined) return entry;
  const [hitDice, ...rest] = splitOutsideBrackets(values.hitDice ?? "", /,/g);
  const routine = rest.join(", ");
  const terse = /^[^\s,]+,\S/.test(values.hitDice ?? "");
  if (!/[a-z]{2}/i.test(routine) || !(terse || /[a-z] ?\(\d+d\d/i.test(routine))) return entry;
  return { ...entry, values: { ...values, hitDice, attacks: splitOutsideBrackets(routine, /\//g).join(" or ") } };
}

function readScore(ability: string, value: string | undefined, { notes }: Remarks): number | undefined {
  const score = parseInt(value ?? "");
  if (!(score >= 1 && score <= 25)) return undefined;
  notes.push(`${ability} ${score} was used in place of the average.`);
  return score;
}

function readMagicResistance(value: string | undefined, { notes }: Remarks): number {
  if (!value || isNil(value) || /^(?:standard|normal|std)\.?$/i.test(value)) return 0;
  if (!/^\d{1,3} ?%?$/.test(value)) notes.push(`Magic resistance: ${value}`);
  return Number(/^\d{1,3}(?= ?%|$|-\d+ ?%)/.exec(value)?.[0] ?? 0);
}
