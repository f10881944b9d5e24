import { refusal, type Refusal } from "../../../kernel/refusal.ts";
import { plus, tally, type Tally } from "../../../kernel/tally.ts";
import type { Spell } from "../content.ts";
import { branches, branchSkill, divineAdjustments, totalMana, type Magic } from "../rules/magic.ts";
import type { RoaCharacter, Sheet } from "../sheet.ts";
import { helplessness } from "./health.ts";
import { bonuses } from "./powers.ts";
import { rating, ratingOf } from "./skills.ts";

const skillsFor = (magic: Magic) => new Set(branches.map((branch) => branchSkill(magic, branch)));
const skillsOf = { wizard: skillsFor("wizard"), priest: skillsFor("priest") };

const highestSkill = (sheet: Sheet, magic: Magic): number =>
  Math.max(
    0,
    ...sheet.skills.flatMap((skill) => (skillsOf[magic].has(skill.name) ? [ratingOf(sheet, skill).total] : [])),
  );

export const practises = (sheet: Sheet, magic: Magic): boolean =>
  highestSkill(sheet, magic) > 0 || sheet.spells.some((spell) => spell.magic === magic);

export const fullMana = (sheet: Sheet, magic: Magic): number =>
  totalMana(highestSkill(sheet, magic), sheet.abilities.power);

export const mana = (sheet: Sheet, magic: Magic): number =>
  Math.max(0, fullMana(sheet, magic) - sheet.manaSpent[magic]);

/** A priest's adjustment applies to each branch before the lowest is taken. */
function weakestBranch(sheet: Sheet, { magic, branches: used }: Spell): Tally {
  return used
    .map((branch) => {
      const label = branchSkill(magic, branch);
      const divine = magic === "priest" ? divineAdjustments[branch] : 0;
      return tally([
        { label, value: rating(sheet, label) },
        { label: "Divine favour", value: divine },
      ]);
    })
    .reduce((weakest, each) => (each.total < weakest.total ? each : weakest));
}

/** The chance to cast, set by the caster's weakest branch of those that the spell uses. */
export const castingChance = (caster: RoaCharacter, spell: Spell): Tally =>
  plus(
    weakestBranch(caster.sheet, spell),
    { label: `Level ${spell.level} spell`, value: -10 * spell.level },
    ...bonuses(caster, "skills"),
  );

export function whyNotAct(character: RoaCharacter): Refusal | undefined {
  const reason = helplessness(character);
  return reason === undefined ? undefined : refusal("helpless", `${character.name} is ${reason}.`);
}

export function whyNotCast(caster: RoaCharacter, spell: Spell): Refusal | undefined {
  const missing = spell.level - mana(caster.sheet, spell.magic);
  return (
    whyNotAct(caster) ??
    (missing > 0 ? refusal("short-of-mana", `${spell.name} needs ${missing} more mana.`) : undefined)
  );
}
