import type { Character } from "../../src/kit/character.ts";
import { type Keyed, placed } from "../../src/kit/keyed.ts";
import { sameName } from "../../src/kit/phrase.ts";
import type { Guild, Traits } from "./content-schema.ts";
import type { Use } from "./rules/actions.ts";
import { type Attribute, byAttribute, type ByAttribute, hitPoints } from "./rules/attributes.ts";
import { actionCap, actionPool, levelAt } from "./rules/levels.ts";
import type { Place } from "./rules/regions.ts";

export interface Skill {
  /** With its specialism, as in `Reading (Latin)`. */
  readonly name: string;
  readonly attribute: Attribute;
  readonly rankPrice: number;
  readonly uses: readonly Use[];
  readonly spell: boolean;
  readonly bought: number;
  /** From the class. */
  readonly adjustment: number;
  /** The day on which a trainer taught its first rank. */
  readonly learnedOn?: number;
}

export const standingOrders = ["hold", "attack"] as const;

export interface Sheet {
  readonly race?: string;
  readonly caps: Partial<ByAttribute>;
  /** The class, as far as it matters after the first day. */
  readonly guild?: Guild;
  readonly experience: number;
  readonly experiencePool: number;
  readonly points: ByAttribute;
  readonly pools: ByAttribute;
  readonly skills: readonly Skill[];
  /** Not cut off at the hit points, so that a correction can take back the right amount. */
  readonly wounds: number;
  readonly dead: boolean;
  /** Action points missing from the pool, and those spent since the last rest, which no refill takes back. */
  readonly drawn: number;
  readonly spentToday: number;
  /** By belonging. A sheet that comes from a file names them by their position in the list. */
  readonly stowage: Keyed<Place>;
  readonly standingOrder: (typeof standingOrders)[number];
  /** The experience that is still to be had for downing them. */
  readonly worth: number;
  /** The class whose members can train with them. */
  readonly trains?: string;
}

export type PointsCharacter = Character<Sheet, Traits>;

export type SheetChange =
  | { type: "set"; fields: Partial<Sheet> }
  | { type: "attribute-set"; attribute: Attribute; points: number; pool: number }
  | { type: "skill-set"; skill: Skill }
  | { type: "skill-removed"; name: string };

export const blankSheet: Sheet = {
  caps: {},
  experience: 0,
  experiencePool: 0,
  points: byAttribute(() => 0),
  pools: byAttribute(() => 0),
  skills: [],
  wounds: 0,
  dead: false,
  drawn: 0,
  spentToday: 0,
  stowage: {},
  standingOrder: "hold",
  worth: 0,
};

export function evolveSheet(sheet: Sheet, change: SheetChange): Sheet {
  switch (change.type) {
    case "set":
      return { ...sheet, ...change.fields };
    case "attribute-set":
      return {
        ...sheet,
        points: { ...sheet.points, [change.attribute]: change.points },
        pools: { ...sheet.pools, [change.attribute]: change.pool },
      };
    case "skill-set":
      return { ...sheet, skills: placed(sheet.skills, change.skill, ({ name }) => sameName(name, change.skill.name)) };
    case "skill-removed":
      return { ...sheet, skills: sheet.skills.filter(({ name }) => name !== change.name) };
  }
}

export const levelOf = (sheet: Sheet): number => levelAt(sheet.experience);

export const rankOf = ({ bought, adjustment }: Pick<Skill, "bought" | "adjustment">): number =>
  Math.max(0, bought + adjustment);

export const hitPointsLeft = (sheet: Sheet): number => Math.max(0, hitPoints(sheet.points).total - sheet.wounds);

export const isDown = (sheet: Sheet): boolean => sheet.dead || hitPointsLeft(sheet) === 0;

export const poolLeft = (sheet: Sheet): number => Math.max(0, actionPool(levelOf(sheet)) - sheet.drawn);

export const capLeft = (sheet: Sheet): number => Math.max(0, actionCap(levelOf(sheet)) - sheet.spentToday);
