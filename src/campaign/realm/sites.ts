import type { Adventure } from "../../documents/adventures/format.ts";
import { handleOf } from "../../documents/adventures/places.ts";
import { partyIn } from "../../kit/cast.ts";
import { fingerprint } from "../../kit/fingerprint.ts";
import { STASH } from "../../kit/hoards.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named } from "../../kit/phrase.ts";
import type { Denizen } from "../../kit/realm/lore.ts";
import { refuse } from "../../kit/refusal.ts";
import { nameKey } from "../../kit/spelling.ts";
import { DAY } from "../../kit/time.ts";
import type { Holding, Site, Trouble } from "../../realm/county.ts";
import type { Makings } from "../../realm/people.ts";
import { siteMarks, writeSite } from "../../realm/site.ts";
import { filled } from "../../realm/voice.ts";
import { FALLEN, LEFT } from "../booklet/endings.ts";
import { putSteps, setProgress } from "../booklet/record.ts";
import { bookletInPlay, pinnedOf } from "../booklet/shelf.ts";
import type { Booklet } from "../booklet/state.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { addToPurse } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";
import { arriveHere, takeToScene } from "./arriving.ts";
import { spend } from "./journey.ts";
import { livingOf, type Realm, type Source, triesFor } from "./realm.ts";
import { REALM } from "./state.ts";
import type { Telling } from "./telling.ts";
import { endTrouble, slotsOf } from "./troubles.ts";
import { finishJob, reward } from "./work.ts";

export const bookletIdOf = (realm: Realm, { id, seed, booklet }: Site): string =>
  booklet ?? `${id}-${fingerprint(seed).toString(36)}-${realm.siteLife(id).age ?? 0}`;

export const troubleAt = ({ life }: Realm, site: string): Trouble | undefined =>
  Object.values(life.troubles).find((each) => each.site === site && !each.ended);

export function siteWritten(
  source: Source,
  makings: Makings,
  site: Site,
  holding: Holding,
  trouble?: Trouble["kind"],
): Adventure {
  const { rules } = source;
  const kind =
    named(makings.lore.sites, site.sort) ?? refuse("no-lore", `The library has no kind of site called “${site.sort}”.`);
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
    clearOut(decision, site);
    decision.record({
      type: "adventure-set",
      booklet: id,
      adventure: siteWritten(decision, realm, site, realm.siteLife(site.id), cause),
    });
  }
  return lookUp(decision.state.table.booklets, id) ?? refuse("not-found", `The booklet for ${site.name} is gone.`);
}

/** Takes away what earlier holders of a site left: their booklet, their scene and whoever is still in it. */
export function clearOut(decision: Decision, site: Site): void {
  for (const { id, levels } of Object.values(decision.state.table.booklets)) {
    if (!id.startsWith(`${site.id}-`)) continue;
    for (const { scene } of levels)
      if (scene in decision.state.play.scenes) perform(decision, { type: "remove-scene", scene }, "quietly");
    for (const place of Object.keys(decision.state.play.visits))
      if (place.startsWith(`${id}/`)) decision.record({ type: "visited", place });
    decision.record({ type: "adventure-set", booklet: id });
  }
}

export function enter(realm: Telling, site: Site): void {
  const { decision } = realm;
  const booklet = bookletOfSite(realm, site);
  const { left } = realm.siteLife(site.id);
  const [first] = pinnedOf(decision.state, booklet);
  const start =
    booklet.adventure.cover.start ??
    (first ? handleOf(first.place) : refuse("not-possible", "Pin its places on a map first."));
  if (site.booklet !== undefined && !left) perform(decision, { type: "begin-adventure", booklet: booklet.id });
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
const slainBy = (victor: Denizen | undefined) => (victor?.talks ? 60 : 90);

/** Those who live are found and carried to the nearest settlement, with nothing in their purses. */
function beBeaten(realm: Telling, victor: Denizen | undefined): void {
  const { decision, chance } = realm;
  const { game } = decision.rules;
  const { host } = decision.turnOf(game);
  const isDown = (id: string) => game.glance(decision.seen(id)).down;
  for (const { id, name } of realm.party) {
    if (!chance.percent(slainBy(victor))) for (let tries = 0; tries < 30 && isDown(id); tries++) host.heal(id, 2);
    if (isDown(id))
      decision.tell({ icon: "harm", title: `${name} is not spared`, notes: host.kill(id), notable: true });
  }
  for (const { id } of [{ id: STASH }, ...partyIn(decision.state.play.characters)])
    addToPurse(decision, id, -hoardOf(decision.state.play, id).purse);
  const [refuge] = realm.nearestFirst(realm.settlements.filter(({ kind }) => kind !== "tower"));
  realm.move({ hex: refuge?.hex ?? realm.life.hex, path: [], wayside: null });
  if (realm.heroes.length > 0) {
    takeToScene(realm);
    spend(realm, 3 * DAY, "resting");
    realm.say(realm.voice.must("beaten.spared", { place: refuge?.name }));
    arriveHere(realm);
    return;
  }
  realm.say(realm.voice.must("beaten.all"));
  realm.move({
    fallen: [
      ...realm.life.fallen,
      ...partyIn(decision.state.play.characters).flatMap(({ name, follower }) => (follower ? [] : [name])),
    ],
  });
  for (const { id } of partyIn(decision.state.play.characters))
    decision.record({ type: "character-left", character: id });
  takeToScene(realm, refuge?.name);
  setProgress(decision, { place: null });
}

function comeOut(realm: Telling, site: Site, marks: Readonly<Record<string, true>>, won: boolean): void {
  const has = (mark: string) => nameKey(mark) in marks;
  const { cleared, denizen } = realm.siteLife(site.id);
  const isCleared = cleared === undefined && (site.booklet === undefined ? has(siteMarks.cleared) : won);
  const trouble = troubleAt(realm, site.id);
  takeToScene(realm, undefined, `Outside ${site.name.replace(/^The /, "the ")}`);
  realm.say(realm.voice.may(isCleared ? "site.cleared" : "site.left", { place: site.name }));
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
  if (site && isOwn) realm.changeSite(site.id, { left: { marks, tried, began } });
  realm.move({ inside: null });
  putSteps(decision, [], "all");
  setProgress(decision, { booklet: REALM, place: REALM, from: null, marks: {}, tried: {}, votes: {} });
  if (ending.name === FALLEN || realm.party.every((each) => decision.rules.game.glance(each).down))
    beBeaten(realm, site ? realm.denizenOf(site.id) : named(realm.lore.denizens, life.wayside?.name ?? ""));
  else if (site) comeOut(realm, site, isOwn ? marks : {}, ending.won === true && ending.name !== LEFT);
  else {
    realm.say(realm.voice.may("fled"));
    if (life.path.length > 0) realm.next({ is: "march" });
  }
}
