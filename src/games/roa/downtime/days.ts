import { named } from "../../../kernel/phrase.ts";
import { DAY } from "../../../kernel/time.ts";
import { canMend } from "../character/health.ts";
import { dailyAward, FULL_DAY, otherIn, skillsIn, type Activity } from "../routine.ts";
import { abilities, type Ability } from "../rules/abilities.ts";
import { GRAINS_PER_POINT, grainsIn, learnedRating } from "../rules/experience.ts";
import { mend } from "../rules/rest.ts";
import { isTrainable, sideGains, trainedMaximum, trainingDays, type Trainable } from "../rules/training.ts";
import type { RoaCharacter, Sheet, Skill } from "../sheet.ts";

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
    return learning ? [{ learning, own: () => ratingNow(learning), against }] : [];
  });
  const grains = activity.minutes * pupil.character.sheet.intelligence;
  const wage = activity.kind === "work" ? Math.floor((activity.wage * activity.minutes) / FULL_DAY) : 0;
  return () => {
    pupil.wages += wage;
    for (const { learning, own, against } of lessons) learning.grains += grains * dailyAward(activity, own, against);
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
  const busy = [...pupils.values()]
    .filter(({ character: { sheet } }) => sheet.routine.activities.length > 0 || sheet.damage > 0)
    .map((pupil) => ({
      pupil,
      sheet: pupil.character.sheet,
      plan: pupil.character.sheet.routine.activities.map((each) => ({
        days: each.days,
        live: dayOf(pupil, each, (id) => pupils.get(id)),
      })),
    }));

  for (let day = first; day < first + count; day++) {
    for (const { pupil, sheet, plan } of busy) {
      const inBed =
        pupil.damage > 0 &&
        (sheet.routine.restsWhenHurt || pupil.damage >= (sheet.fullHealth ?? pupil.abilities.constitution));
      if (inBed) rest(pupil, DAY);
      else for (const { days, live } of plan) if (day % 7 < days) live();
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
