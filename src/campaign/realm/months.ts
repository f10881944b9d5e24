import { ageAt } from "../../kit/calendar.ts";
import { everyoneIn } from "../../kit/cast.ts";
import { named } from "../../kit/phrase.ts";
import { hexesApart } from "../../kit/realm/hexes.ts";
import { DAY } from "../../kit/time.ts";
import { isSettlement, type Person, type Site } from "../../realm/county.ts";
import { holdingFor } from "../../realm/generate.ts";
import { personOf } from "../../realm/people.ts";
import { foesText } from "../../realm/voice.ts";
import { endLessons } from "./lessons.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { worsen } from "./troubles.ts";
import { lapseWork } from "./work.ts";

// The world moves once a month, whatever the party does. Chances are in a hundred, for each month.

export const MONTH = 30 * DAY;
const [GROWS, RAIDS, RETAKEN, SICKENS] = [6, 4, 8, 2];
const MOST_STRENGTH = 3;
/** In hexes. */
const [RAIDING_RANGE, EARSHOT] = [4, 4];
/** Of a longer span only the last years are played out. */
const MOST_MONTHS = 240;

const isHeard = ({ life, land }: RealmTurn, spot: string) =>
  spot in life.spots && hexesApart(land.spots[spot]?.hex ?? life.hex, life.hex) <= EARSHOT;

function turnSite(realm: RealmTurn, site: Site, time: number): void {
  const { chance } = realm;
  const { denizen, strength, cleared, former } = realm.siteLife(site.id);
  const [prey] = realm.nearestFirst(
    realm.settlements.filter(({ kind }) => kind === "village" || kind === "manor"),
    site.hex,
  );
  const distance = hexesApart(prey?.hex ?? site.hex, site.hex);
  if (site.booklet !== undefined || realm.life.inside === site.id) return;
  if (denizen === undefined) {
    const kind = named(realm.lore.sites, site.sort);
    if (!kind || cleared === undefined || time - cleared < 3 * MONTH || !chance.percent(RETAKEN)) return;
    const holding = holdingFor(realm, kind.roles, realm.terrainAt(site.hex) ?? "heath", distance);
    realm.set("sites", { [site.id]: { ...holding, former, age: realm.decision.state.version, retaken: true } });
  } else if (site.lair) {
    if (strength < MOST_STRENGTH && chance.percent(GROWS)) realm.changeSite(site.id, { strength: strength + 1 });
    if (!prey || distance > RAIDING_RANGE || realm.settlementLife(prey.id).woe || !chance.percent(RAIDS * strength))
      return;
    realm.changeSettlement(prey.id, { woe: { kind: "raid", foes: denizen, until: time + 3 * MONTH } });
    const foes = foesText(denizen, realm.denizenOf(site.id)?.band === 1 ? 1 : undefined);
    if (isHeard(realm, prey.id)) realm.news("news.raid", { foes, place: prey.name });
  }
}

/** Someone young takes up the trade of one who has died, with their debts but not their pupils. */
export function appointHeir(realm: RealmTurn, person: Person, time = realm.time): Person | undefined {
  const { id, name } = person;
  const [trade, home] = [realm.tradeOf(person), realm.land.spots[person.home]];
  const heir =
    trade && home && isSettlement(home)
      ? personOf(realm, trade, home, id, time, realm.chance.between(20, 35))
      : undefined;
  realm.set("people", { [id]: heir ?? null });
  endLessons(
    realm,
    Object.entries(realm.life.lessons).flatMap(([pupil, { teacher }]) => (teacher === id ? [pupil] : [])),
  );
  for (const job of Object.values(realm.life.jobs).filter(({ giver }) => giver === id))
    realm.set("jobs", {
      [job.id]: heir && job.state !== "offered" ? { ...job, slots: { ...job.slots, giver: heir.name } } : null,
    });
  const standing = named(everyoneIn(realm.decision.state.play.characters), name);
  if (standing?.side === "bystander" && !isAwaited(realm, standing.id))
    realm.decision.record({ type: "character-left", character: standing.id });
  return heir;
}

const isAwaited = ({ decision }: RealmTurn, id: string) =>
  Object.values(decision.state.play.pending).some(({ characters }) => characters.includes(id));

function growOlder(realm: RealmTurn, person: Person, time: number): void {
  const age = ageAt(time, person.born);
  if (age < 55 || person.hired !== undefined || realm.chance.between(1, 6000) > (age - 50) * 2) return;
  const heir = appointHeir(realm, person, time);
  if (heir && (person.met ?? isHeard(realm, person.home)))
    realm.news("news.death", {
      who: person.name,
      trade: person.trade.toLowerCase(),
      place: realm.nameOf(person.home),
      heir: heir.name,
    });
}

function turnMonth(realm: RealmTurn, time: number): void {
  for (const { id, kind } of realm.settlements) {
    const { woe } = realm.settlementLife(id);
    if (woe && woe.until <= time) realm.changeSettlement(id, { woe: undefined });
    else if (!woe && kind !== "tower" && realm.chance.percent(SICKENS))
      realm.changeSettlement(id, { woe: { kind: "sickness", until: time + 2 * MONTH } });
  }
  for (const site of realm.sites) turnSite(realm, site, time);
  for (const trouble of Object.values(realm.life.troubles))
    if (!trouble.ended && trouble.worsens <= time) worsen(realm, trouble);
  for (const person of Object.values(realm.life.people)) growOlder(realm, person, time);
}

export function catchUp(realm: RealmTurn): void {
  const { turns } = realm.life;
  const months = Math.floor((realm.time - turns) / MONTH) + 1;
  for (let month = Math.max(0, months - MOST_MONTHS); month < months; month++) turnMonth(realm, turns + month * MONTH);
  if (months > 0) realm.move({ turns: turns + months * MONTH });
  lapseWork(realm);
}
