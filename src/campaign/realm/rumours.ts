import { lookUp } from "../../kit/keyed.ts";
import { bearingOf } from "../../kit/maps/bearing.ts";
import { named, sentences } from "../../kit/phrase.ts";
import { type Hex, hexesApart, journeyText, middleOfHex } from "../../kit/realm/hexes.ts";
import type { Site, Spot } from "../../realm/county.ts";
import { denizensText, inWords } from "../../realm/voice.ts";
import type { RealmTurn } from "./realm-turn.ts";
import type { Realm } from "./realm.ts";
import { routesOf } from "./routes.ts";
import type { Rumour } from "./state.ts";

const MOST_KEPT = 30;
/** In a hundred. */
const [FALSE, STALE] = [12, 35];

export const bearingTo = ({ life }: Realm, hex: Hex): string => bearingOf(middleOfHex(life.hex), middleOfHex(hex));

export function hearOf(realm: RealmTurn, spot: string): void {
  if (!(spot in realm.life.spots)) realm.set("spots", { [spot]: "heard" });
}

type Told = Pick<Rumour, "text" | "spot" | "denizen" | "lie">;

function slotsOf(realm: Realm, spot: Spot) {
  const far = journeyText(routesOf(realm).get(spot.hex)?.hours ?? 0).replace(/^\d+/, (days) =>
    days === "1" ? "a" : inWords(Number(days)),
  );
  return {
    place: spot.name,
    far,
    bearing: bearingTo(realm, spot.hex),
    kind: spot.kind === "site" ? spot.sort.toLowerCase() : spot.kind,
  };
}

/** Even a wrong tale is right about the danger, which people know by who has not come back. */
function ofSite(realm: RealmTurn, site: Site): Told {
  const { voice, chance, lore } = realm;
  const [truth, former] = [realm.denizenOf(site.id), named(lore.denizens, realm.siteLife(site.id).former ?? "")];
  const lie = chance.percent(FALSE)
    ? chance.weighted(lore.denizens, (each) => Number(each !== truth && each.danger === (truth?.danger ?? 1)))
    : undefined;
  const told = lie ?? (former && chance.percent(STALE) ? former : truth);
  const slots = { ...slotsOf(realm, site), thing: site.prize.toLowerCase(), foes: told && denizensText(told) };
  const isOfFoes = told !== undefined && (site.lair || chance.percent(50));
  const text = sentences(
    voice.must(
      isOfFoes ? "rumour.lair" : site.prize !== "" && chance.percent(35) ? "rumour.treasure" : "rumour.ruin",
      slots,
    ),
    truth &&
      (truth.danger > 2 ? voice.must(`rumour.danger.${truth.danger}`) : voice.may(`rumour.danger.${truth.danger}`)),
  );
  return { text, spot: site.id, denizen: isOfFoes ? told.name : undefined, lie: isOfFoes && lie !== undefined };
}

function ofSpot(realm: RealmTurn, spot: Spot): Told {
  if (spot.kind === "site") return ofSite(realm, spot);
  const slots = slotsOf(realm, spot);
  const [best] = realm
    .peopleOf(spot.id)
    .flatMap(({ name, skills }) =>
      Object.entries(skills).map(([skill, rating]) => ({ who: name, skill: skill.toLowerCase(), rating })),
    )
    .sort((a, b) => b.rating - a.rating);
  const text =
    best && realm.chance.percent(50)
      ? realm.voice.must("rumour.teacher", { ...slots, who: best.who, skill: best.skill })
      : realm.voice.must(spot.kind === "power" ? "rumour.power" : "rumour.settlement", slots);
  return { text, spot: spot.id };
}

/** One of the realm's own facts that is news to the party, mostly a near one. */
function somethingNew(realm: RealmTurn): Told | undefined {
  const { life, chance, voice } = realm;
  const afoot = Object.values(life.troubles).filter(({ ended, stage }) => !ended && stage > 0);
  const trouble = chance.percent(25) ? chance.weighted(afoot, ({ noticed }) => (noticed ? 1 : 6)) : undefined;
  const sign = trouble && voice.may(trouble.kind.signs, { place: realm.nameOf(trouble.victim) });
  if (trouble && sign) {
    realm.set("troubles", { [trouble.id]: { ...trouble, noticed: true } });
    return { text: sign, spot: trouble.victim };
  }
  const isNews = (spot: Spot) =>
    !(spot.id in life.spots) ||
    (spot.kind === "site" &&
      realm.siteLife(spot.id).retaken === true &&
      !Object.values(life.rumours).some((each) => each.spot === spot.id && !each.proved));
  const isCause = ({ id }: Spot) => Object.values(life.troubles).some(({ site, ended }) => site === id && !ended);
  const spot = chance.percent(10)
    ? undefined
    : chance.weighted(realm.spots, (each) =>
        isNews(each) && !isCause(each) ? (each.kind === "site" ? 2 : 1) / (1 + hexesApart(each.hex, life.hex)) ** 3 : 0,
      );
  const far = spot ? "" : voice.may("rumour.far");
  return spot ? ofSpot(realm, spot) : far === "" ? undefined : { text: far };
}

/** Says whether the teller had anything to tell. `source` is how the party will remember hearing it. */
export function tellRumour(realm: RealmTurn, teller: string, source = teller): boolean {
  const told = somethingNew(realm);
  if (!told) return false;
  const id = realm.decision.newId();
  const old = Object.keys(realm.life.rumours)
    .slice(0, -MOST_KEPT)
    .map((each) => [each, null] as const);
  realm.set("rumours", {
    ...Object.fromEntries(old),
    [id]: { ...told, id, teller, source, time: realm.time, hex: lookUp(realm.land.spots, told.spot)?.hex },
  });
  if (told.spot !== undefined) hearOf(realm, told.spot);
  realm.speak(teller, told.text);
  return true;
}

/** The party sees a place for itself. Gives the words for a tale that turns out wrong. */
export function proveRumours(realm: RealmTurn, spot: Spot): string {
  const truth = spot.kind === "site" ? realm.siteLife(spot.id).denizen : undefined;
  const open = Object.values(realm.life.rumours).filter((each) => each.spot === spot.id && each.proved === undefined);
  const judged = open.map((each): Rumour => ({
    ...each,
    proved: (each.denizen ?? truth) === truth ? "true" : each.lie ? "false" : "stale",
  }));
  realm.set("rumours", Object.fromEntries(judged.map((each) => [each.id, each])));
  const wrong = judged.find(({ proved }) => proved !== "true");
  return wrong ? realm.voice.must("rumour.false", { who: wrong.teller, place: spot.name }) : "";
}
