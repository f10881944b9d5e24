import type { Reference } from "../../src/kit/content.ts";
import { magicSkills } from "./rules/magic.ts";

const which = ["spells.effects.which", "spells.effects.then.which", "effects.does.which", "effects.does.then.which"];

export const references: readonly Reference[] = [
  {
    from: ["gear.weapon.skill", "professions.hours", "creatures.skills", "characters.skills"],
    to: ["skills"],
    also: magicSkills,
  },
  { from: which, where: { number: "skill" }, to: ["skills"], also: magicSkills },
  { from: which, where: { against: "spell" }, to: ["spells"] },
  {
    from: [
      "gear.weapon.ammunition",
      "professions.gear",
      "creatures.gear",
      "characters.gear",
      "spells.material",
      "designs.material.name",
    ],
    to: ["gear"],
  },
  { from: ["professions.spells", "creatures.spells", "characters.spells"], to: ["spells"] },
  { from: ["creatures.powers"], to: ["powers"] },
  { from: ["gear.light.fuel", "gear.like"], to: ["gear"] },
  { from: ["designs.parts.effect"], to: ["effects"] },
  { from: ["deities.friends", "characters.deity"], to: ["deities"] },
];
