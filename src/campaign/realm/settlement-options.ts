import { dateAt, seasonAt, timeAt } from "../../kit/calendar.ts";
import { lookUp } from "../../kit/keyed.ts";
import { GOLD, moneyText } from "../../kit/money.ts";
import { DAY } from "../../kit/time.ts";
import type { Person, Settlement } from "../../realm/county.ts";
import type { Option } from "../booklet/option.ts";
import type { Situation } from "../booklet/situation.ts";
import { lessonsIn, weeklyFee } from "./lessons.ts";
import { spoilsOf } from "./purse.ts";
import { gameWorld, livingOf, Realm } from "./realm.ts";
import { healingFee, HIRELINGS_KEEP, hurtAmong, spellsFrom } from "./settlement-life.ts";
import { CLUES, slotsOf } from "./troubles.ts";
import { acting, offer, trying } from "./trying.ts";

const MOST_HIRELINGS = 3;

function personOptions(now: Situation, realm: Realm, person: Person): Option[] {
  const { id, name: group, skills, regard = 0 } = person;
  const trade = realm.tradeOf(person);
  const { study } = livingOf(now.rules);
  const [guide] = now.guides;
  const [world, going] = [gameWorld(now), lessonsIn(realm)];
  const heroes = now.conscious.filter(({ follower }) => !follower);
  const own = (what: string, label: string, fields: Partial<Option>) =>
    offer(now, `person/${id}/${what}`, label, { kind: "talk", group, alias: person.trade, together: false, ...fields });
  const pupil = (character: (typeof heroes)[number], means: string, strength: number, text: string) =>
    guide ? [{ character, guide, means, strength, text }] : [];

  const lessons = Object.entries(skills).flatMap(([skill, rating]) => {
    const isTaught = (hero: string) =>
      going.some((each) => each.id === hero && each.lesson.teacher === id && each.lesson.skill === skill);
    const doers = heroes.flatMap((hero) => {
      const has = study?.ratingOf(world, hero, skill) ?? rating;
      return has < rating && !isTaught(hero.id) ? pupil(hero, skill, has, `${has}%`) : [];
    });
    const text = `${rating}%, for ${moneyText(weeklyFee(person, skill))} a week`;
    return doers.length === 0
      ? []
      : [
          own(`study/${skill}`, `Study ${skill}`, {
            text,
            doers: doers.sort((a, b) => b.strength - a.strength),
            then: acting({ is: "study", person: id, what: skill }),
          }),
        ];
  });
  const spells = heroes.flatMap((hero) =>
    spellsFrom(realm, person, hero).map(({ name, price }) =>
      own(`spell/${hero.id}/${name}`, `Learn ${name}`, {
        costs: price,
        doers: pupil(hero, name, 1, "can learn it"),
        then: acting({ is: "learn-spell", person: id, what: name }),
      }),
    ),
  );
  const patients = trade?.heals === undefined ? 0 : hurtAmong(realm).length;
  const isHealed = lookUp(now.progress.tried, `person/${id}/heal`) !== undefined;
  const isHiring = trade?.hires !== undefined && realm.party.length - realm.heroes.length < MOST_HIRELINGS;
  const talk = lookUp(now.progress.tried, `person/${id}/talk`)
    ? []
    : [own("talk", `Talk with ${group}`, { repeat: false, then: acting({ is: "talk", person: id }) })];
  if (regard < -1) return talk;
  return [
    ...(patients > 0 && !isHealed
      ? [
          own("heal", "Have wounds seen to", {
            repeat: false,
            costs: healingFee(person, patients),
            then: acting({ is: "heal", person: id }),
          }),
        ]
      : []),
    ...lessons,
    ...spells,
    ...(isHiring
      ? [
          own("hire", `Hire ${group}`, {
            text: `${moneyText(HIRELINGS_KEEP)} a day`,
            then: acting({ is: "hire", person: id }),
          }),
        ]
      : []),
    ...talk,
  ];
}

/** A trouble's first clue is where it falls hardest, and its second among the learned. */
function troubleOptions(now: Situation, realm: Realm, home: Settlement): Option[] {
  return Object.values(realm.life.troubles).flatMap((trouble) => {
    const { id, kind, clues, noticed, ended, victim } = trouble;
    const slots = slotsOf(realm, trouble);
    if (!noticed || ended) return [];
    if (clues >= CLUES)
      return trying(now, `trouble/${id}/remedy`, kind.remedy, slots, acting({ is: "remedy", trouble: id })).map(
        (each) => ({ ...each, group: kind.name }),
      );
    const isWitness = home.id === victim || realm.settlementLife(victim).deserted === true;
    if (clues === 0 ? !isWitness : !/town|abbey|tower|castle/.test(home.kind)) return [];
    const [label, knack, paid, costs] =
      clues === 0
        ? ["Ask those who have seen it", "talk", "Stand drinks until somebody talks", GOLD]
        : ["Search the records", "lore", "Pay a clerk to search", 3 * GOLD];
    const way = { minutes: 240, say: [], fail: "clue.none" };
    const then = acting({ is: "clue", trouble: id });
    return [
      ...trying(now, `trouble/${id}/clue/${clues}`, { ...way, label, knack }, slots, then),
      ...trying(now, `trouble/${id}/bought/${clues}`, { ...way, label: paid, costs }, slots, then),
    ].map((each) => ({ ...each, group: kind.name }));
  });
}

function stayOptions(now: Situation, { time }: Realm): Option[] {
  const { year, month } = dateAt(time);
  const spring = Math.ceil((timeAt({ year: year + Number(month > 1), month: 2, day: 1 }) - time) / DAY);
  const long =
    /autumn|winter/.test(seasonAt(time)) && spring > 31
      ? (["until spring", spring] as const)
      : (["a season", 90] as const);
  return ([["the night", 1], ["a week", 7], ["a month", 30], long] as const).map(([span, days]) =>
    offer(now, `stay/${span}`, `Stay ${span}`, { kind: "go", then: acting({ is: "stay", days }) }),
  );
}

export function settlementOptions(now: Situation, realm: Realm, home: Settlement): Option[] {
  const { asked = -Infinity } = realm.settlementLife(home.id);
  const hirelings = Object.values(realm.life.people).filter(({ hired }) => realm.party.some(({ id }) => id === hired));
  return [
    ...realm.peopleOf(home.id).flatMap((person) => personOptions(now, realm, person)),
    ...troubleOptions(now, realm, home),
    ...(realm.time - asked > 7 * DAY
      ? [offer(now, "ask-around", "Ask around", { together: false, then: acting({ is: "ask-around" }) })]
      : []),
    ...(spoilsOf(realm).length > 0
      ? [offer(now, "sell-spoils", "Sell what you have found", { then: acting({ is: "sell-spoils" }) })]
      : []),
    ...hirelings.map(({ id, name }) =>
      offer(now, `pay-off/${id}`, `Pay off ${name}`, { then: acting({ is: "pay-off", person: id }) }),
    ),
    ...stayOptions(now, realm),
  ];
}
