import { sumBy, sumOf } from "../../../src/kit/arithmetic.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { onUnlessOff, type Setting } from "../../../src/kit/settings.ts";
import { fullMana } from "../character/magic.ts";
import { rating } from "../character/skills.ts";
import type { KnownSpell } from "../magic/spell.ts";
import type { Abilities } from "../rules/abilities.ts";
import { branches, branchSkill, type Magic, magics } from "../rules/magic.ts";
import type { Sheet } from "../sheet.ts";

export const methods = {
  "ready-made": { name: "Ready-made", help: "Players may pick a character from the library." },
  random: { name: "Random", help: "Players may choose a profession and let the dice do the rest." },
  "point-buy": { name: "Point-buy", help: "Players may share out ability points, and months of training." },
  life: { name: "Life story", help: "Players may lay out a life year by year, and get the skills that it taught." },
  typed: { name: "Typed in", help: "Players may type any numbers, as from a paper sheet. No limit applies." },
};

export type Method = keyof typeof methods;

const numbers = (...values: number[]) => values.map((value) => ({ value: String(value), label: String(value) }));

export const creationSettings: readonly Setting[] = [
  ...Object.entries(methods).map(([method, { name, help }]) => ({
    key: `roa.method.${method}`,
    name: `New characters: ${name.toLowerCase()}`,
    help,
    options: onUnlessOff,
  })),
  {
    key: "roa.oldest",
    name: "New characters: oldest age",
    help: "Years bring skill. The book would have everyone begin as a novice.",
    options: numbers(21, 16, 18, 25, 30, 40, 60, 200),
  },
  {
    key: "roa.ability-points",
    name: "New characters: ability points",
    help: "The most that five chosen abilities add up to. An average person has 50.",
    options: numbers(60, 50, 55, 65, 70, 90),
  },
];

export interface Limits {
  readonly methods: readonly Method[];
  readonly oldest: number;
  readonly abilityPoints: number;
}

export const limitsOf = (values: Keyed<string>): Limits => ({
  methods: (Object.keys(methods) as Method[]).filter((method) => values[`roa.method.${method}`] === "on"),
  oldest: Number(values["roa.oldest"]),
  abilityPoints: Number(values["roa.ability-points"]),
});

export const pointsIn = (abilities: Abilities): number => sumOf(Object.values(abilities));

export function whyNotAbilities(abilities: Abilities, { abilityPoints }: Limits): Refusal | undefined {
  if (Object.values(abilities).some((score) => score < 3 || score > 18))
    return refusal("invalid", "Each ability must be from 3 to 18.");
  const over = pointsIn(abilities) - abilityPoints;
  return over > 0
    ? refusal("too-many-points", `The abilities add up to ${over} more than the ${abilityPoints} allowed.`)
    : undefined;
}

const trainedIn = (sheet: Sheet, magic: Magic, branch: (typeof branches)[number]) =>
  rating(sheet, branchSkill(magic, branch)) > 0;

/** The levels of spells that a beginner is taught: their mana, and one for each branch that they have skill in. */
export function spellLevelsFor(sheet: Sheet, magic: Magic): number {
  const trained = branches.filter((branch) => trainedIn(sheet, magic, branch)).length;
  return trained === 0 ? 0 : fullMana(sheet, magic) + trained;
}

export const canBeTaught = (sheet: Sheet, spell: KnownSpell): boolean =>
  spell.branches.every((branch) => trainedIn(sheet, spell.magic, branch));

export const levelsIn = (spells: readonly KnownSpell[], magic: Magic): number =>
  sumBy(spells, (spell) => (spell.magic === magic ? spell.level : 0));

export function whyNotSpells(sheet: Sheet, spells: readonly KnownSpell[]): Refusal | undefined {
  const beyond = spells.find((spell) => !canBeTaught(sheet, spell));
  if (beyond) return refusal("untrained", `${beyond.name} uses a branch of magic that this character has no skill in.`);
  const magic = magics.find((each) => levelsIn(spells, each) > spellLevelsFor(sheet, each));
  return (
    magic &&
    refusal("too-many-spells", `The ${magic} spells’ levels may add up to ${spellLevelsFor(sheet, magic)} at most.`)
  );
}

/** A master teaches in order, as far as the pupil can take. */
export const firstSpells = (sheet: Sheet, offered: readonly KnownSpell[]): KnownSpell[] =>
  offered.reduce<KnownSpell[]>(
    (taught, spell) => (whyNotSpells(sheet, [...taught, spell]) ? taught : [...taught, spell]),
    [],
  );
