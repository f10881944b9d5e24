import { counted, listed } from "../../../src/kit/phrase.ts";
import { DAY, HOUR } from "../../../src/kit/time.ts";
import type { Item, Study } from "../caster.ts";
import type { Ritual } from "../content-schema.ts";

export const nellsText = (nells: number): string => counted(nells, "nell");

export const rateText = (rate: number): string => String(rate).replace("-", "−");

/** Rounded up, so that it has come by then. */
export const waitText = (seconds: number): string =>
  seconds < 2 * DAY && seconds !== DAY
    ? counted(Math.ceil(seconds / HOUR), "hour")
    : counted(Math.ceil(seconds / DAY), "day");

export function itemText(item: Item): string {
  switch (item.kind) {
    case "spring":
      return `${nellsText(item.rate)} more a day, of ${item.school ?? "every school"}`;
    case "well":
      return "Fills every pool, once";
    case "prepared":
      return `${nellsText(item.nells)} of ${item.school}, ready for a duel`;
  }
}

export const mannaText = ({ schools }: Ritual): string =>
  listed(schools.map(({ school, nells }) => `${nells} ${school}`));

export function studyText({ way, aim, school, source }: Omit<Study, "trapped">): string {
  const what = {
    apprenticeship: `An apprenticeship in ${school}`,
    school: `${school} Magic`,
    capacity: `A deeper pool of ${school}`,
    "magic-use": "Magic Use",
  }[aim];
  return `${what}, ${way === "alone" ? "alone" : `${way === "book" ? "from" : "with"} ${source}`}`;
}
