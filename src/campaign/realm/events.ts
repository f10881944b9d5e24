import { put } from "../../kit/keyed.ts";
import type { Terrain } from "../../kit/realm/hexes.ts";
import type { County, Spot } from "../../realm/county.ts";
import type { Evolvers } from "../engine/state.ts";
import type { Edit, Life, Pieces, Standing } from "./state.ts";

export type RealmEvent =
  | { type: "county-made"; county: County }
  | { type: "spot-set"; id: string; spot?: Spot }
  | { type: "terrain-set"; hex: string; terrain: Terrain }
  | { type: "life-began"; standing: Standing }
  /** `null` takes a field away. */
  | { type: "life-moved"; fields: { [Field in keyof Standing]?: Standing[Field] | null } }
  | { type: "life-changed"; part: keyof Pieces; values: Readonly<Record<string, unknown>> }
  | { type: "life-edited"; edit: Edit }
  | { type: "lines-said"; lines: readonly number[] };

/** More than the packs have, so that no line comes again while another is unused. */
const REMEMBERED = 4000;

const living = (life: Life | undefined, change: (life: Life) => object) => ({
  play: { life: life && { ...life, ...change(life) } },
});

export const realmEvolvers: Evolvers<RealmEvent> = {
  "county-made": (_, { county }) => ({ table: { county, realmEdits: [] } }),
  "life-edited": ({ table: { realmEdits = [] }, version }, { edit }) => ({
    table: { realmEdits: [...realmEdits, { ...edit, version }] },
  }),
  "spot-set": ({ table: { county } }, { id, spot }) => ({
    table: { county: county && { ...county, land: { ...county.land, spots: put(county.land.spots, id, spot) } } },
  }),
  "terrain-set": ({ table: { county } }, { hex, terrain }) => ({
    table: { county: county && { ...county, land: { ...county.land, hexes: put(county.land.hexes, hex, terrain) } } },
  }),
  "life-began"({ table: { county } }, { standing }) {
    const { people = {}, holdings: sites = {}, troubles = {} } = county ?? {};
    const blank = {
      seen: {},
      spots: {},
      changed: {},
      settlements: {},
      jobs: {},
      rumours: {},
      lessons: {},
      work: {},
      cleared: {},
      said: [],
    };
    return { play: { life: { ...standing, ...blank, people, sites, troubles } } };
  },
  "life-moved": ({ play }, { fields }) =>
    living(play.life, () =>
      Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, value ?? undefined])),
    ),
  "life-changed": ({ play }, { part, values }) =>
    living(play.life, (life) => ({
      [part]: Object.fromEntries(Object.entries({ ...life[part], ...values }).filter(([, value]) => value !== null)),
    })),
  "lines-said": ({ play }, { lines }) =>
    living(play.life, ({ said }) => ({
      said: [...said.filter((line) => !lines.includes(line)), ...lines].slice(-REMEMBERED),
    })),
};
