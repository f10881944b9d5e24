import { hasCondition } from "../../../src/kit/character.ts";
import { capitalise, listed, named } from "../../../src/kit/phrase.ts";
import { type Part, tally, type Tally } from "../../../src/kit/tally.ts";
import {
  ALL_OUT_ATTACK,
  ALL_OUT_DEFENCE,
  meleeSkill,
  unarmedDamage,
  WHILE_OFF_BALANCE,
  WHILE_PRONE,
} from "../rules/combat.ts";
import { OFF_BALANCE, PRONE } from "../rules/tactics.ts";
import type { Gear, RoaCharacter } from "../sheet.ts";
import { type Armament, isForMelee, shieldOf, weaponsOf } from "./gear.ts";
import { bonuses, inUse } from "./powers.ts";
import { FIGHTING, rating } from "./skills.ts";

/** Something to strike with: a weapon, a claw or a fist. */
export interface Arm {
  readonly name: string;
  readonly skill: string;
  readonly damage: string;
  readonly gear?: Gear;
}

export const armFrom = (gear: Armament): Arm => ({
  name: gear.name,
  skill: gear.traits.weapon.skill,
  damage: gear.traits.weapon.damage,
  gear,
});

/** The weapons in hand, the first of which leads. With none, a kick. */
export function meleeArms(character: RoaCharacter, unarmed?: "punch" | "kick"): [Arm, ...Arm[]] {
  const [first, ...others] = unarmed ? [] : weaponsOf(character).filter(inUse).filter(isForMelee).map(armFrom);
  const blow = unarmed ?? "kick";
  return first ? [first, ...others] : [{ name: capitalise(blow), skill: "Brawling", damage: unarmedDamage[blow] }];
}

export function skillPart({ sheet }: RoaCharacter, skill: string): Part {
  const label = sheet.monster && !named(sheet.skills, skill) ? FIGHTING : skill;
  return { label, value: rating(sheet, label) };
}

/** The best of a shield, a parry with a weapon in hand, and dodging. */
export function defencePart(character: RoaCharacter): Part {
  const parries = meleeArms(character).flatMap(({ skill, gear }) => (gear ? [`${skill} parry`] : []));
  return [...(shieldOf(character) ? ["Shield"] : []), "Dodge", ...parries]
    .map((skill) => skillPart(character, skill))
    .reduce((best, each) => (each.value > best.value ? each : best));
}

const circumstances = (character: RoaCharacter): Part[] => [
  { label: PRONE, value: hasCondition(character, PRONE) ? WHILE_PRONE : 0 },
  { label: OFF_BALANCE, value: hasCondition(character, OFF_BALANCE) ? WHILE_OFF_BALANCE : 0 },
  ...bonuses(character, "skills"),
];

const bonusesTo = (character: RoaCharacter, skill: string) => bonuses(character, "skill", { names: [skill] });

export const attackChance = (character: RoaCharacter, arm: Arm, allOut = false): Tally =>
  tally([
    skillPart(character, arm.skill),
    { label: "All-out attack", value: allOut ? ALL_OUT_ATTACK : 0 },
    ...bonuses(character, "attack", { weapon: arm.gear }),
    ...circumstances(character),
    ...bonusesTo(character, arm.skill),
  ]);

export const defenceChance = (character: RoaCharacter, allOut = false): Tally =>
  tally([
    defencePart(character),
    { label: "All-out defence", value: allOut ? ALL_OUT_DEFENCE : 0 },
    ...circumstances(character),
    ...bonusesTo(character, defencePart(character).label),
  ]);

export const meleeParts = (character: RoaCharacter, arms: readonly Arm[]): Part[] => [
  ...arms.map(({ skill }) => skillPart(character, skill)),
  defencePart(character),
];

/** A bonus to one skill counts only for its share of the mean. Known ones go first, so that no secret one shifts them. */
function sharesOfMean(character: RoaCharacter, skills: readonly Part[]): Part[] {
  const ratings = skills.map(({ value }) => value);
  const all = skills.flatMap(({ label }, index) => bonusesTo(character, label).map((part) => ({ part, index })));
  const isSecret = ({ part }: (typeof all)[number]) => Number(part.audience === "storyteller");
  return all
    .sort((a, b) => isSecret(a) - isSecret(b))
    .map(({ part, index }) => {
      const before = meleeSkill(ratings);
      ratings[index] = (ratings[index] ?? 0) + part.value;
      return { ...part, label: `${part.label}, in the mean`, value: meleeSkill(ratings) - before };
    });
}

/** Attack and defence in one roll. `striking` is the arm whose magic counts. */
export function meleeChance(character: RoaCharacter, arms: readonly Arm[], striking: Arm): Tally {
  const skills = meleeParts(character, arms);
  const label = `Mean of ${listed(skills.map((part) => `${part.label} ${part.value}`))}`;
  return tally([
    { label, value: meleeSkill(skills.map(({ value }) => value)) },
    ...bonuses(character, "attack", { weapon: striking.gear }),
    ...circumstances(character),
    ...sharesOfMean(character, skills),
  ]);
}
