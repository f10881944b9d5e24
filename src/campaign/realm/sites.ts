import type { Adventure } from "../../documents/adventures/format.ts";
import { handleOf } from "../../documents/adventures/places.ts";
import { fingerprint } from "../../kit/fingerprint.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named } from "../../kit/phrase.ts";
import type { SiteKind } from "../../kit/realm/lore.ts";
import { refuse } from "../../kit/refusal.ts";
import { nameKey } from "../../kit/spelling.ts";
import type { Holding, Site, Trouble } from "../../realm/county.ts";
import type { Makings } from "../../realm/people.ts";
import { siteMarks } from "../../realm/site-deeds.ts";
import { writeSite } from "../../realm/site.ts";
import { filled, midSentence } from "../../realm/voice.ts";
import { FALLEN, LEFT } from "../booklet/endings.ts";
import { putSteps, setProgress } from "../booklet/record.ts";
import { bookletInPlay, pinnedOf } from "../booklet/shelf.ts";
import type { Booklet } from "../booklet/state.ts";
import { perform } from "../engine/perform.ts";
import { arriveHere, takeToScene } from "./arriving.ts";
import { sufferDefeat } from "./defeat.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { livingOf, type Realm, type Source, triesFor } from "./realm.ts";
import { REALM } from "./state.ts";
import { endTrouble, slotsOf } from "./troubles.ts";
import { finishJob, reward } from "./work.ts";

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
export function bookletOfSite(realm: RealmTurn, site: Site): Booklet {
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
function clearOut(realm: RealmTurn, site: Site): void {
  const { decision } = realm;
  for (const { id, levels } of Object.values(decision.state.table.booklets)) {
    if (!id.startsWith(`${site.id}~`) || id === bookletIdOf(realm, site)) continue;
    for (const { scene } of levels)
      if (scene in decision.state.play.scenes) perform(decision, { type: "remove-scene", scene }, "quietly");
    for (const place of Object.keys(decision.state.play.visits))
      if (place.startsWith(`${id}/`)) decision.record({ type: "visited", place });
  }
}

export function enter(realm: RealmTurn, site: Site): void {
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

function comeOut(
  realm: RealmTurn,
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
export function comeBack(realm: RealmTurn, ending: { readonly name: string; readonly won?: boolean }): void {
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
    sufferDefeat(
      realm,
      site ? realm.denizenOf(site.id) : named(realm.lore.denizens, (life.wayside ?? quarry)?.name ?? ""),
    );
  else if (site)
    comeOut(realm, site, isOwn ? marks : {}, isOwn === true && ending.won === true && ending.name !== LEFT, isOver);
  else if (life.inside !== undefined) arriveHere(realm);
  else {
    realm.say(realm.voice.may("fled"));
    if (life.path.length > 0) realm.next({ is: "march" });
  }
}
