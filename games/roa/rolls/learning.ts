import type { Note } from "../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../src/kit/character.ts";
import { named } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { ratingsIn } from "../character/magic.ts";
import { derivedRating, ratedAt, ratingOf, untrained } from "../character/skills.ts";
import { GRAINS_PER_POINT, grainsIn } from "../rules/experience.ts";
import { magicOfSkill } from "../rules/magic.ts";
import { isSpecialized } from "../rules/research.ts";
import { MOST_SKILLS, type Skill } from "../sheet.ts";
import { characterIn, type Turn } from "../types.ts";

/** Puts a skill on the sheet, if it is not there. It starts from whatever a similar one gives. */
export function takeUp(turn: Turn, id: string, name: string): Skill {
  const { sheet } = characterIn(turn.world, id);
  const blank = untrained(name, turn.world.content);
  const known = named(sheet.skills, blank.name);
  if (known) return known;
  if (sheet.skills.length >= MOST_SKILLS) refuse("limit", `A character has at most ${MOST_SKILLS} skills.`);
  const derived = derivedRating(sheet, blank.name)?.total ?? 0;
  const skill = derived > ratingOf(sheet, blank).total ? ratedAt(sheet, blank, derived) : blank;
  turn.change(id, { type: "skill-set", skill });
  return skill;
}

/** Awards experience, at the character's Intelligence. Gives what it came to, and the news if the rating rose. */
export function award(turn: Turn, id: string, name: string, points: number): { earned: number; notes: Note[] } {
  const character = characterIn(turn.world, id);
  const { sheet } = character;
  const full = sheet.skills.length >= MOST_SKILLS && !named(sheet.skills, name);
  if (points === 0 || full) return { earned: 0, notes: [] };
  const skill = takeUp(turn, id, name);
  const magic = magicOfSkill.get(skill.name);
  const slowed = magic && isSpecialized(ratingOf(sheet, skill).total, ratingsIn(sheet, magic));
  const grains = grainsIn((points * sheet.intelligence) / (slowed ? 20 : 10));
  const experience = (grainsIn(skill.experience) + grains) / GRAINS_PER_POINT;
  turn.change(id, { type: "experience", totals: [{ name: skill.name, experience }] });
  const rating = ratingOf(sheet, { ...skill, experience }).total;
  const text = `${character.name}’s ${skill.name} rises to ${rating}%.`;
  const rose = rating > ratingOf(sheet, skill).total;
  return { earned: grains / GRAINS_PER_POINT, notes: rose ? [{ text, audience: whoKnowsSheet(character) }] : [] };
}

/** In a fight, each skill earns once `from` each opponent, or each spell cast. */
export function awardInFight(turn: Turn, id: string, from: string, skill: string, points: number): Note[] {
  const { scene, sheet } = characterIn(turn.world, id);
  const fight = turn.world.state.fights[scene];
  if (!fight || turn.imagined || sheet.unnamed || sheet.monster) return [];
  if (fight.awards.some((each) => each.character === id && each.from === from && each.skill === skill)) return [];
  const { earned, notes } = award(turn, id, skill, points);
  turn.record({ type: "awarded", scene, award: { character: id, from, skill, earned } });
  return notes;
}
