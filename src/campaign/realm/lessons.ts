import type { Character } from "../../kit/character.ts";
import { lookUp } from "../../kit/keyed.ts";
import { SILVER } from "../../kit/money.ts";
import { DAY } from "../../kit/time.ts";
import type { Person } from "../../realm/county.ts";
import { situationOf } from "../booklet/situation.ts";
import { pay } from "../booklet/treasure.ts";
import { perform } from "../engine/perform.ts";
import { moneyOf, priced } from "./purse.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { gameWorld, livingOf, type Realm } from "./realm.ts";

export const weeklyFee = (teacher: Person, skill: string): number =>
  priced(teacher, SILVER * Math.round((teacher.skills[skill] ?? 0) / 15));

/** Those that still have their teacher at hand, and a living pupil who has not taken up something else. */
export const lessonsIn = (realm: Realm) =>
  Object.entries(realm.life.lessons).flatMap(([id, lesson]) => {
    const [pupil, teacher] = [realm.party.find((each) => each.id === id), lookUp(realm.life.people, lesson.teacher)];
    const isStudying = pupil && livingOf(realm.source.rules).study?.leave(pupil).length;
    return isStudying && teacher?.home === realm.settlement?.id && teacher && lesson.skill in teacher.skills
      ? [{ id, lesson, who: teacher.name, fee: weeklyFee(teacher, lesson.skill) }]
      : [];
  });

export function beginLessons(realm: RealmTurn, teacher: Person, pupil: Character, skill: string): void {
  const { decision } = realm;
  const lesson = { skill, teacher: teacher.name, rating: teacher.skills[skill] ?? 0 };
  for (const request of livingOf(decision.rules).study?.routine(gameWorld(decision), pupil, lesson) ?? [])
    perform(decision, request, "quietly");
  realm.set("lessons", { [pupil.id]: { teacher: teacher.id, skill, paid: realm.time } });
  realm.say(realm.voice.must("lesson", { who: teacher.name, name: pupil.name, skill: skill.toLowerCase() }));
}

export function endLessons(realm: RealmTurn, pupils = Object.keys(realm.life.lessons)): void {
  const { decision } = realm;
  for (const pupil of realm.party.filter(({ id }) => pupils.includes(id)))
    for (const request of livingOf(decision.rules).study?.leave(pupil) ?? []) perform(decision, request, "quietly");
  realm.set("lessons", Object.fromEntries(pupils.map((id) => [id, null])));
}

/** Nobody goes on paying a teacher whom they have caught up with. */
function endOutgrown(realm: RealmTurn, going: ReturnType<typeof lessonsIn>): void {
  const { decision } = realm;
  for (const { id, lesson, who } of going) {
    const pupil = decision.seen(id);
    const has = livingOf(decision.rules).study?.ratingOf(gameWorld(decision), pupil, lesson.skill) ?? 0;
    if (has < (realm.life.people[lesson.teacher]?.skills[lesson.skill] ?? 0)) continue;
    endLessons(realm, [id]);
    decision.tell({ style: "notice", icon: "pen", title: `${who} has no more ${lesson.skill} to teach ${pupil.name}` });
  }
}

/** Pays for the whole days that have gone by, and ends the lessons that cannot go on. */
export function settleLessons(realm: RealmTurn): void {
  const { decision } = realm;
  const going = situationOf(decision.rules, decision.state) ? lessonsIn(realm) : [];
  endLessons(
    realm,
    Object.keys(realm.life.lessons).filter((pupil) => !going.some(({ id }) => id === pupil)),
  );
  let owed = 0;
  for (const { id, lesson, fee } of going) {
    const days = Math.floor((realm.time - lesson.paid) / DAY);
    if (days > 0) realm.set("lessons", { [id]: { ...lesson, paid: lesson.paid + days * DAY } });
    owed += Math.round((fee * days) / 7);
  }
  const money = moneyOf(realm);
  if (owed > 0 && money > 0) pay(decision, Math.min(owed, money), "for lessons");
  if (owed <= money) return endOutgrown(realm, going);
  realm.say(realm.voice.must("lesson.unpaid", { who: going[0]?.who }));
  endLessons(realm);
}
