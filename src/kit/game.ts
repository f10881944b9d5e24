import { z } from "zod";
import type { Viewer } from "./audience.ts";
import type { Note } from "./card.ts";
import type { Belonging, Glance, Ware } from "./character.ts";
import type { Keyed } from "./keyed.ts";
import type { Approach } from "./maps/approach.ts";
import type { Body } from "./maps/ground.ts";
import type { Burning } from "./maps/light.ts";
import type { Point } from "./maps/plan.ts";
import { type Manifest, type Module, moduleDefaults } from "./module.ts";
import type { Host, Turn } from "./turn.ts";
import type { CharacterIn, ModuleTypes, World } from "./world.ts";

/** How sheets and traits go into a character file, as far as a viewer knows them, and come out of one. */
export interface CharacterFile<T extends ModuleTypes = ModuleTypes> {
  packSheet(character: CharacterIn<T>, viewer: Viewer): unknown;
  packTraits(traits: T["traits"], viewer: Viewer, owner: string): unknown;
  readonly sheet: z.ZodType<T["sheet"]>;
  readonly traits: z.ZodType<T["traits"]>;
}

/** What a game makes of belongings. */
export interface Gear<T extends ModuleTypes = ModuleTypes> {
  /** The traits that anyone may give a belonging. */
  readonly traits: z.ZodType<T["traits"]>;
  view(traits: T["traits"], viewer: Viewer, held: boolean): unknown;
  wares(content: T["content"]): readonly Ware<T["traits"]>[];
  /** The percentage of a thing's price that a shop pays for it. */
  readonly resale: number;
  /** What must be stowed to ready a belonging, such as the sword and shield for a bow. */
  displacedBy?(character: CharacterIn<T>, belonging: Belonging<T["traits"]>): readonly Belonging<T["traits"]>[];
}

export interface Maps<T extends ModuleTypes = ModuleTypes> {
  /** What distances are measured in, and how many of that a square of a new map is. */
  readonly unit: string;
  readonly perSquare: number;
  /** How a character differs from a person of one square who is awake. */
  bodyOf?(character: CharacterIn<T>): Partial<Body>;
  /** What the game's packs say of lighting a thing of that name. */
  burning?(content: T["content"], name: string): Burning | undefined;
  /** The ways that one character could go for another just now, the best first. It uses only what the viewer may know. */
  approaches?(world: World<T>, viewer: Viewer, character: CharacterIn<T>, target: CharacterIn<T>): readonly Approach[];
  /** A player walks a character some way. It may refuse, or take that as an order and leave the token where it is. */
  walk?(turn: Turn<T>, character: string, way: { readonly to: Point; readonly distance: number }): "walked" | "ordered";
}

export interface Travel<T extends ModuleTypes = ModuleTypes> {
  /** The kinds of country that the game has encounters for. */
  readonly terrains: readonly string[];
  /** Rolls what travellers meet, and brings it into the scene unseen. */
  encounter(turn: Turn<T>, terrain: string): void;
}

/** A module that also owns the sheets. */
export interface Game<T extends ModuleTypes = ModuleTypes> extends Module<T> {
  readonly kind: "game";
  evolveSheet(sheet: T["sheet"], change: T["change"]): T["sheet"];
  glance(character: CharacterIn<T>): Glance;
  sheetView(character: CharacterIn<T>, viewer: Viewer, settings: Keyed<string>): unknown;
  host(turn: Turn<T>): Host;
  ability?(character: CharacterIn<T>, name: string): number | undefined;
  /** Moves health by what a card got wrong, where that is not simply the host's harm or healing. */
  correct?(turn: Turn<T>, character: string, damage: number): readonly Note[];

  /** It has a magic of its own, which `OWN_MAGIC` can turn off. */
  readonly hasMagic?: boolean;
  /** It is made for a group that is never online together, so its campaigns begin that way. */
  readonly byPost?: boolean;
  readonly gear: Gear<T>;
  readonly maps: Maps<T>;
  readonly travel?: Travel<T>;
  readonly characterFile?: CharacterFile<T>;
}

const defaults = {
  ...moduleDefaults,
  kind: "game",
  gear: { traits: z.strictObject({}), view: () => ({}), wares: () => [], resale: 0 },
  maps: { unit: "squares", perSquare: 1 },
};

/** Checks a manifest against its own types, and forgets them: a campaign hands a game back only what that game made. */
export const defineGame = <T extends ModuleTypes, Calculators = []>(
  manifest: Manifest<Game<T>, typeof defaults> & { readonly calculators?: Calculators },
) => ({ ...defaults, ...manifest }) as unknown as Omit<Game, "calculators"> & { readonly calculators: Calculators };
