import { dateAt, seasonAt, timeAt } from "../../kit/calendar.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText, SILVER } from "../../kit/money.ts";
import { counted, named } from "../../kit/phrase.ts";
import { daysFor, type Hex, journeyText } from "../../kit/realm/hexes.ts";
import { DAY } from "../../kit/time.ts";
import { isSettlement, type Person, type Settlement } from "../../realm/county.ts";
import { foesText, midSentence } from "../../realm/voice.ts";
import type { Option } from "../booklet/option.ts";
import type { Situation } from "../booklet/situation.ts";
import { healingFee, HIRELINGS_KEEP, hurtAmong, spellsFrom } from "./folk.ts";
import { lessonsIn, weeklyFee } from "./lessons.ts";
import { spoilsOf } from "./purse.ts";
import { gameWorld, livingOf, Realm } from "./realm.ts";
import { isGoal, isThoughtEmpty, routesOf } from "./routes.ts";
import type { Job, Wayside } from "./state.ts";
import { CLUES, slotsOf } from "./troubles.ts";
import { acting, offer, trying } from "./trying.ts";

const TRAVEL = "travel/";
const MOST_HIRELINGS = 3;
const [LISTED_WAYS, MOST_JOBS] = [4, 4];

function journeyTo(now: Situation, realm: Realm, hex: Hex): Option[] {
  const route = isGoal(realm, hex) && hex !== realm.life.hex ? routesOf(realm).get(hex) : undefined;
  if (!route) return [];
  const spot = realm.spotAt(hex);
  const name =
    spot && spot.id in realm.life.spots
      ? spot.name
      : (realm.land.regions.find(({ hexes }) => hexes.includes(hex))?.name ?? "the open country");
  const rations = (daysFor(route.hours) - 1) * realm.heroes.length;
  const text = [journeyText(route.hours), rations > 0 && counted(rations, "ration"), `${route.risk}% chance of foes`]
    .filter(Boolean)
    .join(", ");
  return [
    offer(now, TRAVEL + hex, `Set out for ${midSentence(name)}`, {
      kind: "go",
      text,
      then: acting({ is: "set-out", to: hex }),
    }),
  ];
}

/** Only the likeliest journeys are listed, but one can be chosen to any hex that the party knows of. */
export const unlistedJourney = (now: Situation, id: string): Option | undefined =>
  id.startsWith(TRAVEL) && now.place ? journeyTo(now, new Realm(now), id.slice(TRAVEL.length))[0] : undefined;

function waysideOptions(now: Situation, realm: Realm, wayside: Wayside): Option[] {
  const onward = acting({ is: "march" });
  const round = { label: "Go a long way round", minutes: 240, say: "round", fail: [] };
  if (wayside.is === "hazard") {
    // Each is tried once, so that a ford does not take a dozen taps.
    const ways = (named(realm.lore.hazards, wayside.name)?.ways ?? []).flatMap((way) =>
      lookUp(now.progress.tried, `way/${way.label}`) ? [] : trying(now, `way/${way.label}`, way, {}, onward),
    );
    const isSure = ways.some(({ trial, whyNot }) => !trial && whyNot === undefined);
    return isSure ? ways : [...ways, ...trying(now, "way/round", { ...round, say: [] }, {}, onward)];
  }
  const denizen = named(realm.lore.denizens, wayside.name);
  const slots = {
    foes: `the ${wayside.count === 1 ? wayside.name.toLowerCase() : foesText(wayside.name)}`,
    want: denizen?.wants[wayside.count % denizen.wants.length],
  };
  const fight = [...acting({ is: "fight" }), ...onward];
  const attempt = (label: string, knack: string, topic: string) =>
    trying(now, `way/${topic}`, { label, knack, say: `${topic}.won`, fail: `${topic}.lost` }, slots, onward, fight);
  const toll = {
    label: "Pay them to go away",
    costs: 5 * SILVER * wayside.count * (denizen?.danger ?? 1),
    say: "toll",
    fail: [],
  };
  return [
    offer(now, "way/attack", "Attack", { then: fight }),
    ...(denizen?.talks
      ? [...attempt("Talk to them", "talk", "parley"), ...trying(now, "way/toll", toll, slots, onward)]
      : []),
    ...(denizen?.role === "beast" ? attempt("Drive them off", "beasts", "scare") : []),
    ...attempt("Slip past", "sneak", "sneak"),
    ...trying(now, "way/round", round, slots, onward),
  ];
}

function jobOptions(now: Situation, realm: Realm, job: Job): Option[] {
  const { id, errand, state, slots, label } = job;
  const isHere = job.hex === realm.life.hex;
  const finish = acting({ is: "finish-job", job: id });
  if (state === "offered") {
    const isFull = Object.values(realm.life.jobs).filter((each) => each.state === "taken").length >= MOST_JOBS;
    const fields = {
      group: slots.giver,
      text: moneyText(job.pay),
      then: acting({ is: "take-job", job: id }),
      ...(isFull && { whyNot: "The party has work enough." }),
    };
    return job.home === realm.settlement?.id ? [offer(now, `job/${id}/take`, `Take the job: ${label}`, fields)] : [];
  }
  if (state === "done") return [];
  const ways =
    isHere && errand.task === "trial"
      ? errand.ways.flatMap((way, at) => trying(now, `job/${id}/${at}`, way, slots, finish))
      : [];
  return [
    ...ways.map((way) => ({ ...way, group: label })),
    ...(isHere && errand.task === "fight"
      ? [
          offer(
            now,
            `job/${id}/fight`,
            `Face the ${job.foes?.count === 1 ? job.foes.name.toLowerCase() : foesText(job.foes?.name ?? "foe")}`,
            { group: label, then: [...acting({ is: "fight-job", job: id }), ...finish] },
          ),
        ]
      : []),
    offer(now, `job/${id}/drop`, `Give up: ${label}`, { then: acting({ is: "drop-job", job: id }) }),
  ];
}

function personOptions(now: Situation, realm: Realm, person: Person): Option[] {
  const { id, name: group, skills, regard = 0 } = person;
  const trade = realm.tradeOf(person);
  const { study } = livingOf(now.rules);
  const [guide] = now.guides;
  const [world, going] = [gameWorld(now), lessonsIn(realm)];
  const heroes = now.conscious.filter(({ follower }) => !follower);
  const own = (what: string, label: string, fields: Partial<Option>) =>
    offer(now, `person/${id}/${what}`, label, { kind: "talk", group, together: false, ...fields });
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
    const way = {
      label: clues === 0 ? "Ask those who have seen it" : "Search the records",
      knack: clues === 0 ? "talk" : "lore",
      minutes: 240,
      say: [],
      fail: "clue.none",
    };
    return trying(now, `trouble/${id}/clue`, way, slots, acting({ is: "clue", trouble: id })).map((each) => ({
      ...each,
      group: kind.name,
    }));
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

function settlementOptions(now: Situation, realm: Realm, home: Settlement): Option[] {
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

export function realmOptions(now: Situation): Option[] {
  const realm = new Realm(now);
  const { life, spot, settlement } = realm;
  if (life.wayside) return waysideOptions(now, realm, life.wayside);
  const jobs = Object.values(life.jobs);
  const routes = routesOf(realm);
  const known = realm.spots
    .filter(
      (each) =>
        each.id in life.spots &&
        each !== spot &&
        (isSettlement(each) ? !realm.settlementLife(each.id).deserted : !isThoughtEmpty(realm, each.id)),
    )
    .sort((a, b) => (routes.get(a.hex)?.hours ?? 0) - (routes.get(b.hex)?.hours ?? 0));
  const goals = [
    ...jobs.filter(({ state }) => state !== "offered"),
    ...known.filter(isSettlement).slice(0, 1),
    ...known.slice(0, LISTED_WAYS),
  ];
  const camp = (label: string, days: number) =>
    offer(now, `camp/${days}`, label, { kind: "go", then: acting({ is: "camp", days }) });
  return [
    ...jobs.flatMap((job) => jobOptions(now, realm, job)),
    // An adventure that has had its ending is not played again.
    ...(spot?.kind === "site" && (spot.booklet === undefined || realm.siteLife(spot.id).cleared === undefined)
      ? [offer(now, "enter", `Go into ${midSentence(spot.name)}`, { kind: "go", then: acting({ is: "enter" }) })]
      : []),
    ...(settlement
      ? settlementOptions(now, realm, settlement)
      : [camp("Camp for the night", 1), camp("Camp for three days", 3)]),
    ...[...new Set(goals.map(({ hex }) => hex))].flatMap((hex) => journeyTo(now, realm, hex)),
  ];
}
