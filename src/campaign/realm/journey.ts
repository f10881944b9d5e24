import { nextTurnOfDay, seasonAt } from "../../kit/calendar.ts";
import { STASH } from "../../kit/hoards.ts";
import { capitalise, counted, named } from "../../kit/phrase.ts";
import { type Hex, MARCHING_HOURS, type Terrain } from "../../kit/realm/hexes.ts";
import { HOUR } from "../../kit/time.ts";
import { isSettlement } from "../../realm/county.ts";
import { filled, foesText } from "../../realm/voice.ts";
import { setProgress } from "../booklet/record.ts";
import { pay } from "../booklet/treasure.ts";
import { perform } from "../engine/perform.ts";
import { makeBelonging } from "../inventory/commands.ts";
import { passTime } from "../time/clock.ts";
import { eat } from "../time/food.ts";
import { arriveHere, lookAround, takeToScene } from "./arriving.ts";
import { endLessons } from "./lessons.ts";
import { provisionsFor, RATIONS } from "./purse.ts";
import type { RealmTurn } from "./realm-turn.ts";
import { livingOf } from "./realm.ts";
import { hoursFor, lairsNear, pathFor, riskOf, routesOf } from "./routes.ts";
import { tellRumour } from "./rumours.ts";
import type { Wayside } from "./state.ts";
import { SLOWING, turnWeather } from "./weather.ts";

/** In a hundred, for each hex. */
const [HAZARD, TRAVELLER] = [4, 8];

export function spend(realm: RealmTurn, seconds: number, spent: "adventuring" | "resting"): void {
  for (const { text, audience } of passTime(
    realm.decision,
    { seconds: Math.max(1, Math.round(seconds)), spent },
    { unstoppable: true },
  ).news)
    realm.decision.tell({ style: "notice", icon: "time", title: text, audience });
}

/** Supper and sleep. Gives the words for any want of food. */
export function passNight(realm: RealmTurn): string {
  const { news } = eat(realm.decision, realm.party);
  spend(realm, nextTurnOfDay(realm.time + 6 * HOUR, "morning") - realm.time, "resting");
  realm.move({ walked: 0 });
  return news.length > 0 ? realm.voice.must("hungry") : "";
}

export function setOut(realm: RealmTurn, to: Hex): void {
  const { decision } = realm;
  const goal = realm.spotAt(to);
  const { count, price } = provisionsFor(realm, routesOf(realm).get(to)?.hours ?? 0, !goal || !isSettlement(goal));
  if (count > 0) {
    pay(decision, price, `for ${counted(count, "ration")}`);
    makeBelonging(decision, STASH, { name: RATIONS, quantity: count });
  }
  endLessons(realm);
  realm.move({ path: pathFor(realm, to), wayside: null });
  // Nobody sets out at nightfall.
  const dark = nextTurnOfDay(realm.time, "dark");
  if (dark - realm.time < 3 * HOUR || dark > nextTurnOfDay(realm.time, "morning"))
    spend(realm, nextTurnOfDay(realm.time, "morning") - realm.time, "resting");
  const name = goal && !(goal.id in realm.life.spots) ? undefined : realm.nameAt(to);
  takeToScene(
    realm,
    undefined,
    name === undefined || realm.nameAt(to) === realm.nameAt(realm.life.hex)
      ? "On the way"
      : filled("On the way to {name}", { name }),
  );
  const { power } = livingOf(decision.rules);
  if (power) perform(decision, power.set(0), "quietly");
  march(realm);
}

/** What is met comes from the lairs round about, or else belongs to the country. */
function waysideAt(realm: RealmTurn, hex: Hex, terrain: Terrain, isRoad: boolean): Wayside | undefined {
  const { chance, lore } = realm;
  const lairs = lairsNear(realm.sites, hex).filter(({ id }) => realm.denizenOf(id));
  if (chance.percent(riskOf(terrain, isRoad, lairs.length))) {
    const lair = chance.percent(75) ? chance.weighted(lairs, () => 1) : undefined;
    const roams = ({ role, terrains, danger }: (typeof lore.denizens)[number]) =>
      terrains.includes(terrain) && (role === "beast" || role === "folk") ? 1 / danger ** 3 : 0;
    const denizen = lair ? realm.denizenOf(lair.id) : chance.weighted(lore.denizens, roams);
    if (denizen)
      return {
        is: "foes",
        name: denizen.name,
        count: Math.max(Math.min(2, denizen.band), chance.between(Math.ceil(denizen.band / 3), denizen.band)),
      };
  }
  const suits = <Each>(all: readonly Each[], one: Each) => all.length === 0 || all.includes(one);
  const possible = chance.percent(HAZARD)
    ? lore.hazards.filter(
        ({ is, terrains, seasons }) =>
          is === "road" && suits(terrains, terrain) && suits(seasons, seasonAt(realm.time)),
      )
    : [];
  const hazard = chance.weighted(possible, ({ text }) => Number(realm.voice.unsaid(text).length > 0));
  return hazard && { is: "hazard", name: hazard.name };
}

function describe({ voice, lore }: RealmTurn, wayside: Wayside): string {
  if (wayside.is === "hazard") return voice.must(named(lore.hazards, wayside.name)?.text ?? []);
  return voice.must(named(lore.denizens, wayside.name)?.doing ?? [], { foes: foesText(wayside.name, wayside.count) });
}

/** Walks until the party arrives, is stopped, or has to sleep. A day is one paragraph. */
export function march(realm: RealmTurn): void {
  const { voice, chance, decision } = realm;
  const told: string[] = [];
  realm.move({ wayside: null });
  for (let [hex] = realm.life.path; hex !== undefined; [hex] = realm.life.path) {
    const { hex: from, path, walked, weather } = realm.life;
    const [terrain = "heath", isRoad] = [realm.terrainAt(hex), realm.isRoad(from, hex)];
    const hours = hoursFor(realm, terrain, isRoad) * SLOWING[weather];
    if (walked > 0 && walked + hours / 2 > MARCHING_HOURS) {
      realm.say(...told, chance.percent(60) && voice.may("night"), passNight(realm), turnWeather(realm));
      realm.next({ is: "march" });
      return;
    }
    const isRiver = !isRoad && realm.land.rivers.some(({ hexes }) => hexes.includes(hex));
    if (told.length === 0) told.push(voice.must(`going.${isRoad ? "road" : isRiver ? "river" : terrain}`));
    spend(realm, hours * HOUR, "adventuring");
    realm.move({ hex, path: path.slice(1), walked: walked + hours });
    if (path.length === 1) break;
    told.push(lookAround(realm));

    const wayside = realm.settlements.some((each) => each.hex === hex)
      ? undefined
      : waysideAt(realm, hex, terrain, isRoad);
    if (wayside) {
      realm.move({ wayside });
      setProgress(decision, { tried: {} });
      realm.say(...told, describe(realm, wayside));
      return;
    }
    const who = isRoad && chance.percent(TRAVELLER) ? voice.may("traveller") : "";
    if (who === "") continue;
    realm.say(...told.splice(0, Infinity, ""), voice.must("meeting", { who }));
    tellRumour(realm, capitalise(who).slice(0, 80));
  }
  realm.say(...told);
  arriveHere(realm);
}
