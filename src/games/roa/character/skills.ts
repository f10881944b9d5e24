import { capitalise, named } from "../../../kernel/phrase.ts";
import { plus, tally, type Tally } from "../../../kernel/tally.ts";
import type { Content } from "../content.ts";
import { experienceFor, learnedRating } from "../rules/experience.ts";
import { magicSkills } from "../rules/magic.ts";
import type { RoaCharacter, Sheet, Skill } from "../sheet.ts";
import { bonuses } from "./powers.ts";

/** The one skill behind all of a monster's attacks and defences. */
export const FIGHTING = "Fighting";

export function ratingOf({ abilities }: Sheet, { experience, learning, ability, adjustment }: Skill): Tally {
  return tally([
    { label: "Training", value: learnedRating(experience, learning) + adjustment },
    ...(ability ? [{ label: capitalise(ability), value: abilities[ability] }] : []),
  ]);
}

/** The skill as it stands before any experience. */
export function untrained(name: string, content?: Content): Skill {
  const magic = magicSkills.find((each) => each.toLowerCase() === name.toLowerCase());
  if (magic !== undefined) return { name: magic, experience: 0, learning: 1, adjustment: 0 };
  const kind = named(content?.skills ?? [], name) ?? { name, learning: 1, ability: "dexterity" };
  return { name: kind.name, experience: 0, learning: kind.learning, ability: kind.ability, adjustment: 0 };
}

export const skillOf = (sheet: Sheet, name: string, content?: Content): Skill =>
  named(sheet.skills, name) ?? untrained(name, content);

export const rating = (sheet: Sheet, name: string): number => ratingOf(sheet, skillOf(sheet, name)).total;

/** The skill with as much experience as a typed rating stands for. */
export function ratedAt(sheet: Sheet, skill: Skill, wanted: number): Skill {
  const fromAbility = skill.ability ? sheet.abilities[skill.ability] : 0;
  const experience = experienceFor(Math.floor((wanted - fromAbility) / skill.learning));
  return { ...skill, experience, adjustment: wanted - fromAbility - learnedRating(experience, skill.learning) };
}

/** The chance at a hard task, with whatever magic the character carries. */
export const skillChance = (character: RoaCharacter, skill: Skill): Tally =>
  plus(ratingOf(character.sheet, skill), ...bonuses(character, "skills"));
