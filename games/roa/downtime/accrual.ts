import { everyoneIn } from "../../../src/kit/cast.ts";
import { capitalise, counted, named } from "../../../src/kit/phrase.ts";
import { DAY, type Stretch, timesPast } from "../../../src/kit/time.ts";
import { canMend, isDead, isDown } from "../character/health.ts";
import { ratingOf } from "../character/skills.ts";
import { setDamage } from "../health/falling.ts";
import { refill } from "../magic/items/refilling.ts";
import { showCurses } from "../magic/lasting/curses.ts";
import { learnFromUse } from "../magic/study/learning.ts";
import { isNeglected } from "../magic/study/milestones.ts";
import { activeProject, setProject, workOn } from "../magic/study/projects.ts";
import { noMagic } from "../magic/types.ts";
import { abilities } from "../rules/abilities.ts";
import { magics } from "../rules/magic.ts";
import { mend, sleep } from "../rules/rest.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn, type World } from "../types.ts";
import { type Lived, liveDays } from "./days.ts";

export function accrue(turn: Turn, stretch: Stretch): void {
  const living = everyoneIn(turn.world.characters).filter((character) => !isDead(character));
  if (stretch.spent === "routine") followRoutines(turn, living, stretch.seconds);
  for (const character of living) {
    const { id, sheet } = character;
    if (stretch.spent === "resting" && sheet.damage > 0 && canMend(character)) {
      const { damage, banked } = mend(sheet.damage, sheet.banked.rest, stretch.seconds);
      heal(turn, id, damage, banked);
    }
    regainMana(turn, character, stretch);
    refill(turn, character, stretch);
    showCurses(turn, character);
    neglect(turn, character, stretch);
    const days = timesPast(stretch, 0);
    if (sheet.luckSpent > 0 && days > 0)
      turn.change(id, { type: "set", fields: { luckSpent: Math.max(0, sheet.luckSpent - days) } });
  }
}

function heal(turn: Turn, id: string, damage: number, rest: number): void {
  const { sheet } = characterIn(turn.world, id);
  if (rest !== sheet.banked.rest) turn.change(id, { type: "banked", banked: { rest } });
  if (damage !== sheet.damage) setDamage(turn, id, damage, "rest");
}

function neglect(turn: Turn, character: RoaCharacter, { spent, seconds }: Stretch): void {
  if (character.sheet.projects.length === 0) return;
  for (const project of characterIn(turn.world, character.id).sheet.projects) {
    const was = character.sheet.projects.find(({ id }) => id === project.id);
    if (was && isNeglected(character, was, spent) && project.kind === "enchant")
      setProject(turn, character.id, { ...project, idle: project.idle + seconds });
  }
}

function regainMana(turn: Turn, { id, sheet }: RoaCharacter, stretch: Stretch): void {
  const spent = magics.filter((magic) => sheet.manaSpent[magic] > 0);
  if (spent.length === 0) return;
  const { restored, banked } = sleep(sheet.banked.sleep, stretch);
  if (banked !== sheet.banked.sleep) turn.change(id, { type: "banked", banked: { sleep: banked } });
  if (!restored) return;
  learnFromUse(turn, characterIn(turn.world, id));
  turn.change(id, { type: "set", fields: { manaSpent: noMagic.manaSpent, used: {} } });
}

/** Odd hours are kept, and count once they make up a day. */
function followRoutines(turn: Turn, living: readonly RoaCharacter[], seconds: number): void {
  const { downtime } = turn.world.state;
  const first = Math.floor(downtime / DAY);
  const days = Math.floor((downtime + seconds) / DAY) - first;
  turn.record({ type: "downtime", total: downtime + seconds });
  if (days > 0) for (const lived of liveDays(living, first, days)) record(turn, lived);
}

function record(turn: Turn, { id, abilities, training, experience, damage, rest, wages, worked }: Lived): void {
  if (training !== characterIn(turn.world, id).sheet.training)
    turn.change(id, { type: "set", fields: { abilities, training } });
  if (experience.length > 0) turn.change(id, { type: "experience", totals: experience });
  heal(turn, id, damage, rest);
  turn.pay(id, wages);
  const project = worked > 0 ? activeProject(characterIn(turn.world, id).sheet) : undefined;
  if (project) workOn(turn, id, project, worked);
}

export const experienceText = (experience: number): string =>
  experience.toLocaleString("en", { maximumFractionDigits: 1 });

export function progress(before: World, after: World, id: string): string[] {
  const [was, is] = [characterIn(before, id), characterIn(after, id)];
  if (isDead(is)) return [];
  const healed = was.sheet.damage - is.sheet.damage;
  const skills = is.sheet.skills.flatMap((skill) => {
    const old = named(was.sheet.skills, skill.name);
    if (!old || old.experience === skill.experience) return [];
    const [from, to] = [ratingOf(was.sheet, old).total, ratingOf(is.sheet, skill).total];
    const rise = from === to ? "" : ` (${from}% → ${to}%)`;
    return [`earns ${experienceText(skill.experience - old.experience)} experience in ${skill.name}${rise}`];
  });
  const regained = was.sheet.luckSpent - is.sheet.luckSpent;
  return [
    ...(healed > 0 ? [`heals ${healed}`] : []),
    ...(healed < 0 ? [`loses ${-healed} health`] : []),
    ...(isDown(was) && !isDown(is) ? ["comes round"] : []),
    ...(magics.some((magic) => is.sheet.manaSpent[magic] < was.sheet.manaSpent[magic]) ? ["wakes with full mana"] : []),
    ...(regained > 0 ? [`regains ${counted(regained, "point")} of luck`] : []),
    ...is.sheet.projects.flatMap(({ id, title, days }) => {
      const more = days - (was.sheet.projects.find((each) => each.id === id)?.days ?? days);
      return more > 0 ? [`gives ${counted(more, "day")} to “${title}”`] : [];
    }),
    ...skills,
    ...abilities
      .filter((ability) => is.sheet.abilities[ability] > was.sheet.abilities[ability])
      .map((ability) => `raises ${capitalise(ability)} to ${is.sheet.abilities[ability]}`),
  ];
}
