import { seasonAt } from "../../kit/calendar.ts";
import type { Weather } from "../../kit/realm/view.ts";
import type { RealmTurn } from "./realm-turn.ts";

const LIKELY: Readonly<Record<ReturnType<typeof seasonAt>, readonly Weather[]>> = {
  spring: ["fair", "fair", "fair", "cloud", "cloud", "rain", "rain", "fog"],
  summer: ["fair", "fair", "fair", "fair", "cloud", "rain", "heat", "storm"],
  autumn: ["fair", "cloud", "cloud", "rain", "rain", "fog", "fog", "storm"],
  winter: ["fair", "cloud", "rain", "frost", "frost", "snow", "snow", "fog"],
};

/** How much longer each takes to walk in. */
export const SLOWING: Readonly<Record<Weather, number>> = {
  fair: 1,
  cloud: 1,
  frost: 1,
  rain: 1.1,
  heat: 1.1,
  fog: 1.2,
  snow: 1.4,
  storm: 1.4,
};

/** A new day's weather, which is as often as not the last one's. Gives the words for any change. */
export function turnWeather(realm: RealmTurn): string {
  const likely = LIKELY[seasonAt(realm.time)];
  const { weather: old } = realm.life;
  const weather = likely.includes(old) && realm.chance.percent(50) ? old : realm.chance.pick(likely, "weather");
  if (weather === old) return "";
  realm.move({ weather });
  return realm.voice.may(`weather.${weather}`);
}
