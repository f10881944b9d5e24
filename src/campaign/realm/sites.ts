import type { Adventure } from "../../documents/adventures/format.ts";
import { handleOf } from "../../documents/adventures/places.ts";
import { sumBy } from "../../kit/arithmetic.ts";
import { castIn, partyIn } from "../../kit/cast.ts";
import { fingerprint } from "../../kit/fingerprint.ts";
import { STASH } from "../../kit/hoards.ts";
import { lookUp } from "../../kit/keyed.ts";
import { moneyText } from "../../kit/money.ts";
import { listed, named } from "../../kit/phrase.ts";
import type { Denizen, SiteKind } from "../../kit/realm/lore.ts";
import { refuse } from "../../kit/refusal.ts";
import { nameKey } from "../../kit/spelling.ts";
import { DAY } from "../../kit/time.ts";
import type { Holding, Site, Trouble } from "../../realm/county.ts";
import type { Makings } from "../../realm/people.ts";
import { siteMarks, writeSite } from "../../realm/site.ts";
import { filled, midSentence } from "../../realm/voice.ts";
import { FALLEN, LEFT } from "../booklet/endings.ts";
import { putSteps, setProgress } from "../booklet/record.ts";
import { bookletInPlay, pinnedOf } from "../booklet/shelf.ts";
import type { Booklet } from "../booklet/state.ts";
import { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { addToPurse } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";
import { arriveHere, layToRest, takeToScene } from "./arriving.ts";
import { spend } from "./journey.ts";
import { livingOf, type Realm, type Source, triesFor } from "./realm.ts";
import { REALM } from "./state.ts";
import type { Telling } from "./telling.ts";
import { endTrouble, slotsOf } from "./troubles.ts";
import { dropJob, finishJob, reward } from "./work.ts";

/** No id that a Storyteller can choose has a tilde. */
export const bookletIdOf = (realm: Realm, { id, seed, booklet }: Site): string =>
  booklet ?? `${id}~${fingerprint(seed).toString(36)}~${realm.siteLife(id).age ?? 0}`;

export const troubleAt = ({ life }: Realm, site: string): Trouble | undefined =>
  Object.values(life.troubles).find((each) => each.site === site && !each.ended);

/** One that is like it stands in for a kind that has left the library. */
export const kindOf = ({ lore: { sites } }: Pick<Makings, "lore">, { sort, icon }: Site): SiteKind =>
  named(sites, sort) ??
  sites.find((each) => each.icon === icon) ??
  sites[0] ??
  refuse("no-lore", "The library has no kinds of site.");

export function siteWritten(
  source: Source,
  makings: Makings,
  site: Site,
  holding: Holding,
  trouble?: Trouble["kind"],
): Adventure {
  const { rules } = source;
  const kind = kindOf(makings, site);
  const obstacles = livingOf(rules).obstacles?.(makings.lore);
  return writeSite(makings, {
    game: rules.game.id,
    site,
    kind,
    holding,
    trouble,
    obstacles,
    noticing: rules.game.adventuring?.searching,
    triesFor: (knack) => triesFor(source, knack),
  });
}

/** A site's rooms are written out when they are first needed, and from then on are a booklet like any other. */
export function bookletOfSite(realm: Telling, site: Site): Booklet {
  const { decision } = realm;
  const id = bookletIdOf(realm, site);
  if (!(id in decision.state.table.booklets) && site.booklet === undefined) {
    const trouble = troubleAt(realm, site.id);
    const fill = (line: string) => filled(line, trouble ? slotsOf(realm, trouble) : {});
    const cause = trouble && {
      ...trouble.kind,
      cause: fill(trouble.kind.cause),
      heart: {
        ...trouble.kind.heart,
        label: fill(trouble.kind.heart.label),
        say: trouble.kind.heart.say.map(fill),
        fail: trouble.kind.heart.fail.map(fill),
      },
    };
    decision.record({
      type: "adventure-set",
      booklet: id,
      adventure: siteWritten(decision, realm, site, realm.siteLife(site.id), cause),
    });
  }
  return lookUp(decision.state.table.booklets, id) ?? refuse("not-found", `The booklet for ${site.name} is gone.`);
}

/** Takes away the scenes of a site's other holders, and whoever is still in them. Their booklets stay, for a rewind. */
function clearOut(realm: Telling, site: Site): void {
  const { decision } = realm;
  for (const { id, levels } of Object.values(decision.state.table.booklets)) {
    if (!id.startsWith(`${site.id}~`) || id === bookletIdOf(realm, site)) continue;
    for (const { scene } of levels)
      if (scene in decision.state.play.scenes) perform(decision, { type: "remove-scene", scene }, "quietly");
    for (const place of Object.keys(decision.state.play.visits))
      if (place.startsWith(`${id}/`)) decision.record({ type: "visited", place });
  }
}

export function enter(realm: Telling, site: Site): void {
  const { decision } = realm;
  const booklet = bookletOfSite(realm, site);
  clearOut(realm, site);
  const { left } = realm.siteLife(site.id);
  const [first] = pinnedOf(decision.state, booklet);
  const start =
    booklet.adventure.cover.start ??
    (first ? handleOf(first.place) : refuse("not-possible", "Pin its places on a map first."));
  if (site.booklet !== undefined && !left)
    perform(decision, { type: "begin-adventure", booklet: booklet.id, settings: false });
  else
    setProgress(decision, {
      booklet: booklet.id,
      ...(left ?? { marks: {}, tried: {}, began: realm.time }),
      place: null,
      from: null,
    });
  realm.move({ inside: site.id });
  putSteps(decision, [{ do: "go", name: start }], "all");
}

/** The chance in a hundred that one who is down is killed. Those who can talk would as soon rob. */
const slainBy = (victor: Denizen | undefined) => (victor?.talks ? 75 : 90);

/** Heals someone just enough to stand. Each dose is larger, as one game's wounds run to hundreds. */
export function bringRound(decision: Decision, id: string): void {
  const { game } = decision.rules;
  const needs = ({ down, dead } = game.glance(decision.seen(id))) => down && !dead;
  for (let dose = 0; dose < 50 && needs(); dose++) decision.turnOf(game).host.heal(id, Math.round(2 * 1.15 ** dose));
}

/** What the party carried for others has gone, and nobody waits for those who have been beaten. */
function loseWork(realm: Telling): void {
  for (const job of Object.values(realm.life.jobs).filter(({ state }) => state === "taken")) {
    dropJob(realm, job);
    realm.decision.tell({ style: "notice", icon: "pen", title: `The job is lost: ${job.label}` });
  }
}

/** Those who come after are owed nothing, and have done nothing. */
function beForgotten(realm: Telling): void {
  const { jobs, people, settlements } = realm.life;
  const stranger = { regard: undefined, deed: undefined };
  for (const { id, state } of Object.values(jobs)) if (state !== "offered") realm.set("jobs", { [id]: null });
  for (const person of Object.values(people))
    if (person.regard !== undefined) realm.set("people", { [person.id]: { ...person, ...stranger } });
  for (const id of Object.keys(settlements)) realm.changeSettlement(id, stranger);
}

/** Those who live are found and carried to the nearest settlement, with nothing in their purses. Any who were elsewhere join them. */
function beBeaten(realm: Telling, victor: Denizen | undefined): void {
  const { decision, chance } = realm;
  const { game } = decision.rules;
  const { host } = decision.turnOf(game);
  const isDown = (id: string) => game.glance(decision.seen(id)).down;
  const beaten = castIn(decision.state.play.characters, decision.scene).filter(({ side }) => side === "party");
  for (const { id, name } of beaten.filter((each) => !game.glance(each).dead)) {
    if (!chance.percent(Math.round(slainBy(victor) * (livingOf(decision.rules).slaying ?? 1))))
      bringRound(decision, id);
    if (isDown(id))
      decision.tell({ icon: "harm", title: `${name} is not spared`, notes: host.kill(id), notable: true });
  }
  const purses = [STASH, ...beaten.map(({ id }) => id)].map(
    (id) => [id, hoardOf(decision.state.play, id).purse] as const,
  );
  for (const [id, purse] of purses) addToPurse(decision, id, -purse);
  const lost = sumBy(purses, ([, purse]) => purse);
  const spared = realm.party.filter(({ id }) => beaten.some((each) => each.id === id)).map(({ name }) => name);
  const title = [
    spared.length > 0 && `Left for dead: ${listed(spared)}`,
    lost > 0 && `The party loses ${moneyText(lost)}`,
  ]
    .filter(Boolean)
    .join(". ");
  const shares = purses.flatMap(([id, purse]) =>
    purse > 0 ? [`${moneyText(purse)} from ${decision.state.play.characters[id]?.name ?? "the stash"}`] : [],
  );
  const notes = lost > 0 ? [{ text: `They take ${listed(shares)}.` }] : [];
  if (title !== "") decision.tell({ style: "notice", icon: "harm", title, notes });
  const [refuge] = realm.nearestFirst(realm.settlements.filter(({ kind }) => kind !== "tower"));
  realm.move({ hex: refuge?.hex ?? realm.life.hex, path: [], wayside: null });
  if (realm.heroes.length > 0) {
    loseWork(realm);
    takeToScene(realm, undefined, "Three days later");
    spend(realm, 3 * DAY, "resting");
    realm.say(realm.voice.must("beaten.spared", { place: refuge?.name }));
    arriveHere(realm);
    return;
  }
  realm.say(realm.voice.must("beaten.all"));
  for (const each of partyIn(decision.state.play.characters))
    if (game.glance(each).dead) layToRest(realm, each);
    else decision.record({ type: "character-left", character: each.id });
  beForgotten(realm);
  takeToScene(realm, refuge?.name);
  setProgress(decision, { place: null });
}

function comeOut(
  realm: Telling,
  site: Site,
  marks: Readonly<Record<string, true>>,
  won: boolean,
  isOver: boolean,
): void {
  const has = (mark: string) => nameKey(mark) in marks;
  const { cleared, denizen } = realm.siteLife(site.id);
  const isCleared = cleared === undefined && (site.booklet === undefined ? has(siteMarks.cleared) : won);
  const trouble = troubleAt(realm, site.id);
  takeToScene(realm, undefined, `Outside ${midSentence(site.name)}`);
  if (isOver) realm.changeSite(site.id, { cleared: realm.time });
  else realm.say(realm.voice.may(isCleared ? "site.cleared" : "site.left", { place: site.name }));
  if (isCleared) {
    realm.changeSite(site.id, { cleared: realm.time, denizen: undefined, former: denizen, met: undefined });
    realm.set("cleared", { [site.sort]: (lookUp(realm.life.cleared, site.sort) ?? 0) + 1 });
    reward(realm, 2);
  }
  if (trouble && (isCleared || has(siteMarks.mended))) {
    realm.say(!has(siteMarks.mended) && filled(trouble.kind.force, slotsOf(realm, trouble)));
    endTrouble(realm, trouble);
  }
  for (const job of Object.values(realm.life.jobs).filter((each) => each.site === site.id && each.state !== "done")) {
    if (!has(job.errand.task === "clear" ? siteMarks.cleared : siteMarks.reached)) continue;
    if (job.state === "taken") finishJob(realm, job);
    else realm.set("jobs", { [job.id]: null });
  }
}

/** A realm has no last page. What would end an adventure only ends a site, or a meeting on the road. */
export function comeBack(realm: Telling, ending: { readonly name: string; readonly won?: boolean }): void {
  const { decision, life } = realm;
  const { marks = {}, tried = {}, began = 0 } = decision.state.play.progress ?? {};
  const site = realm.sites.find(({ id }) => id === life.inside);
  const isOwn = site && bookletInPlay(decision.state)?.id === bookletIdOf(realm, site);
  const isOver =
    isOwn === true && named(bookletInPlay(decision.state)?.adventure.endings ?? [], ending.name) !== undefined;
  if (site && isOwn) realm.changeSite(site.id, { left: { marks, tried, began } });
  const quarry = Object.values(life.jobs).find(({ hex, foes }) => hex === life.hex && foes)?.foes;
  realm.move({ inside: null });
  putSteps(decision, [], "all");
  setProgress(decision, { booklet: REALM, place: REALM, from: null, marks: {}, tried: {}, votes: {} });
  if (ending.name === FALLEN || realm.party.every((each) => decision.rules.game.glance(each).down))
    beBeaten(realm, site ? realm.denizenOf(site.id) : named(realm.lore.denizens, (life.wayside ?? quarry)?.name ?? ""));
  else if (site)
    comeOut(realm, site, isOwn ? marks : {}, isOwn === true && ending.won === true && ending.name !== LEFT, isOver);
  else if (life.inside !== undefined) arriveHere(realm);
  else {
    realm.say(realm.voice.may("fled"));
    if (life.path.length > 0) realm.next({ is: "march" });
  }
}
