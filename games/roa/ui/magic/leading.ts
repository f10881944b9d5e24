import { magicOfSkill } from "../../rules/magic.ts";
import type { SheetView } from "../../view/sheet.ts";

/** A wizard may be a little better with a staff, and is a wizard still. */
const LEEWAY = 20;

const PLAIN_ATTACKS: readonly string[] = ["melee", "throw", "shoot"];

/** Whether spells are what a character reaches for first. A knight who has picked up one spell reaches for a sword. */
export function leadsWithSpells({ spells, skills, manoeuvres }: SheetView): boolean {
  const magic = skills.filter(({ name }) => magicOfSkill.has(name)).map(({ rating }) => rating);
  const arms = manoeuvres.filter(({ order }) => PLAIN_ATTACKS.includes(order.kind)).map(({ chance }) => chance.total);
  return spells.length > 0 && Math.max(...magic) + LEEWAY >= Math.max(0, ...arms);
}
