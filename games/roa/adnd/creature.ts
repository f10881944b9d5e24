import { capitalise } from "../../../src/kit/phrase.ts";
import { convertCreature } from "../rules/adnd.ts";
import { readArmorClass, UNARMORED } from "./armor-class.ts";
import { namedAttacks, readAttacks } from "./attacks.ts";
import { readBuild } from "./build.ts";
import type { ConvertedCreature } from "./conversion.ts";
import { inLaterEdition } from "./editions.ts";
import type { Entry } from "./entries.ts";
import { readHitDice } from "./hit-dice.ts";
import { readPowers } from "./powers/read.ts";
import { type Remarks, withGuess } from "./remarks.ts";
import { quoted, source } from "./sources.ts";
import { isNil, paragraphsOf, splitOutsideBrackets } from "./text.ts";
import { deriveThac0, readThac0 } from "./thac0.ts";

/** The Hit Dice from which a beast whose size is not given is large. */
const LARGE = 7;

const KEPT_AS_NOTES = [
  ["missileAttacks", "Missile attacks"],
  ["specialAttacks", "Special attacks"],
  ["specialDefenses", "Special defenses"],
  ["special", "Special"],
] as const;

export function convertEntry(written: Entry): { creature: ConvertedCreature; level?: number; warnings: string[] } {
  const entry = inLaterEdition(written) ?? withBareDamage(withUnlabelledAttacks(written));
  const { values } = entry;
  const name = entry.name ?? "Unnamed creature";
  const remarks: Remarks = { notes: [], warnings: [...entry.warnings] };
  if (entry.name === null) remarks.warnings.push("no name was found before the statistics.");
  const doubts = remarks.warnings.join(" ");

  // Only Basic Fantasy has an Armor Class over 10 together with a class to save as.
  const isBasic = /^[a-z]/i.test(values.save ?? "") && !values.thac0 && !/^-?\d\b/.test(values.armorClass ?? "");
  const ascending = isBasic || entry.edition !== undefined;
  const [armorClass, armorGuess] = withGuess(remarks, () => readArmorClass(values.armorClass, remarks, ascending));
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
  // These doubts are about the game's entry, and not about what the text says, so they stay beside their values.
  const aside: Remarks = { notes: remarks.notes, warnings: [] };
  const [blows, blowsGuess] = withGuess(aside, () =>
    namedAttacks(values.attacks ?? "", values.damage ?? "", attacks, aside),
  );
  const { flies, ...build } = readBuild(entry, entry.edition ? 30 : isBasic ? 40 : 120);
  const [powers, powersGuess] = withGuess(aside, () =>
    readPowers(entry, { hitDice: hitDice.dice, attacks: blows, flies }, aside),
  );
  if (
    build.size === undefined &&
    entry.described &&
    hitDice.printed &&
    hitDice.dice >= LARGE &&
    !powers.some((power) => power.name === "Undead")
  ) {
    build.size = "large";
    remarks.notes.push("Its size, large, was derived from Hit Dice.");
  }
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
    attacks: source(
      quoted({ Attacks: values.attacks, Damage: values.damage }),
      `${attacksGuess} ${capitalise(blowsGuess)}`.trim(),
    ),
    build: source(quoted({ Size: values.size, Movement: values.movement, Morale: values.morale })),
    powers: source(powers.map((power) => power.name).join(", "), powersGuess),
    magicDefense: source(quoted({ "Magic resistance": values.magicResistance })),
  };
  const abilities = { ...(dexterity && { dexterity }), ...(constitution && { constitution }) };
  return {
    creature: {
      name,
      ...figures,
      ...build,
      adnd: { ...adnd, ...attacks },
      attacks: blows.map(({ name, damage }) => ({ name, damage })),
      powers,
      description: entry.described ? paragraphsOf(entry.about ?? "") : "",
      notes: remarks.notes,
      abilities,
      sources,
    },
    level: hitDice.byLevel && hitDice.dice,
    warnings: remarks.warnings.map((warning) => `${name}: ${warning}`),
  };
}

/** Dice that follow the Armor Class or the Hit Dice, with no label, are damage: `HD1 AC6 1d6`. */
function withBareDamage(entry: Entry): Entry {
  const { values } = entry;
  if (values.attacks !== undefined || values.damage !== undefined) return entry;
  for (const statistic of ["armorClass", "hitDice", "hitPoints", "thac0"] as const) {
    const [, own, damage] =
      /^([a-z ]+(?=,)|[^\s,]+(?: ?[[(][^()[\]]*[\])])?),? ((?:\d ?x ?|[a-z]{3,12} (?:\+\d+ (?:to hit )?)?\(?)?\d{0,2}d\d.*)/i.exec(
        values[statistic] ?? "",
      ) ?? [];
    if (own !== undefined && damage !== undefined)
      return {
        ...entry,
        values: { ...values, [statistic]: own, damage: damage.replace(/ \+\d+ (?:to hit )?(?=\(?\d*d)/, " ") },
      };
  }
  return entry;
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
