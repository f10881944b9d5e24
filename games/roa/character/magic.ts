import type { Effort } from "../../../src/kit/character.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import type { Tally } from "../../../src/kit/tally.ts";
import type { KnownSpell, Spell } from "../magic/spell.ts";
import { weakestBranch } from "../rules/casting.ts";
import { type Branch, branchSkill, type Magic, magicOfSkill, magics, totalMana } from "../rules/magic.ts";
import type { RoaCharacter, Sheet } from "../sheet.ts";
import { helplessness, isAware } from "./health.ts";
import { rating, ratingOf } from "./skills.ts";

/** The ratings of the branches that are on the sheet. */
export const ratingsIn = (sheet: Sheet, magic: Magic): number[] =>
  sheet.skills.filter(({ name }) => magicOfSkill.get(name) === magic).map((skill) => ratingOf(sheet, skill).total);

export const highestSkill = (sheet: Sheet, magic: Magic): number => Math.max(0, ...ratingsIn(sheet, magic));

export const practises = (sheet: Sheet, magic: Magic): boolean =>
  highestSkill(sheet, magic) > 0 || sheet.spells.some((spell) => spell.magic === magic);

export const isMagicUser = (sheet: Sheet): boolean => magics.some((magic) => highestSkill(sheet, magic) > 0);

export const fullMana = (sheet: Sheet, magic: Magic): number =>
  totalMana(highestSkill(sheet, magic), sheet.abilities.power);

export const mana = (sheet: Sheet, magic: Magic): number =>
  Math.max(0, fullMana(sheet, magic) - sheet.manaSpent[magic]);

export const skillFor = (
  sheet: Sheet,
  { magic, branches, priestly }: Pick<KnownSpell, "magic" | "branches" | "priestly">,
): Tally => weakestBranch(magic, branches, (branch) => rating(sheet, branchSkill(magic, branch)), priestly);

/** The lowest of these branches, taking in each the best of any kind of magic. It serves to defend, and to sense. */
export const lowestOf = (sheet: Sheet, branches: readonly Branch[]): number =>
  Math.min(...branches.map((branch) => Math.max(...magics.map((magic) => rating(sheet, branchSkill(magic, branch))))));

/** A spell in the kind of magic that this sheet would cast it best. */
export function asKnown(sheet: Sheet, spell: Spell): KnownSpell {
  const worth = (magic: Magic) => {
    const trained = spell.branches.filter((branch) => rating(sheet, branchSkill(magic, branch)) > 0).length;
    return (
      1000 * trained +
      (practises(sheet, magic) ? 500 : 0) +
      (trained > 0 ? skillFor(sheet, { ...spell, magic }).total : 0)
    );
  };
  return { ...spell, magic: magics.reduce((best, each) => (worth(each) > worth(best) ? each : best)) };
}

export function whyNotAct(character: RoaCharacter, effort: Effort = "body"): Refusal | undefined {
  const reason = effort === "mind" && isAware(character) ? undefined : helplessness(character);
  return reason === undefined ? undefined : refusal("helpless", `${character.name} is ${reason}.`);
}
