import type { Adventure, Part } from "../../../documents/adventures/format.ts";
import { sameName } from "../../../kit/phrase.ts";

/** The fields that name an entry of another part. */
export const links: Partial<Record<string, Part>> = {
  start: "places",
  to: "places",
  go: "places",
  places: "places",
  fallen: "endings",
  end: "endings",
  meet: "encounters",
  draw: "tables",
  map: "maps",
};

export const markFields = ["if", "unless", "set", "clear"];

const marking: readonly Part[] = ["places", "people", "encounters", "events"];

/** Whatever named an entry goes on naming it. */
export function withRenaming({ library, ...adventure }: Adventure, part: Part, old: string, name: string): Adventure {
  const isLink = (key: string) =>
    links[key] === part || (marking.includes(part) && markFields.includes(key)) || (part === "people" && key === "as");
  function renamed(value: unknown, key: string): unknown {
    if (typeof value === "string") return isLink(key) && sameName(value, old) ? name : value;
    if (Array.isArray(value)) return value.map((item) => renamed(item, key));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([inner, each]) => [inner, renamed(each, inner)]));
  }
  return { ...(renamed(adventure, "") as typeof adventure), library };
}
