import { clamp } from "../../kit/arithmetic.ts";
import { seasonAt } from "../../kit/calendar.ts";
import { castIn, partyIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { STASH } from "../../kit/hoards.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText, SILVER } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import { type Hex, hexesApart } from "../../kit/realm/hexes.ts";
import { isSettlement, type Settlement, type Site } from "../../realm/county.ts";
import { denizensText, foesText } from "../../realm/voice.ts";
import { setProgress } from "../booklet/record.ts";
import { newcomerFor } from "../booklet/stocking.ts";
import { bringIn } from "../characters/arrivals.ts";
import { perform } from "../engine/perform.ts";
import { addToPurse, receive, takeAway } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";
import { hiddenLibraryOf } from "../library/entries.ts";
import { enterScene, sceneCalled } from "../scenes/enter.ts";
import { settleLessons } from "./lessons.ts";
import { appointHeir, catchUp } from "./months.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { livingOf, OPEN_COUNTRY } from "./realm.ts";
import { bearingTo, proveRumours, tellRumour } from "./rumours.ts";
import { REALM } from "./state.ts";
import { findWork, finishJob, payJob } from "./work.ts";

const WORTH_CARRYING = 5 * SILVER;
/** Well short of what the stash can hold. */
const MOST_CARRIED = 200;

/** The party learns the ground round it, and more from a height. Gives the words for a place that comes into view. */
export function lookAround(
  realm: RealmTurn,
  range = /hills|mountains/.test(realm.terrainAt(realm.life.hex) ?? "") ? 2 : 1,
): string {
  const { life, land } = realm;
  const inView = (hex: Hex) => hexesApart(hex, life.hex) <= range;
  realm.set(
    "seen",
    Object.fromEntries(
      Object.keys(land.hexes).flatMap((hex) => (!(hex in life.seen) && inView(hex) ? [[hex, true]] : [])),
    ),
  );
  // A hole in the ground has to be walked past.
  const sighted = realm.spots.filter(
    (spot) =>
      life.spots[spot.id] !== "seen" &&
      (isSettlement(spot)
        ? inView(spot.hex)
        : hexesApart(spot.hex, life.hex) <= Number(spot.kind === "site" && /tower|ruin|house/.test(spot.icon))),
  );
  realm.set("spots", Object.fromEntries(sighted.map(({ id }) => [id, "seen"])));
  const fresh = sighted.find(({ id, hex }) => !(id in life.spots) && hex !== life.hex);
  return fresh ? realm.voice.must("sighting", { place: fresh.name, bearing: bearingTo(realm, fresh.hex) }) : "";
}

/** All of the wild is one scene, so nothing can be left lying in it. What is worth carrying is taken along. */
function clearGround({ decision }: RealmTurn): void {
  const { scene } = decision;
  const { belongings, purse } = hoardOf(decision.state.play, scene);
  const things = belongings.filter(({ quantity }) => quantity > 0);
  const room = Math.max(0, MOST_CARRIED - hoardOf(decision.state.play, STASH).belongings.length);
  const taken = things.filter(({ price = WORTH_CARRYING }) => price >= WORTH_CARRYING).slice(0, room);
  for (const thing of things)
    if (taken.includes(thing)) receive(decision, STASH, takeAway(decision, scene, thing.id));
    else takeAway(decision, scene, thing.id);
  addToPurse(decision, scene, -purse);
  addToPurse(decision, STASH, purse);
  const namesOf = (some: typeof things) => [...new Set(some.map(({ name }) => name))];
  const gained = listed([...namesOf(taken), ...(purse > 0 ? [moneyText(purse)] : [])]);
  const left = listed(namesOf(things.filter((each) => !taken.includes(each))));
  const title = [gained && `Into the party’s stash: ${gained}`, left && `Left lying: ${left}`]
    .filter(Boolean)
    .join(". ");
  if (title !== "") decision.tell({ style: "notice", icon: "coins", title });
}

export function takeToScene(realm: RealmTurn, name = OPEN_COUNTRY, title = name): void {
  const { decision } = realm;
  if (decision.state.play.scenes[decision.scene]?.name === OPEN_COUNTRY) clearGround(realm);
  enterScene(decision, sceneCalled(decision, name), partyIn(decision.state.play.characters), title);
}

/** Takes one who is dead out of play. A hero is remembered, and a hireling's trade goes to another. */
export function layToRest(realm: RealmTurn, { id, name, follower }: Character): void {
  const person = Object.values(realm.life.people).find(({ hired }) => hired === id);
  realm.decision.record({ type: "character-left", character: id });
  if (person) appointHeir(realm, person);
  if (!follower) realm.move({ fallen: [...realm.life.fallen, name] });
}

/** Hirelings who have left the party, however that came about, go home. */
function sendHome(realm: RealmTurn): void {
  const { characters } = realm.decision.state.play;
  for (const person of Object.values(realm.life.people))
    if (person.hired !== undefined && characters[person.hired]?.side !== "party")
      realm.set("people", { [person.id]: { ...person, hired: undefined } });
}

function buryTheDead(realm: RealmTurn, place: string): void {
  const { decision } = realm;
  for (const dead of partyIn(decision.state.play.characters).filter((each) => decision.rules.game.glance(each).dead)) {
    const { id, name, belongings, purse } = dead;
    for (const thing of belongings)
      if (!thing.fixed && thing.quantity > 0) receive(decision, STASH, takeAway(decision, id, thing.id));
    addToPurse(decision, STASH, purse);
    layToRest(realm, dead);
    realm.say(realm.voice.must("burial", { name, place }));
    const left = [
      ...belongings.flatMap((thing) => (thing.fixed || thing.quantity === 0 ? [] : [thing.name])),
      ...(purse > 0 ? [moneyText(purse)] : []),
    ];
    if (left.length > 0)
      decision.tell({
        style: "notice",
        icon: "coins",
        title: `What ${name} had goes into the party’s stash`,
        notes: [{ text: listed(left) }],
      });
  }
}

/** Those who think well of the party ask less. */
function openMarket(realm: RealmTurn, home: Settlement): void {
  const { decision, lore } = realm;
  const { rules, state } = decision;
  const [library, hidden] = [rules.game.gear.wares(lore), rules.game.gear.wares(hiddenLibraryOf(rules, state.table))];
  const share = 1 - 0.03 * clamp(realm.settlementLife(home.id).regard ?? 0, -3, 5);
  const names = new Set(realm.peopleOf(home.id).flatMap((person) => realm.tradeOf(person)?.sells ?? []));
  const wares = [...names]
    .flatMap((name) => (named(hidden, name) ? [] : (named(library, name) ?? [])))
    .map(({ name, price }) => ({ name, price: Math.ceil(price * share) }));
  const shop = Object.values(decision.state.play.shops).find(({ scene }) => scene === decision.scene)?.id;
  if (wares.length > 0) perform(decision, { type: "open-shop", shop, name: home.name, wares }, "quietly");
}

/** Puts in the scene those whom the rules need there, such as trainers. */
export function peopleScene(realm: RealmTurn, home: Settlement): void {
  const { decision } = realm;
  const told = decision.tellings.length;
  for (const person of realm.peopleOf(home.id)) {
    const kind = realm.tradeOf(person)?.stands;
    const isThere = named(castIn(decision.state.play.characters, decision.scene), person.name);
    const newcomer =
      kind === undefined || isThere ? undefined : newcomerFor(decision, undefined, { name: person.name, kind });
    if (newcomer) bringIn(decision, newcomer, { count: 1, hidden: 0, side: "bystander" });
  }
  decision.tellings.length = told;
}

function arriveInSettlement(realm: RealmTurn, home: Settlement): void {
  const { voice, life, land, chance } = realm;
  const { visits = 0, woe, deed } = realm.settlementLife(home.id);
  const isOpening = Object.keys(life.settlements).every((id) => !life.settlements[id]?.visits);
  const slots = {
    place: home.name,
    kind: home.kind,
    county: land.name,
    deed,
    foes: woe?.foes === undefined ? "raiders" : foesText(woe.foes),
  };
  realm.changeSettlement(home.id, { visits: visits + 1 });
  realm.say(
    isOpening
      ? voice.must(life.carried ? "carrying-on" : "opening", slots)
      : voice.must(visits === 0 ? `first.${home.kind}` : "again", slots),
    woe
      ? voice.may(`woe.${woe.kind}`, slots)
      : home.kind !== "tower" &&
          voice.may(deed && chance.percent(40) ? "welcome" : `season.${seasonAt(realm.time)}`, slots),
  );
  proveRumours(realm, home);
  buryTheDead(realm, home.name);
  openMarket(realm, home);
  peopleScene(realm, home);
  const teller = visits === 0 ? chance.weighted(realm.peopleOf(home.id), () => 1) : undefined;
  if (teller) tellRumour(realm, teller.name, `${teller.name}, at ${home.name}`);
}

function arriveAtSite(realm: RealmTurn, site: Site): void {
  const { voice } = realm;
  const { cleared, retaken, left } = realm.siteLife(site.id);
  const denizen = realm.denizenOf(site.id);
  const slots = { place: site.name, foes: denizen && denizensText(denizen) };
  realm.say(
    cleared !== undefined
      ? voice.must("site.quiet", slots)
      : retaken
        ? voice.must("site.retaken", slots)
        : !left && voice.must(named(realm.lore.sites, site.sort)?.outside ?? [], slots),
    denizen && voice.must(denizen.signs, slots),
    proveRumours(realm, site),
  );
  if (retaken ?? denizen) realm.changeSite(site.id, { met: denizen?.name, retaken: false });
  if (!denizen) return;
  const looks =
    ["a nuisance", "a fair fight for four", "likely to cost a life", "deadly", "death to anyone"][denizen.danger - 1] ??
    "";
  realm.decision.tell({ style: "notice", icon: "melee", title: `By the signs it is ${slots.foes ?? ""}: ${looks}` });
}

/** The party stops where it is. */
export function arriveHere(realm: RealmTurn): void {
  const { decision } = realm;
  const { power } = livingOf(decision.rules);
  realm.move({ path: [], walked: 0, wayside: null });
  settleLessons(realm);
  catchUp(realm);
  sendHome(realm);
  const { spot, life, land, settlement } = realm;
  setProgress(decision, { place: REALM, from: null, tried: {} });
  takeToScene(realm, settlement || spot?.kind === "power" ? spot?.name : undefined, realm.nameAt(life.hex));
  const sighting = lookAround(realm, settlement && !realm.settlementLife(settlement.id).visits ? 2 : undefined);
  if (power && !settlement)
    perform(
      decision,
      power.set(spot?.kind === "power" ? spot.bonus : 5 * Number(land.slightPower.includes(life.hex))),
      "quietly",
    );

  if (settlement) arriveInSettlement(realm, settlement);
  else if (spot?.kind === "site") arriveAtSite(realm, spot);
  else
    realm.say(
      spot && realm.voice.must(spot.kind === "power" ? "first.power" : "deserted", { place: spot.name }),
      sighting,
    );
  if (spot?.kind === "power") proveRumours(realm, spot);

  for (const job of Object.values(realm.life.jobs).filter(
    ({ hex, state }) => hex === life.hex && state !== "offered",
  )) {
    if (job.state === "done") payJob(realm, job);
    else if (job.errand.task === "arrive") finishJob(realm, job);
    else realm.say(lookUp(land.spots, job.home) !== spot && realm.voice.must(job.errand.arrive, job.slots));
  }
  if (settlement) findWork(realm, settlement);
}
