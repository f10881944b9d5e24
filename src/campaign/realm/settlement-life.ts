import { sumBy } from "../../kit/arithmetic.ts";
import { seasonAt } from "../../kit/calendar.ts";
import { castIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { offerFor, STASH } from "../../kit/hoards.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText, SILVER } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import { DAY, HOUR } from "../../kit/time.ts";
import type { Person } from "../../realm/county.ts";
import { setProgress } from "../booklet/record.ts";
import { newcomerFor } from "../booklet/stocking.ts";
import { pay } from "../booklet/treasure.ts";
import { heal } from "../booklet/wounds.ts";
import { bringIn } from "../characters/arrivals.ts";
import { isHurt } from "../characters/health.ts";
import { perform } from "../engine/perform.ts";
import { addToPurse, takeAway } from "../inventory/receive.ts";
import { hiddenLibraryOf } from "../library/entries.ts";
import { owedAt } from "../time/upkeep.ts";
import { peopleScene } from "./arriving.ts";
import { passNight, spend } from "./journey.ts";
import { endLessons, lessonsIn, settleLessons } from "./lessons.ts";
import { catchUp } from "./months.ts";
import { moneyOf, priced, spoilsOf } from "./purse.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { gameWorld, livingOf, type Realm } from "./realm.ts";
import { tellRumour } from "./rumours.ts";
import { turnWeather } from "./weather.ts";
import { earn, findWork } from "./work.ts";

// What the party can do among people.

export const healingFee = (healer: Person, patients: number): number => priced(healer, 4 * SILVER * patients);
export const HIRELINGS_KEEP = SILVER;

export const hurtAmong = ({ party, source }: Realm): Character[] => party.filter((each) => isHurt(source.rules, each));

export function talkWith(realm: RealmTurn, person: Person): void {
  const { voice } = realm;
  const { name, deed, regard = 0, met, want } = person;
  realm.set("people", { [person.id]: { ...person, met: true } });
  const greeting =
    regard < 0
      ? voice.must("talk.cold")
      : deed === undefined
        ? voice.may(realm.tradeOf(person)?.greetings ?? [])
        : voice.must("talk.grateful", { deed });
  realm.speak(name, greeting, !met && voice.must("talk.want", { want }));
  if (regard >= 0 && !met) tellRumour(realm, name, `${name}, at ${realm.nameOf(person.home)}`);
}

export function askAround(realm: RealmTurn): void {
  const { settlement, chance, voice } = realm;
  if (!settlement) return;
  realm.changeSettlement(settlement.id, { asked: realm.time });
  spend(realm, 3 * HOUR, "resting");
  const tellers = chance.shuffled(realm.peopleOf(settlement.id)).slice(0, 2);
  const heard = tellers.filter(({ name }) => tellRumour(realm, name, voice.any("source", { who: name })));
  if (heard.length === 0) realm.say(voice.must("rumour.none"));
}

export function healWounded(realm: RealmTurn, healer: Person): void {
  const [patients, dice] = [hurtAmong(realm), realm.tradeOf(healer)?.heals];
  realm.say(realm.voice.may("healed", { who: healer.name }));
  spend(realm, 2 * HOUR, "resting");
  for (const patient of patients) if (dice !== undefined) heal(realm.decision, patient, dice);
}

export function spellsFrom(realm: Realm, teacher: Person, pupil: Character) {
  if (realm.tradeOf(teacher)?.magic !== "wizard") return [];
  const { rules, state } = realm.source;
  const rating = Math.max(0, ...Object.values(teacher.skills));
  const { spells: hidden = [] } = hiddenLibraryOf(rules, state.table);
  const spells = livingOf(rules).spellsFor?.(gameWorld(realm.source), pupil, rating) ?? [];
  return spells.filter(({ name }) => !named(hidden, name));
}

export function learnSpell(realm: RealmTurn, teacher: Person, pupil: Character, spell: string): void {
  const { request } = spellsFrom(realm, teacher, pupil).find(({ name }) => name === spell) ?? {};
  if (!request) return;
  perform(realm.decision, request, "quietly");
  realm.decision.tell({ style: "notice", icon: "magic", title: `${teacher.name} teaches ${pupil.name} ${spell}` });
}

export function hire(realm: RealmTurn, person: Person, master: Character): void {
  const { decision } = realm;
  const newcomer = newcomerFor(decision, undefined, { name: person.name, kind: realm.tradeOf(person)?.hires });
  if (!newcomer) return;
  bringIn(decision, newcomer, { count: 1, hidden: 0, side: "bystander" });
  const id = castIn(decision.state.play.characters, decision.scene).at(-1)?.id;
  endLessons(
    realm,
    lessonsIn(realm).flatMap(({ id: pupil, lesson }) => (lesson.teacher === person.id ? [pupil] : [])),
  );
  realm.say(realm.voice.may("hired", { who: person.name }));
  perform(decision, { type: "hire", character: id, master: master.id, keep: HIRELINGS_KEEP });
  realm.set("people", { [person.id]: { ...person, hired: id, met: true } });
}

/** They settle wherever they are paid off. */
export function payOff(realm: RealmTurn, person: Person): void {
  const { decision } = realm;
  if (person.hired === undefined || !(person.hired in decision.state.play.characters)) return;
  perform(decision, { type: "set-side", character: person.hired, side: "bystander" });
  decision.record({ type: "character-left", character: person.hired });
  realm.set("people", { [person.id]: { ...person, hired: undefined, home: realm.settlement?.id ?? person.home } });
}

export function sellSpoils(realm: RealmTurn): void {
  const spoils = spoilsOf(realm);
  const { resale } = realm.decision.rules.game.gear;
  const sum = sumBy(spoils, ({ price = 0, quantity }) => offerFor(price * quantity, resale));
  for (const { id } of spoils) takeAway(realm.decision, STASH, id);
  earn(realm, sum, `Sold for ${moneyText(sum)}: ${listed(spoils.map(({ name }) => name))}`);
}

const researchersIn = ({ heroes, decision }: RealmTurn): number =>
  heroes.filter((hero) => livingOf(decision.rules).study?.upkeep(hero, 30, Infinity)).length;

/** Research is paid from the researcher's own purse, so the party makes up what that lacks. */
function backWork(realm: RealmTurn, days: number): void {
  const { decision } = realm;
  for (const { id } of realm.heroes) {
    const hero = decision.seen(id);
    const wanted = livingOf(decision.rules).study?.upkeep(hero, days, moneyOf(realm)) ?? 0;
    if (wanted <= hero.purse) continue;
    addToPurse(decision, id, -hero.purse);
    pay(decision, wanted - hero.purse, `towards ${hero.name}’s research`);
    addToPurse(decision, id, wanted);
  }
}

/** Weeks of everyday life. Lessons are paid for by the week, and the stay ends early for whatever needs an answer. */
export function stay(realm: RealmTurn, days: number): void {
  const { decision, settlement, life } = realm;
  if (!settlement) return;
  settleLessons(realm);
  const lessons = lessonsIn(realm);
  const weekly = sumBy(lessons, ({ fee }) => fee);
  const paidFor = weekly === 0 ? days : Math.min(days, 7 * Math.floor(moneyOf(realm) / weekly));
  if (paidFor === 0) {
    realm.say(realm.voice.must("lesson.unpaid", { who: lessons[0]?.who }));
    endLessons(realm);
  }
  for (const person of Object.values(life.people)) {
    const { keep } = lookUp(decision.state.play.characters, person.hired) ?? {};
    if (keep && owedAt(keep, realm.time) > moneyOf(realm)) payOff(realm, person);
  }
  for (const hero of realm.heroes)
    for (const request of livingOf(decision.rules).study?.routine(gameWorld(decision), hero) ?? [])
      perform(decision, request, "quietly");

  backWork(realm, paidFor || days);
  const [start, researchers] = [realm.time, researchersIn(realm)];
  realm.say(realm.voice.may(`stay.${seasonAt(start + (days * DAY) / 2)}`, { place: settlement.name }));
  perform(decision, { type: "pass-time", seconds: (paidFor || days) * DAY, spent: "routine" });
  const passed = Math.ceil((realm.time - start) / DAY);
  settleLessons(realm);
  catchUp(realm);
  turnWeather(realm);
  setProgress(decision, { tried: {} });
  // A trouble may have emptied the place meanwhile.
  if (!realm.settlement) return realm.next({ is: "arrive" });
  peopleScene(realm, settlement);
  findWork(realm, settlement);
  // The money for lessons has run out, and the rest of the stay goes on without them.
  const isUnpaid = paidFor > 0 && passed >= paidFor;
  // Research has an accident every few weeks. One that hurts nobody is no reason to stop.
  const isHarmless = researchers > 0 && researchersIn(realm) === researchers && hurtAmong(realm).length === 0;
  if (passed > 0 && passed < days && (isUnpaid || isHarmless)) realm.next({ is: "stay", days: days - passed });
}

export function camp(realm: RealmTurn, days: number): void {
  const wants = Array.from({ length: days }, () => passNight(realm));
  realm.say(realm.voice.may(days > 1 ? "camp" : "night"), wants.find(Boolean), turnWeather(realm));
  setProgress(realm.decision, { tried: {} });
}
