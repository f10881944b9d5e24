import { ageAt } from "../../kit/calendar.ts";
import { lookUp } from "../../kit/keyed.ts";
import { capitalise, sentences } from "../../kit/phrase.ts";
import { type Hex, pathTo } from "../../kit/realm/hexes.ts";
import type { PersonView, RealmView, SpotView } from "../../kit/realm/view.ts";
import { isSettlement, type Person, type Spot } from "../../realm/county.ts";
import { aboutSettlement, aboutSite, historyOf } from "../../realm/gazetteer.ts";
import { filled, foesText } from "../../realm/voice.ts";
import type { Section } from "../engine/projection/section.ts";
import type { State } from "../engine/state.ts";
import { moneyOf, rationsOf } from "./purse.ts";
import { Realm } from "./realm.ts";
import { believedIn, isThoughtEmpty, routesOf } from "./routes.ts";
import { bookletIdOf, troubleAt } from "./sites.ts";
import { REALM } from "./state.ts";
import { CLUES, slotsOf } from "./troubles.ts";

/** The runs of a line of hexes that are known. */
function stretchesOf(line: readonly Hex[], isKnown: (hex: Hex) => boolean): Hex[][] {
  const stretches: Hex[][] = [[]];
  for (const hex of line)
    if (isKnown(hex)) stretches.at(-1)?.push(hex);
    else stretches.push([]);
  return stretches.filter(({ length }) => length > 1);
}

function landView(realm: Realm, storyteller: boolean): RealmView["land"] {
  const { land, life } = realm;
  const isKnown = (hex: Hex) => storyteller || hex in life.seen;
  const hexes = Object.keys(land.hexes).filter(isKnown).sort();
  return {
    name: land.name,
    hexes: Object.fromEntries(
      hexes.map((hex) => {
        const changed = lookUp(life.changed, hex);
        return [
          hex,
          {
            terrain: realm.terrainAt(hex) ?? "heath",
            ...(changed && !changed.terrain && { blighted: true }),
            ...(!(hex in life.seen) && { unknown: true }),
          },
        ];
      }),
    ),
    rivers: land.rivers.flatMap(({ name, hexes }) =>
      stretchesOf(hexes, isKnown).map((stretch) => ({ name, hexes: stretch })),
    ),
    roads: land.roads.flatMap((road) => stretchesOf(road, isKnown)),
    regions: land.regions
      .map(({ name, hexes }) => ({ name, hexes: hexes.filter(isKnown).sort() }))
      .filter(({ hexes }) => hexes.length > 1),
  };
}

function personView(realm: Realm, person: Person, storyteller: boolean): PersonView {
  const { id, name, trade, born, deed, regard = 0, skills, met, want } = person;
  const teaches = Object.entries(skills).map(([skill, rating]) => `${skill} ${rating}%`);
  const note =
    regard < 0
      ? "has not forgotten being let down"
      : deed === undefined
        ? teaches.join(", ")
        : `remembers that you ${deed}`;
  return {
    id,
    name,
    trade,
    note,
    skills,
    age: ageAt(realm.time, born),
    sells: (realm.tradeOf(person)?.sells.length ?? 0) > 0,
    wants: storyteller || met ? want : undefined,
  };
}

function secretsOf(realm: Realm, spot: Spot): SpotView["secrets"] {
  const people = realm.peopleOf(spot.id).map((person) => personView(realm, person, true));
  if (spot.kind !== "site")
    return {
      isSite: false,
      people,
      notes: spot.kind === "power" ? [`Magic is +${spot.bonus} here.`] : [woeOf(realm, spot.id)].filter(Boolean),
    };
  const { denizen, strength, want = "" } = realm.siteLife(spot.id);
  const [trouble, booklet] = [troubleAt(realm, spot.id), bookletIdOf(realm, spot)];
  const notes = [
    historyOf(spot),
    denizen === undefined
      ? ""
      : `It is held by ${foesText(denizen, realm.denizenOf(spot.id)?.band === 1 ? 1 : undefined)}, at strength ${strength} of 3 and danger ${realm.denizenOf(spot.id)?.danger ?? 0} of 5. What is wanted is ${want}.`,
    trouble ? `${trouble.kind.name}: ${filled(trouble.kind.cause, slotsOf(realm, trouble))}` : "",
  ];
  return {
    isSite: spot.booklet === undefined,
    people,
    denizen,
    notes: notes.filter(Boolean),
    booklet: booklet in realm.source.state.table.booklets ? booklet : undefined,
  };
}

function woeOf(realm: Realm, id: string): string {
  const { woe } = realm.settlementLife(id);
  return !woe
    ? ""
    : woe.kind === "sickness"
      ? "There is sickness here."
      : `It has been raided${woe.foes === undefined ? "" : ` by ${foesText(woe.foes)}`}.`;
}

function spotView(realm: Realm, spot: Spot, storyteller: boolean): SpotView {
  const { id, name, hex } = spot;
  const known = lookUp(realm.life.spots, id) ?? "unknown";

  // A lord is named only once the party has heard of the place.
  const isNamed = (lord?: string) => storyteller || lookUp(realm.life.spots, lord) !== undefined;
  return {
    id,
    name,
    hex,
    known,
    icon: spot.kind === "site" ? spot.icon : spot.kind,
    about: isSettlement(spot)
      ? aboutSettlement(realm.land, isNamed(spot.lord) ? spot : { ...spot, lord: undefined })
      : spot.kind === "site"
        ? aboutSite(spot)
        : "A place of power",
    denizen: spot.kind === "site" ? believedIn(realm, id) : undefined,
    cleared: (storyteller ? realm.siteLife(id).cleared !== undefined : isThoughtEmpty(realm, id)) || undefined,
    deserted: realm.settlementLife(id).deserted === true || undefined,
    secrets: storyteller ? secretsOf(realm, spot) : undefined,
  };
}

function doingIn({ play: { progress } }: State): NonNullable<RealmView["party"]>["doing"] {
  if (progress?.booklet !== REALM) return "elsewhere";
  return progress.meeting ? "fighting" : progress.place === undefined ? "gathering" : "roaming";
}

export const realmSection: Section<RealmView> = (sight) => {
  const { storyteller } = sight.viewer;
  if (!sight.state.play.life || !sight.state.table.county) return {};
  const realm = new Realm(sight);
  const { life, spot, settlement } = realm;
  const spots = realm.spots
    .filter(({ id }) => storyteller || id in life.spots)
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const jobs = Object.values(life.jobs).filter(({ state, home }) => state !== "offered" || home === settlement?.id);
  const routes = routesOf(realm);
  const goals = [
    ...Object.keys(life.seen),
    ...[...spots.filter(({ id }) => id in life.spots), ...jobs].map(({ hex }) => hex),
  ];
  const wanted = new Set(
    goals.flatMap((goal) =>
      goal in life.seen ? [goal, routes.get(goal)?.via ?? goal] : pathTo((hex) => routes.get(hex)?.via, goal),
    ),
  );
  for (const hex of wanted) wanted.add(routes.get(hex)?.via ?? hex);
  const { deed, regard = 0 } = realm.settlementLife(settlement?.id ?? "");
  const isShown = spot !== undefined && spot.id in life.spots;
  return {
    land: landView(realm, storyteller),
    spots: spots.map((each) => spotView(realm, each, storyteller)),
    routes: Object.fromEntries([...routes].filter(([hex]) => wanted.has(hex))),
    party: {
      hex: life.hex,
      spot: isShown ? spot.id : undefined,
      inside: life.inside !== undefined,
      doing: doingIn(sight.state),
      path: life.path,
      weather: life.weather,
      mouths: realm.heroes.length,
      rations: rationsOf(realm),
      money: moneyOf(realm),
    },
    here: {
      name: realm.nameAt(life.hex),
      about: isShown ? spotView(realm, spot, false).about : capitalise(realm.terrainAt(life.hex) ?? ""),
      news: settlement
        ? sentences(
            woeOf(realm, settlement.id),
            deed !== undefined &&
              regard > 0 &&
              `Since you ${deed}, people nod to you, and things are a little cheaper.`,
          )
        : "",
      people: realm.peopleOf(settlement?.id).map((person) => personView(realm, person, storyteller)),
    },
    jobs: jobs.map(({ id, label, text, slots, pay, until, hex, state }) => ({
      id,
      label,
      text,
      giver: `${slots.giver ?? ""}, of ${slots.home ?? ""}`,
      pay,
      until,
      hex,
      state,
    })),
    rumours: Object.values(life.rumours)
      .map(({ id, text, source, time, hex, proved }) => ({ id, text, source, time, hex, proved }))
      .reverse(),
    troubles: Object.values(life.troubles)
      .filter(({ noticed }) => storyteller || noticed)
      .map((trouble) => {
        const { id, kind, stage, ended = false } = trouble;
        const [clues, slots] = [storyteller ? CLUES : trouble.clues, slotsOf(realm, trouble)];
        const hex = realm.land.spots[clues < CLUES ? trouble.victim : trouble.site]?.hex;
        return {
          id,
          name: kind.name,
          stage,
          ended,
          hex,
          clues: kind.clues.slice(0, clues).map((clue) => filled(clue, slots)),
          cause: clues < CLUES ? undefined : filled(kind.cause, slots),
        };
      }),
  };
};
