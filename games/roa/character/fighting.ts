import { hasCondition } from "../../../src/kit/character.ts";
import { capitalise, listed, named } from "../../../src/kit/phrase.ts";
import { remembered } from "../../../src/kit/remembered.ts";
import { type Part, tally, type Tally } from "../../../src/kit/tally.ts";
import {
  ALL_OUT_ATTACK,
  ALL_OUT_DEFENCE,
  EACH_DRAINING,
  meleeSkill,
  unarmedDamage,
  WHILE_HELD,
  WHILE_OFF_BALANCE,
  WHILE_PRONE,
} from "../rules/combat.ts";
import { OFF_BALANCE, PRONE } from "../rules/tactics.ts";
import type { Gear, RoaCharacter } from "../sheet.ts";
import { DRAINED, HELD, POLYMORPHED, SWALLOWED } from "./conditions.ts";
import { type Armament, isForMelee, shieldOf, weaponsOf } from "./gear.ts";
import { bonuses, inUse } from "./powers.ts";
import { FIGHTING, rating } from "./skills.ts";
import { steadily } from "./steady.ts";

/** Something to strike with: a weapon, a claw or a fist. */
export interface Arm {
  readonly name: string;
  readonly skill: string;
  readonly damage: string;
  readonly gear?: Gear;
  readonly essences?: readonly string[];
}

/** Ways to strike with no weapon. */
export const blowsByHand = ["punch", "kick", "torch"] as const;
export type ByHand = (typeof blowsByHand)[number];

export const holdsFlame = ({ light }: RoaCharacter): boolean => light?.flame === true && light.until !== undefined;

export const armFrom = remembered((gear: Armament): Arm => ({
  name: gear.name,
  skill: gear.traits.weapon.skill,
  damage: gear.traits.weapon.damage,
  gear,
}));

/** The weapons in hand, the first of which leads. With none, a kick. */
export const meleeArms = (character: RoaCharacter, unarmed?: ByHand): readonly [Arm, ...Arm[]] =>
  armsInHand(character, unarmed);

const armsInHand = steadily((character, unarmed: ByHand | undefined): readonly [Arm, ...Arm[]] => {
  if (unarmed === "torch")
    return holdsFlame(character)
      ? [{ name: "Torch", skill: "Club", damage: unarmedDamage.torch, essences: ["fire"] }]
      : meleeArms(character);
  const [first, ...others] =
    unarmed || hasCondition(character, POLYMORPHED)
      ? []
      : weaponsOf(character).filter(inUse).filter(isForMelee).map(armFrom);
  const blow = unarmed ?? "kick";
  return first ? [first, ...others] : [{ name: capitalise(blow), skill: "Brawling", damage: unarmedDamage[blow] }];
});

export const skillPart = steadily(({ sheet }, skill: string): Part => {
  const label = sheet.monster && !named(sheet.skills, skill) ? FIGHTING : skill;
  return { label, value: rating(sheet, label) };
});

/** The best of a shield, a parry with a weapon in hand, and dodging. */
export const defencePart = steadily((character): Part => {
  const parries = meleeArms(character).flatMap(({ skill, gear }) => (gear ? [`${skill} parry`] : []));
  return [...(shieldOf(character) ? ["Shield"] : []), "Dodge", ...parries]
    .map((skill) => skillPart(character, skill))
    .reduce((best, each) => (each.value > best.value ? each : best));
});

const circumstances = steadily((character): Part[] =>
  [
    { label: PRONE, value: hasCondition(character, PRONE) ? WHILE_PRONE : 0 },
    { label: OFF_BALANCE, value: hasCondition(character, OFF_BALANCE) ? WHILE_OFF_BALANCE : 0 },
    { label: HELD, value: hasCondition(character, HELD) || hasCondition(character, SWALLOWED) ? WHILE_HELD : 0 },
    { label: DRAINED, value: -EACH_DRAINING.skill * (character.sheet.drained ?? 0) },
    ...bonuses(character, "skills"),
  ].filter(({ value }) => value !== 0),
);

const bonusesTo = (character: RoaCharacter, skill: string) => bonuses(character, "skill", { names: [skill] });

export const attackChance = (character: RoaCharacter, arm: Arm, allOut = false): Tally =>
  tally([
    skillPart(character, arm.skill),
    { label: "All-out attack", value: allOut ? ALL_OUT_ATTACK : 0 },
    ...bonuses(character, "attack", { weapon: arm.gear }),
    ...circumstances(character),
    ...bonusesTo(character, arm.skill),
  ]);

export const defenceChance = steadily((character, allOut: boolean): Tally =>
  tally([
    defencePart(character),
    { label: "All-out defence", value: allOut ? ALL_OUT_DEFENCE : 0 },
    ...circumstances(character),
    ...bonusesTo(character, defencePart(character).label),
  ]),
);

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
