import { sameName } from "../../../src/kit/phrase.ts";
import { HOUR } from "../../../src/kit/time.ts";
import type { Land } from "../content-schema.ts";
import { dropsASecond, type Flow, steady } from "./flow.ts";

export const usualLand: Land = { name: "Ordinary land", text: "", usual: 1, flows: [], noCasting: false };

/** What some mages together draw of a school. An item's `boost` needs manna to work on, so it adds nothing to none. */
export function flowIn(land: Land, school: string, boosts: readonly number[]): Flow {
  const own = land.flows.find((flow) => sameName(flow.school, school));
  const { rates, turn } = own ? { rates: own.rates.map(dropsASecond), turn: own.hours * HOUR } : steady(land.usual);
  const drawn = (rate: number) => boosts.reduce((sum, boost) => sum + rate + (rate > 0 ? dropsASecond(boost) : 0), 0);
  return { rates: rates.map(drawn), turn };
}
