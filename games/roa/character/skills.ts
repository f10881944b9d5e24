import { capitalise, looselyNamed, named } from "../../../src/kit/phrase.ts";
import { plus, tally, type Tally } from "../../../src/kit/tally.ts";
import type { Content } from "../content-schema.ts";
import { CLOSELY_RELATED, experienceFor, learnedRating, SIMILAR } from "../rules/experience.ts";
import { magicSkills } from "../rules/magic.ts";
import type { RoaCharacter, Sheet, Skill } from "../sheet.ts";
import { skillBonuses } from "./powers.ts";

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
  const library = content?.skills ?? [];
  const kind = looselyNamed(library, name);
  if (!kind) return { name, experience: 0, learning: 1, ability: "dexterity", adjustment: 0 };
  const sharing = (what: "family" | "group") =>
    (kind[what] === undefined ? [] : library)
      .filter((other) => other !== kind && other[what] === kind[what])
      .map(({ name }) => name);
  const { learning, ability, combat } = kind;
  return {
    name: kind.name,
    experience: 0,
    learning,
    ability,
    adjustment: 0,
    combat,
    related: sharing("family"),
    similar: sharing("group"),
  };
}

/** The most that any other skill on the sheet is worth in this one. Only their own ratings count, so nothing chains. */
export function derivedRating(sheet: Sheet, name: string): Tally | undefined {
  const among = (names: readonly string[] = []) => names.includes(name);
  return sheet.skills
    .filter(({ related, similar }) => among(related) || among(similar))
    .map((skill) => {
      const gap = among(skill.related)
        ? { label: "Closely related", value: CLOSELY_RELATED }
        : { label: "Similar", value: SIMILAR };
      return tally([{ label: skill.name, value: ratingOf(sheet, skill).total }, gap]);
    })
    .sort((a, b) => b.total - a.total)[0];
}

/** A skill's own rating, or what a similar one gives if that is higher. */
function bestRating(sheet: Sheet, skill: Skill): Tally {
  const [own, derived] = [ratingOf(sheet, skill), derivedRating(sheet, skill.name)];
  return derived && derived.total > own.total ? derived : own;
}

/** The experience still wanted for the rating's next point, and how far along the way it is. */
export function nextPoint({ experience, learning }: Skill): { wanted: number; share: number } {
  const now = learnedRating(experience, learning);
  const reaching = (rating: number) => experienceFor(Math.ceil(rating / learning - 1e-9));
  const [from, to] = [reaching(now), reaching(now + 1)];
  return { wanted: to - experience, share: (experience - from) / (to - from) };
}

export const skillOf = (sheet: Sheet, name: string, content?: Content): Skill =>
  looselyNamed(sheet.skills, name) ?? untrained(name, content);

export const rating = (sheet: Sheet, name: string): number =>
  bestRating(sheet, named(sheet.skills, name) ?? untrained(name)).total;

/** The skill with as much experience as a typed rating stands for. */
export function ratedAt(sheet: Sheet, skill: Skill, wanted: number): Skill {
  const fromAbility = skill.ability ? sheet.abilities[skill.ability] : 0;
  const experience = experienceFor(Math.floor((wanted - fromAbility) / skill.learning));
  return { ...skill, experience, adjustment: wanted - fromAbility - learnedRating(experience, skill.learning) };
}

/** The chance at a hard task, with whatever magic the character carries. A monster has one rating for all its fighting. */
export function skillChance(character: RoaCharacter, skill: Skill): Tally {
  const { sheet } = character;
  const fighting = sheet.monster && skill.combat && !named(sheet.skills, skill.name);
  const base = fighting ? tally([{ label: FIGHTING, value: rating(sheet, FIGHTING) }]) : bestRating(sheet, skill);
  return plus(base, ...skillBonuses(character, [skill.name]));
}
