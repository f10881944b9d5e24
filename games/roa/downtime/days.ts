import { named } from "../../../src/kit/phrase.ts";
import { DAY } from "../../../src/kit/time.ts";
import { canMend, isBedridden } from "../character/health.ts";
import { lastDayOf } from "../magic/study/milestones.ts";
import { activeProject, lessonsOf } from "../magic/study/projects.ts";
import type { Project } from "../magic/types.ts";
import { abilities, type Ability } from "../rules/abilities.ts";
import { experienceFor, GRAINS_PER_POINT, grainsIn, learnedRating } from "../rules/experience.ts";
import { magicOfSkill } from "../rules/magic.ts";
import { isSpecialized } from "../rules/research.ts";
import { mend } from "../rules/rest.ts";
import { isTrainable, sideGains, type Trainable, trainedMaximum, trainingDays } from "../rules/training.ts";
import type { RoaCharacter, Sheet, Skill } from "../sheet.ts";
import { type Activity, dailyAward, FULL_DAY, otherIn, skillsIn } from "./routine.ts";
import { weekdaysOf } from "./week.ts";

// Years of days for a whole party are too many to record one by one. They are lived here, on working copies that
// change in place, and only where each ends up is recorded.

interface Pupil {
  readonly character: RoaCharacter;
  readonly abilities: Record<Ability, number>;
  readonly skills: readonly Learning[];
  training: Sheet["training"];
  damage: number;
  rest: number;
  wages: number;
  /** Days given to the active project. */
  worked: number;
}

interface Learning {
  readonly name: string;
  readonly skill: Skill;
  readonly abilities: Record<Ability, number>;
  grains: number;
}

/** Where the days left someone. */
export interface Lived extends Pick<Sheet, "abilities" | "training" | "damage"> {
  readonly id: string;
  readonly rest: number;
  readonly wages: number;
  readonly worked: number;
  readonly experience: readonly { readonly name: string; readonly experience: number }[];
}

function pupilFrom(character: RoaCharacter): Pupil {
  const { sheet } = character;
  const own = { ...sheet.abilities };
  const skills = sheet.skills.map((skill) => ({
    name: skill.name,
    skill,
    abilities: own,
    grains: grainsIn(skill.experience),
  }));
  return {
    character,
    abilities: own,
    skills,
    training: sheet.training,
    damage: sheet.damage,
    rest: sheet.banked.rest,
    wages: 0,
    worked: 0,
  };
}

const ratingNow = ({ skill, abilities, grains }: Learning): number =>
  learnedRating(grains / GRAINS_PER_POINT, skill.learning) +
  skill.adjustment +
  (skill.ability ? abilities[skill.ability] : 0);

function train(pupil: Pupil, ability: Trainable): void {
  const { genetic } = pupil.character.sheet;
  const hasRoom = (each: Ability) => !isTrainable(each) || pupil.abilities[each] < trainedMaximum(genetic[each]);
  if (!hasRoom(ability)) return;
  const { days, gained } = pupil.training;
  const done = days[ability] + 1 >= trainingDays(pupil.abilities[ability] + 1, genetic[ability]);
  pupil.training = {
    days: { ...days, [ability]: done ? 0 : days[ability] + 1 },
    gained: done ? { ...gained, [ability]: gained[ability] + 1 } : gained,
  };
  if (!done) return;
  pupil.abilities[ability]++;
  const [before, after] = [sideGains(gained), sideGains(pupil.training.gained)];
  for (const each of abilities) if (after[each] > before[each] && hasRoom(each)) pupil.abilities[each]++;
}

function rest(pupil: Pupil, seconds: number): void {
  if (pupil.damage === 0 || !canMend(pupil.character)) return;
  const { damage, banked } = mend(pupil.damage, pupil.rest, seconds);
  pupil.damage = damage;
  pupil.rest = banked;
}

/** Gives what adds grains to a skill. A branch of magic that is well ahead of the others learns at half the rate. */
function learner(pupil: Pupil, learning: Learning): (grains: number) => void {
  const magic = magicOfSkill.get(learning.name);
  if (!magic) return (grains) => (learning.grains += grains);
  const kin = pupil.skills.filter(({ name }) => magicOfSkill.get(name) === magic);
  return (grains) =>
    (learning.grains += isSpecialized(ratingNow(learning), kin.map(ratingNow)) ? Math.floor(grains / 2) : grains);
}

function dayAt(pupil: Pupil, project: Project): () => void {
  const lessons = lessonsOf(project).flatMap(({ skill, points, most = Infinity }) => {
    const learning = named(pupil.skills, skill);
    const grains = grainsIn((points * pupil.character.sheet.intelligence) / 10);
    return learning
      ? [
          {
            learning,
            learn: learner(pupil, learning),
            grains,
            most,
            ceiling: grainsIn(experienceFor(Math.min(most, 1000))),
          },
        ]
      : [];
  });
  // Only a preview, which skips the rolls that would end the work, gets past its last day.
  const left = lastDayOf(project) - project.days;
  return () => {
    if (pupil.worked >= left) return;
    pupil.worked++;
    for (const { learning, learn, grains, most, ceiling } of lessons) {
      if (ratingNow(learning) >= most) continue;
      learn(grains);
      if (most !== Infinity) learning.grains = Math.min(learning.grains, ceiling);
    }
  };
}

/** Looks everything up once, and gives one day of the activity. */
function dayOf(pupil: Pupil, activity: Activity, pupilCalled: (id: string) => Pupil | undefined): () => void {
  if (activity.kind === "train") return () => train(pupil, activity.ability);
  if (activity.kind === "rest") return () => rest(pupil, (DAY * activity.minutes) / FULL_DAY);
  const other = otherIn(activity);
  const lessons = skillsIn(activity).flatMap((name) => {
    const learning = named(pupil.skills, name);
    const theirs =
      other && "character" in other
        ? counterpart(activity, pupilCalled(other.character)?.skills ?? [], name)
        : undefined;
    const against = other && "rating" in other ? () => other.rating : theirs && (() => ratingNow(theirs));
    // Magic cannot be learned alone before the first spell, so it stops when its teacher is gone.
    const stalled = !against && magicOfSkill.has(name) && !pupil.character.sheet.awakened;
    return learning && !stalled ? [{ learn: learner(pupil, learning), own: () => ratingNow(learning), against }] : [];
  });
  const grains = activity.minutes * pupil.character.sheet.intelligence;
  const wage = activity.kind === "work" ? Math.floor((activity.wage * activity.minutes) / FULL_DAY) : 0;
  return () => {
    pupil.wages += wage;
    for (const { learn, own, against } of lessons) learn(grains * dailyAward(activity, own, against));
  };
}

/** The other's skill that counts. A sparring partner who lacks the same one uses their first fighting skill. */
function counterpart<Each extends { name: string; skill: Skill }>(
  activity: Activity,
  theirs: readonly Each[],
  name: string,
) {
  return named(theirs, name) ?? (activity.kind === "spar" ? theirs.find(({ skill }) => skill.combat) : undefined);
}

/** Lives out whole days of everyone's routine. `first` counts from the campaign's first such day, and sets the weekday. */
export function liveDays(living: readonly RoaCharacter[], first: number, count: number): Lived[] {
  const pupils = new Map(living.map((character) => [character.id, pupilFrom(character)]));
  const upAndAbout = (id: string) => {
    const other = pupils.get(id);
    return other && !isBedridden(other.character) ? other : undefined;
  };
  const busy = [...pupils.values()]
    .filter(
      ({ character: { sheet } }) => sheet.routine.activities.length > 0 || sheet.damage > 0 || activeProject(sheet),
    )
    .map((pupil) => {
      const { sheet } = pupil.character;
      const project = activeProject(sheet);
      const { activities } = sheet.routine;
      const weekdays = weekdaysOf(activities);
      const plan = project
        ? [{ days: undefined, live: dayAt(pupil, project) }]
        : activities.map((each, index) => ({ days: weekdays[index], live: dayOf(pupil, each, upAndAbout) }));
      return {
        pupil,
        plan,
        abed: isBedridden(pupil.character),
        restsWhenHurt: sheet.routine.restsWhenHurt && !project,
      };
    });

  for (let day = first; day < first + count; day++) {
    for (const { pupil, plan, abed, restsWhenHurt } of busy) {
      const down = pupil.damage >= (pupil.character.sheet.fullHealth ?? pupil.abilities.constitution);
      if (abed || (pupil.damage > 0 && (restsWhenHurt || down))) rest(pupil, DAY);
      else for (const { days, live } of plan) if (days?.includes(day % 7) ?? true) live();
    }
  }
  return busy.map(({ pupil: { character, skills, ...rest } }) => ({
    ...rest,
    id: character.id,
    experience: skills.flatMap(({ name, skill, grains }) =>
      grains === grainsIn(skill.experience) ? [] : [{ name, experience: grains / GRAINS_PER_POINT }],
    ),
  }));
}
