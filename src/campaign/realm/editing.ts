import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { named } from "../../kit/phrase.ts";
import { hexesApart, terrains } from "../../kit/realm/hexes.ts";
import { refuse } from "../../kit/refusal.ts";
import { type Holding, isSettlement, type Spot } from "../../realm/county.ts";
import { holdingFor, makingsFor, namer, siteOf } from "../../realm/generate.ts";
import { midSentence } from "../../realm/voice.ts";
import { whyNotRun } from "../booklet/judging.ts";
import { putSteps } from "../booklet/record.ts";
import { bookletCalled, bookletInPlay } from "../booklet/shelf.ts";
import { situationOf } from "../booklet/situation.ts";
import { takeAllSteps } from "../booklet/steps.ts";
import { command } from "../engine/decision.ts";
import { editLife } from "./edits.ts";
import { freeHexes, placeAt } from "./placing.ts";
import { RealmTurn } from "./realm-turn.ts";
import { livingOf, loreOf } from "./realm.ts";
import { bookletOfSite, kindOf, siteWritten } from "./sites.ts";
import { REALM } from "./state.ts";

export const seedField = field.line(100).min(1).optional();
const hex = field.id.regex(/^-?\d+,-?\d+$/, "must be a hex, such as “3,-2”");

const spotCalled = ({ land }: RealmTurn, id: string): Spot =>
  lookUp(land.spots, id) ?? refuse("not-found", "The realm has no such place.");

function checkFree(realm: RealmTurn, at: string): void {
  if (!realm.terrainAt(at)) refuse("off-map", "That is beyond the county.");
  if (realm.spotAt(at)) refuse("taken", `${realm.nameAt(at)} is there already.`);
}

function checkOutside(realm: RealmTurn, { id, name }: Spot): void {
  if (realm.life.inside === id) refuse("in-use", `Take the party out of ${name} first.`);
}

/** The party goes on believing what it last knew. */
function moveIn(realm: RealmTurn, id: string, holding: Holding): void {
  const { met, cleared, retaken = false } = realm.siteLife(id);
  const fields = { ...holding, met, retaken: retaken || cleared !== undefined, age: realm.decision.state.version };
  editLife(realm, { part: "sites", id, fields });
}

/** Work that speaks of a place or a person goes by their new name. */
function renameInWork(realm: RealmTurn, old: string, name = old): void {
  const renamed = (words: string) =>
    words
      .split(midSentence(old))
      .map((part) => part.split(old).join(name))
      .join(midSentence(name));
  for (const { id, label, text, slots } of Object.values(realm.life.jobs)) {
    if (name === old || !Object.values(slots).includes(old)) continue;
    const fields = {
      label: renamed(label),
      text: renamed(text),
      slots: Object.fromEntries(Object.entries(slots).map(([slot, words]) => [slot, words === old ? name : words])),
    };
    editLife(realm, { part: "jobs", id, fields });
  }
}

const changeHex = command({
  type: "change-hex",
  summary: "Changes a hex's `terrain`, shows it to the players, or puts the party there.",
  by: "storyteller",
  fields: {
    hex,
    terrain: z.enum(terrains).optional(),
    show: z.boolean().default(false),
    party: z.boolean().default(false),
  },
  decide({ hex, terrain, show, party }, decision) {
    const realm = new RealmTurn(decision);
    const spot = realm.spotAt(hex);
    if (!realm.terrainAt(hex)) refuse("off-map", "That is beyond the county.");
    if (terrain) decision.record({ type: "terrain-set", hex, terrain });
    if (show) realm.set("seen", { [hex]: true });
    if (show && spot) realm.set("spots", { [spot.id]: "seen" });
    if (!party) return;
    if (bookletInPlay(decision.state)?.id !== REALM || situationOf(decision.rules, decision.state)?.busy)
      refuse("under-way", "Finish what the party is doing first.");
    realm.move({ hex });
    putSteps(decision, [{ do: "go", name: REALM }], "all");
    if (!decision.state.table.computer) takeAllSteps(decision);
  },
});

const changeSpot = command({
  type: "change-spot",
  summary:
    "Renames or moves one of the realm's places, or says who lives in a site and how strong they are. `null` is nobody.",
  by: "storyteller",
  fields: {
    spot: field.id,
    name: field.name.optional(),
    hex: hex.optional(),
    denizen: field.name.nullable().optional(),
    strength: field.whole(1, 3).optional(),
  },
  decide({ spot: id, name, hex, denizen, strength }, decision) {
    const realm = new RealmTurn(decision);
    const spot = spotCalled(realm, id);
    if (hex !== undefined && hex !== spot.hex) {
      checkFree(realm, hex);
      checkOutside(realm, spot);
    }
    if (name !== undefined && realm.spots.some((each) => each !== spot && named([each], name)))
      refuse("taken", `The realm has ${name} already.`);
    decision.record({ type: "spot-set", id, spot: { ...spot, name: name ?? spot.name, hex: hex ?? spot.hex } });
    for (const job of Object.values(realm.life.jobs))
      if (hex !== undefined && job.hex === spot.hex) editLife(realm, { part: "jobs", id: job.id, fields: { hex } });
    renameInWork(realm, spot.name, name);
    if (denizen === undefined && strength === undefined) return;
    if (spot.kind !== "site" || spot.booklet !== undefined) refuse("invalid", `${spot.name} is no generated site.`);
    checkOutside(realm, spot);
    const old = realm.siteLife(id);
    const meant = denizen === undefined ? old.denizen : denizen;
    const kind = meant
      ? (named(realm.lore.denizens, meant) ?? refuse("not-found", `The library has no denizen called “${meant}”.`))
      : undefined;
    moveIn(realm, id, {
      denizen: kind?.name,
      want: kind && realm.voice.any(kind.wants),
      strength: strength ?? old.strength,
    });
  },
});

const changePerson = command({
  type: "change-person",
  summary: "Changes one of the realm's people. Their `want` follows the word “wants”.",
  by: "storyteller",
  fields: {
    person: field.id,
    name: field.name.optional(),
    want: field.line(300).min(1).optional(),
    home: field.id.optional(),
    regard: field.whole(-10, 10).optional(),
    skills: z.record(field.name, field.whole(1, 500)).optional(),
  },
  decide({ person: id, ...fields }, decision) {
    const realm = new RealmTurn(decision);
    const person = lookUp(realm.life.people, id) ?? refuse("not-found", "The realm has no such person.");
    if (fields.home !== undefined && !isSettlement(spotCalled(realm, fields.home)))
      refuse("invalid", "Nobody can live there.");
    editLife(realm, { part: "people", id, born: person.born, fields });
    renameInWork(realm, person.name, fields.name);
  },
});

const writeOut = command({
  type: "write-site",
  summary:
    "Writes one of the realm's sites out as a booklet, to be read and edited. With `reroll`, it gets new rooms, a new history and new holders.",
  by: "storyteller",
  fields: { spot: field.id, reroll: z.boolean().default(false) },
  decide({ spot: id, reroll }, decision) {
    const realm = new RealmTurn(decision);
    let site = spotCalled(realm, id);
    if (site.kind !== "site" || site.booklet !== undefined) refuse("invalid", `${site.name} is no generated site.`);
    const kind = kindOf(realm, site);
    if (reroll) {
      checkOutside(realm, site);

      const { hex } = site;
      const remoteness = Math.min(...realm.settlements.map((each) => hexesApart(each.hex, hex)));
      site = siteOf(realm, kind, { id, hex, name: site.name, seed: decision.newId() });
      decision.record({ type: "spot-set", id, spot: site });
      moveIn(realm, id, holdingFor(realm, kind.roles, realm.terrainAt(hex) ?? "heath", remoteness));
    }
    bookletOfSite(realm, site);
    realm.finish();
  },
});

const generateSite = command({
  type: "generate-site",
  summary:
    "Adds a site of some `kind` as a booklet with the id `booklet`, for an evening on its own. Its `danger` is from 1 to 4.",
  by: "storyteller",
  fields: {
    kind: field.name.optional(),
    danger: field.whole(1, 4).default(2),
    seed: seedField,
    booklet: field.id.regex(/^[\w-]+$/, "takes letters, digits and hyphens").optional(),
  },
  decide({ kind: wanted, danger, seed = "", booklet = "" }, decision) {
    livingOf(decision.rules);
    const id = booklet || decision.newId();
    if (id === REALM || id in decision.state.table.booklets)
      refuse("taken", "There is a booklet with that id already.");
    const makings = makingsFor(loreOf(decision), seed || id);
    const { lore, chance } = makings;
    const kind =
      wanted === undefined
        ? chance.pick(lore.sites, "sites")
        : (named(lore.sites, wanted) ?? refuse("not-found", `The library has no kind of site called “${wanted}”.`));
    const site = siteOf(makings, kind, { id, hex: "", name: namer(makings)(kind.names), seed: `${seed || id}/rooms` });
    const suiting = lore.denizens.filter((each) => each.danger === danger && kind.roles.includes(each.role));
    const among = { ...makings, lore: { ...lore, denizens: suiting.length > 0 ? suiting : lore.denizens } };
    const holding = holdingFor(among, kind.roles, chance.pick(kind.terrains, "terrain"), danger);
    decision.record({ type: "adventure-set", booklet: id, adventure: siteWritten(decision, makings, site, holding) });
  },
});

const placeBooklet = command({
  type: "place-in-realm",
  summary:
    "Puts a booklet's adventure or module on a hex of the realm, where the party can hear of it and go in. Without a `hex`, one is found a day or so from the party. `null` takes it off.",
  by: "storyteller",
  fields: { booklet: field.id, hex: hex.nullable().optional() },
  decide({ booklet: given, hex: wanted }, decision) {
    const realm = new RealmTurn(decision);
    const booklet = bookletCalled(decision.state, given);
    const old = realm.sites.find((each) => each.booklet === booklet.id);
    if (old) checkOutside(realm, old);
    if (old) decision.record({ type: "spot-set", id: old.id });
    if (wanted === null) return;
    const hex =
      wanted ??
      freeHexes(realm).find((each) => hexesApart(each, realm.life.hex) > 1) ??
      refuse("taken", "The county has no room.");
    checkFree(realm, hex);
    const whyNot = whyNotRun(decision.rules, decision.state, booklet);
    if (whyNot !== undefined) refuse("not-possible", whyNot);
    placeAt(realm, booklet, hex, old?.id);
  },
});

export const editingCommands = [changeHex, changeSpot, changePerson, writeOut, generateSite, placeBooklet];
