import { seasonAt } from "../../kit/calendar.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText, SILVER } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import { daysFor, type Hex, hexesApart } from "../../kit/realm/hexes.ts";
import type { Denizen, Errand } from "../../kit/realm/lore.ts";
import { DAY } from "../../kit/time.ts";
import type { Settlement } from "../../realm/county.ts";
import { denizensText, filled } from "../../realm/voice.ts";
import { perform } from "../engine/perform.ts";
import { addToPurse } from "../inventory/receive.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { livingOf, OPEN_COUNTRY } from "./realm.ts";
import { routesOf } from "./routes.ts";
import { bearingTo, hearOf } from "./rumours.ts";
import type { Job } from "./state.ts";

const NEAR = 5;
const ON_OFFER = { town: 4, castle: 3, village: 3, manor: 2, abbey: 2, tower: 1 };

interface Cause {
  readonly hex: Hex;
  readonly site?: string;
  readonly denizen?: Denizen;
}

/** The fact of the realm that an errand would grow from, if there is one about. */
function causeOf(realm: RealmTurn, errand: Errand, home: Settlement): Cause | undefined {
  const { chance, life, lore } = realm;
  const nearness = (hex: Hex) =>
    hex !== home.hex && hexesApart(hex, home.hex) <= NEAR ? 1 / hexesApart(hex, home.hex) ** 2 : 0;
  const { woe } = realm.settlementLife(home.id);
  if ((errand.cause === "raid" || errand.cause === "sickness") && woe?.kind !== errand.cause) return undefined;
  const raiders = errand.cause === "raid" ? named(lore.denizens, woe?.foes ?? "") : undefined;
  if (errand.where === "here")
    return errand.task === "fight" && !raiders ? undefined : { hex: home.hex, denizen: raiders };
  if (errand.where === "settlement") return chance.weighted(realm.settlements, ({ hex }) => nearness(hex));
  if (errand.where === "wild") {
    const hex = chance.weighted(Object.keys(realm.land.hexes), (each) =>
      hexesApart(each, home.hex) > 2 || realm.spotAt(each) || /fields|lake/.test(realm.terrainAt(each) ?? "") ? 0 : 1,
    );
    const terrain = hex === undefined ? undefined : realm.terrainAt(hex);
    const denizen = chance.weighted(lore.denizens, ({ role, terrains, danger }) =>
      role === "beast" && terrain && terrains.includes(terrain) ? 1 / danger : 0,
    );
    return hex === undefined || (errand.task === "fight" && !denizen) ? undefined : { hex, denizen };
  }
  const isSought = (id: string) =>
    Object.values(life.jobs).some(({ site }) => site === id) ||
    Object.values(life.troubles).some(({ site, ended }) => site === id && !ended);
  const suits = (id: string, lair: boolean) =>
    realm.siteLife(id).cleared === undefined &&
    (errand.cause !== "lair" || (lair && realm.denizenOf(id) !== undefined));
  const site = chance.weighted(realm.sites, ({ id, hex, lair, booklet }) =>
    booklet === undefined && !isSought(id) && suits(id, lair) ? nearness(hex) : 0,
  );
  return site && { hex: site.hex, site: site.id, denizen: realm.denizenOf(site.id) };
}

function jobFor(realm: RealmTurn, errand: Errand, home: Settlement): Job | undefined {
  const { chance, voice, life } = realm;
  const busy = Object.values(life.jobs).map(({ giver }) => giver);
  const giver = chance.weighted(realm.peopleOf(home.id), ({ id, trade, regard = 0 }) =>
    Number(!busy.includes(id) && regard > -2 && (errand.trades.length === 0 || errand.trades.includes(trade))),
  );
  const cause = giver && causeOf(realm, errand, home);
  if (!giver || !cause) return undefined;
  const { hex, site, denizen } = cause;
  const bearing = bearingTo(realm, hex);
  const slots = {
    giver: giver.name,
    home: home.name,
    place: realm.nameAt(hex) === OPEN_COUNTRY ? `the country ${bearing} of ${home.name}` : realm.nameAt(hex),
    bearing,
    other:
      chance.weighted(realm.peopleOf(realm.spotAt(hex)?.id), (each) => Number(each !== giver))?.name ?? "the reeve",
    thing: errand.things.length > 0 ? voice.any(errand.things) : "",
    foes: denizen ? denizensText(denizen) : "",
  };
  const days = daysFor(routesOf(realm).get(hex)?.hours ?? 0);
  const danger = errand.task === "arrive" || errand.task === "trial" ? 0 : (denizen?.danger ?? 1);
  const { name, task, returns, ways, arrive, done, deeds } = errand;
  const warning = danger > 2 ? ` ${voice.any(`job.danger.${danger}`)}` : "";
  return {
    id: realm.decision.newId(),
    state: "offered",
    giver: giver.id,
    home: home.id,
    hex,
    site,
    slots,
    errand: { name, task, returns, ways, arrive, done, deeds },
    label: filled(errand.label, slots),
    text: voice.must(errand.offers, slots) + warning,
    pay: SILVER * Math.round((errand.pay * (0.8 + 0.15 * days) * Math.max(1, danger / 2)) / SILVER),
    until: realm.time + (chance.between(15, 30) + 4 * days) * DAY,
    foes:
      task === "fight" && denizen
        ? { name: denizen.name, count: chance.between(Math.ceil(denizen.band / 2), denizen.band) }
        : undefined,
  };
}

/** Work turns up over the weeks. It is only looked for when the party is there to hear of it. */
export function findWork(realm: RealmTurn, home: Settlement): void {
  const { worked } = realm.settlementLife(home.id);
  const room = worked === undefined ? Infinity : Math.floor((realm.time - worked) / (10 * DAY));
  if (room === 0) return;
  realm.changeSettlement(home.id, { worked: realm.time });
  const open = () => Object.values(realm.life.jobs).filter((job) => job.home === home.id);
  const wanted = Math.min(ON_OFFER[home.kind], open().length + room);
  const inSeason = realm.lore.errands.filter(
    ({ seasons }) => seasons.length === 0 || seasons.includes(seasonAt(realm.time)),
  );
  // What presses comes first.
  const isPressing = ({ cause }: Errand) => cause === "raid" || cause === "sickness";
  for (const errand of realm.chance.shuffled(inSeason).sort((a, b) => Number(isPressing(b)) - Number(isPressing(a)))) {
    const job =
      open().length < wanted && !open().some((each) => each.errand.name === errand.name)
        ? jobFor(realm, errand, home)
        : undefined;
    if (job) realm.set("jobs", { [job.id]: job });
  }
}

export function takeJob(realm: RealmTurn, job: Job): void {
  realm.set("jobs", { [job.id]: { ...job, state: "taken" } });
  const spot = realm.spotAt(job.hex);
  if (spot) hearOf(realm, spot.id);
  realm.speak(job.slots.giver ?? "", job.text);
  realm.say(realm.voice.may("job.taken", { who: job.slots.giver }));
}

function regard(realm: RealmTurn, job: Job, change: number, deed?: string): void {
  const giver = lookUp(realm.life.people, job.giver);
  const { regard: old = 0, deed: last } = realm.settlementLife(job.home);
  if (giver)
    realm.set("people", { [giver.id]: { ...giver, regard: (giver.regard ?? 0) + change, deed: deed ?? giver.deed } });
  realm.changeSettlement(job.home, { regard: old + change, deed: deed ?? last });
}

/** Shares money among the heroes, each of whom pays their own way in a shop. */
export function earn({ decision, heroes }: RealmTurn, copper: number, title: string): void {
  for (const [at, { id }] of heroes.entries()) addToPurse(decision, id, Math.floor((copper + at) / heroes.length));
  const notes = heroes.length > 0 ? [{ text: `It goes to ${listed(heroes.map(({ name }) => name))}.` }] : [];
  decision.tell({ icon: "coins", title, notes, notable: true, facts: [{ kind: "money", copper }] });
}

export function reward({ decision, heroes }: RealmTurn, worth: number): void {
  const ids = heroes.map(({ id }) => id);
  const request = ids.length > 0 && livingOf(decision.rules).reward?.(ids, worth);
  if (request) perform(decision, request);
}

export function payJob(realm: RealmTurn, job: Job): void {
  const { errand, pay, slots } = job;
  realm.set("jobs", { [job.id]: null });
  realm.set("work", { [errand.name]: (lookUp(realm.life.work, errand.name) ?? 0) + 1 });
  regard(realm, job, 1, realm.voice.any(errand.deeds, slots));
  if (realm.spot?.id === job.home) realm.say(realm.voice.may("job.paid", { who: slots.giver }));
  earn(realm, pay, `Paid ${moneyText(pay)}: ${job.label}`);
  reward(realm, errand.task === "arrive" || errand.task === "trial" ? 1 : 3);
}

export function finishJob(realm: RealmTurn, job: Job): void {
  const home = lookUp(realm.land.spots, job.home);
  realm.say(realm.voice.must(job.errand.done, job.slots));
  if (realm.spot?.id === job.home && job.hex === realm.life.hex && job.errand.task !== "arrive" && job.slots.foes)
    realm.changeSettlement(job.home, { woe: undefined });
  if (!home || !job.errand.returns || realm.spot === home) payJob(realm, job);
  else realm.set("jobs", { [job.id]: { ...job, state: "done", hex: home.hex } });
}

export function dropJob(realm: RealmTurn, job: Job): void {
  realm.set("jobs", { [job.id]: null });
  if (job.state === "taken") regard(realm, job, -1);
}

/** What is done is paid for however late the party comes back, unless nobody is left to pay. */
export function lapseWork(realm: RealmTurn): void {
  for (const job of Object.values(realm.life.jobs)) {
    const isOver = (job.until < realm.time && job.state !== "done") || realm.settlementLife(job.home).deserted === true;
    if (!isOver) continue;
    dropJob(realm, job);
    if (job.state === "offered") continue;
    const notes = [{ text: realm.voice.must("job.lapsed", { who: job.slots.giver }) }];
    realm.decision.tellAll({ style: "notice", icon: "time", title: `Too late: ${job.label}`, notes, notable: true });
  }
}
