import { named } from "../../../../src/kit/phrase.ts";
import type { Content } from "../../content-schema.ts";
import type { Abilities } from "../../rules/abilities.ts";
import { casterLevel } from "../../rules/adnd-magic.ts";
import { strengthToAdnd } from "../../rules/adnd-strength.ts";
import { copperToAdnd, thac0For } from "../../rules/adnd.ts";
import { magicOfSkill } from "../../rules/magic.ts";

/** What going back to AD&D needs of a character. */
export interface Leaving {
  readonly name: string;
  readonly abilities: Abilities;
  readonly skills: readonly { readonly name: string; readonly rating: number }[];
  readonly armor: number;
  readonly health: number;
  readonly purse: number;
  readonly gear: readonly { readonly name: string; readonly quantity: number }[];
  readonly spells: readonly { readonly name: string }[];
}

const POINTS_A_DIE = 4.5;
const score = (ability: number): number => Math.min(25, ability);

/** An AD&D sheet, by turning each formula around. It reads back in as the same character, within rounding. */
export function writeCharacter(character: Leaving, content: Pick<Content, "gear" | "skills">): string {
  const { abilities, skills } = character;
  const forWeapons = new Set(["Fighting", ...content.gear.flatMap(({ weapon }) => weapon?.skill ?? [])]);
  const weapons = skills.filter(({ name }) => forWeapons.has(name));
  const thac0 = Math.min(
    20,
    ...weapons.map(({ name, rating }) => thac0For(rating, abilities.dexterity, named(content.skills, name)?.learning)),
  );
  const casters = Object.entries({ wizard: "Mage", priest: "Cleric" }).flatMap(([magic, title]) => {
    const ratings = skills.filter(({ name }) => magicOfSkill.get(name) === magic).map(({ rating }) => rating);
    const level = casterLevel(Math.max(0, ...ratings));
    return level >= 1 ? [{ title, level }] : [];
  });
  // Those made in this game have no health beyond their Constitution, so skill at arms gives their level.
  const hitDice = Math.floor((character.health - abilities.constitution) / 2);
  const classes = casters.length > 0 ? casters : [{ title: "Fighter", level: hitDice >= 1 ? hitDice : 21 - thac0 }];
  const dice = Math.max(hitDice, ...classes.map(({ level }) => level));
  const { gp, sp } = copperToAdnd(character.purse);
  const others = skills.filter(
    ({ name }) => !magicOfSkill.has(name) && !named(content.skills, name)?.combat && !forWeapons.has(name),
  );
  const lines = {
    Name: character.name,
    Class: classes.map(({ title }) => title).join("/"),
    Level: classes.map(({ level }) => level).join("/"),
    Strength: strengthToAdnd(abilities.strength),
    Dexterity: score(abilities.dexterity),
    Constitution: score(abilities.constitution),
    Intelligence: score(abilities.power),
    Wisdom: score(abilities.power),
    Charisma: score(abilities.appearance),
    "Armor Class": 10 - character.armor,
    "Hit Points": Math.round(dice * POINTS_A_DIE),
    THAC0: thac0,
    "Weapon Proficiencies": weapons.map(({ name }) => name).join(", "),
    "Nonweapon Proficiencies": others.map(({ name }) => name).join(", "),
    Spells: character.spells.map(({ name }) => name).join(", "),
    Equipment: character.gear.map(({ name, quantity }) => (quantity === 1 ? name : `${name} (${quantity})`)).join(", "),
    Money: `${gp} gp, ${sp} sp`,
  };
  return Object.entries(lines)
    .flatMap(([label, value]) => (value === "" ? [] : [`${label}: ${value}`]))
    .join("\n");
}
