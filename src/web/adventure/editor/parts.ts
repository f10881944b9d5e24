import { z } from "zod";
import { coverSchema, type Part, parts } from "../../../documents/adventures/format.ts";
import { type Group, groupOf } from "../../library/shape.ts";

export type Section = Part | "cover";

export const partWords: Record<Part, { title: string; one: string; help: string }> = {
  places: { title: "Places", one: "place", help: "Where things happen, and the exits between them." },
  pages: { title: "Pages", one: "page", help: "Background and notes that belong to no one place." },
  people: { title: "People", one: "person", help: "Whom the party can talk to, and what they know." },
  encounters: { title: "Encounters", one: "encounter", help: "Fights, which a consequence stages." },
  endings: { title: "Endings", one: "ending", help: "How it can turn out, won or lost." },
  heroes: { title: "Heroes", one: "hero", help: "Ready-made characters for the players to pick from." },
  events: { title: "Events", one: "event", help: "What happens by the clock, wherever the party is." },
  tables: { title: "Tables", one: "table", help: "Consequences drawn by chance, such as wandering foes." },
  maps: { title: "Maps", one: "map", help: "Floors and doors, whose fog lifts place by place." },
};

export const schemaOf = (section: Section): z.ZodType =>
  section === "cover" ? coverSchema : parts[section].unwrap().element;

/** What the editor leaves as it is: the rules that it is for, what a place was given when it was read in, and a map's lists of figures. */
const kept: Partial<Record<Section, readonly string[]>> = {
  cover: ["game", "magic", "settings"],
  places: ["id", "doubts"],
  maps: Object.keys(parts.maps.unwrap().element.shape).filter((key) => !["name", "drawing", "lighting"].includes(key)),
};

export function shapeOf(section: Section): Group {
  const { fields } = groupOf(z.toJSONSchema(schemaOf(section), { io: "input", unrepresentable: "any" }));
  return { is: "group", fields: fields.filter(({ key }) => !kept[section]?.includes(key)) };
}
