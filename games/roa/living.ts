import { SILVER } from "../../src/kit/money.ts";
import { named } from "../../src/kit/phrase.ts";
import type { Living } from "../../src/kit/realm/living.ts";
import { whyNoOwnMagic } from "../../src/kit/settings.ts";
import { asKnown, skillFor } from "./character/magic.ts";
import { rating } from "./character/skills.ts";
import { ENCHANT_OBJECT } from "./magic/items/plan.ts";
import { activeProject } from "./magic/study/projects.ts";
import { hiringPrice } from "./rules/hiring.ts";
import { magicSkills } from "./rules/magic.ts";
import { landPerPlace } from "./rules/power.ts";
import { demographics } from "./rules/realm.ts";
import { MONTH_DAYS, monthlyCost } from "./rules/research.ts";
import { optionsOf } from "./settings.ts";
import type { RoaCharacter } from "./sheet.ts";
import type { RoaTypes } from "./types.ts";

const dropping = ({ id }: RoaCharacter, activities: readonly { id: string }[]) =>
  activities.map((each) => ({ type: "roa.remove-activity", character: id, activity: each.id }));

/** To be taught a spell costs as much as so many castings of it. */
const CASTINGS = 5;

export const living: Living<RoaTypes> = {
  magicFolk({ settings }, peasants) {
    const { magicUsers, empoweredPriests = Infinity } = demographics(peasants, optionsOf(settings).rarity);
    return { wizard: magicUsers, priest: empoweredPriests };
  },
  power: { landPer: landPerPlace, set: (bonus) => ({ type: "roa.set-place", bonus }) },
  study: {
    ratingOf({ content, settings }, { sheet }, skill) {
      const isMagic = magicSkills.includes(skill);
      const isLeftOut = isMagic
        ? whyNoOwnMagic(settings)
        : named(content.skills, skill)?.social && !optionsOf(settings).socialSkills;
      return isLeftOut ? undefined : rating(sheet, skill);
    },
    routine({ content }, character, lesson) {
      const { id, calling, sheet } = character;
      const { activities } = sheet.routine;
      const add = (activity: object) => ({ type: "roa.add-activity", character: id, activity });
      if (lesson)
        return [
          ...dropping(character, activities),
          add({ kind: "study", skills: [lesson.skill], teacher: { rating: lesson.rating, name: lesson.teacher } }),
        ];
      if (activities.length > 0 || activeProject(sheet)) return [];
      // Most of a wage goes on bed and board.
      return [
        add({ kind: "work", skills: [], wage: Math.ceil((named(content.professions, calling)?.wage ?? SILVER) / 5) }),
      ];
    },
    upkeep({ sheet }, days, most) {
      const project = activeProject(sheet);
      if (project?.kind !== "research") return 0;
      const months = Math.floor((project.days + days) / MONTH_DAYS) - Math.floor(project.settled / MONTH_DAYS);
      const monthly = SILVER * monthlyCost(project.spell.level);
      return monthly * Math.min(months, Math.floor(most / monthly));
    },
    leave: (character) =>
      dropping(
        character,
        character.sheet.routine.activities.filter((each) => each.kind === "study" && "rating" in each.teacher),
      ),
  },
  spellsFor({ content, settings }, { id, sheet }, teacher) {
    if (whyNoOwnMagic(settings) || sheet.spells.length === 0) return [];
    // Nothing can be enchanted without it, so every wizard has it to teach.
    const isStaple = ({ name }: { name: string }) => name === ENCHANT_OBJECT;
    return content.spells
      .filter(
        (spell, at) =>
          (isStaple(spell) || (at + teacher) % 7 === 0) &&
          !named(sheet.spells, spell.name) &&
          10 * spell.level <= Math.min(teacher, skillFor(sheet, asKnown(sheet, spell)).total),
      )
      .sort((a, b) => Number(isStaple(b)) - Number(isStaple(a)))
      .slice(0, 3)
      .map(({ name, level }) => ({
        name,
        price: CASTINGS * hiringPrice(level, false, optionsOf(settings).rarity),
        request: { type: "roa.teach-spell", character: id, spell: name },
      }));
  },
};
