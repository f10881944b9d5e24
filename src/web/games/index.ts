import type { ComponentType } from "react";
import type { BelongingView, CharacterView, Details } from "../../kit/view.ts";
import { damageSetting } from "../../../games/points/settings.ts";
import type { Setting } from "../../kit/module.ts";

/** A character whose sheet the viewer may read. */
export type Opened<Sheet = unknown, Traits = unknown> = CharacterView<Sheet, Traits> & {
  readonly details: Details<Sheet, Traits>;
};

/** The parts of the table's screen that a game fills in. */
export interface GameScreens<Sheet = unknown, Traits = unknown> {
  /** Its rolls and numbers, between the meters and the gear. */
  readonly Sheet: ComponentType<{ character: Opened<Sheet, Traits> }>;
  readonly EditNumbers: ComponentType<{ character: Opened<Sheet, Traits> }>;
  readonly AddGear: ComponentType<{ holder: string }>;
  /** What one belonging is for, above all else that can be done with it. */
  readonly GearUses?: ComponentType<{ character: Opened<Sheet, Traits>; belonging: BelongingView<Traits> }>;
  /** Takes the place of the plain list of gear. */
  readonly Belongings?: ComponentType<{ character: Opened<Sheet, Traits> }>;
  /** More to do with one belonging. */
  readonly Gear?: ComponentType<{ character: Opened<Sheet, Traits>; belonging: BelongingView<Traits> }>;
  /** Its numbers on a sheet that is only read, as on paper. Without a character, they are left blank. */
  readonly Printed?: ComponentType<{ character?: Opened<Sheet, Traits> }>;
  readonly describeGear?: (belonging: BelongingView<Traits>, character?: Opened<Sheet, Traits>) => string;
  /** A line of figures under a name in the library. */
  readonly describeEntry?: (kind: string, entry: object) => string;
  /** More that the Storyteller can do with an entry in the library. */
  readonly EntryTools?: ComponentType<{ kind: string; name: string }>;
  /** More ways for the Storyteller to fill the library. */
  readonly LibraryTools?: ComponentType;
  /** Writes a character out for another game, beside the other papers. */
  readonly Convert?: ComponentType<{ character: Opened<Sheet, Traits> }>;
  readonly NewCharacter: ComponentType;
  readonly BringFoes: ComponentType;
  readonly AskRoll?: ComponentType;
  /** The shared forms then offer no dice for damage, and no chance of encounters. */
  readonly diceless?: boolean;
  /** The server can play its fights out. */
  readonly forecasts?: boolean;
  readonly Harm: ComponentType<{ character: Opened<Sheet, Traits> }>;
  /** What others can do for a character, whether or not they know the sheet. */
  readonly Aid?: ComponentType<{ character: CharacterView }>;
  /** Sits between the story and the composer. */
  readonly Banner?: ComponentType;
  /** Sits under the scene's name in the roster. */
  readonly Place?: ComponentType;
  /** What else the scene holds, under the roster. */
  readonly InScene?: ComponentType;
  /** A line under a name in the roster. */
  readonly Doing?: ComponentType<{ character: CharacterView }>;
}

interface GameChoice {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly authors?: string;
  /** It has a magic of its own, which a magic system can stand beside or replace. */
  readonly hasMagic?: boolean;
  /** Settings to decide on when the campaign is made. The first option of each is its default. */
  readonly firstSettings?: readonly Setting[];
  readonly load: () => Promise<{ screens: unknown }>;
}

export const gameChoices: readonly GameChoice[] = [
  {
    id: "roa",
    name: "Realms of Adventure",
    blurb: "Percentile skills, quick combat and magic. The table plays the rules for you.",
    authors: "Chris Pinto (1993)",
    hasMagic: true,
    load: () => import("../../../games/roa/ui/screens.ts"),
  },
  {
    id: "points",
    name: "Realms of Adventures (Points)",
    blurb: "Another game, with no dice: buy a character with points, and play by post.",
    authors: "Andrew Jackson, J.D. Honore and Andy Novocin",
    hasMagic: true,
    firstSettings: [damageSetting],
    load: () => import("../../../games/points/ui/screens.ts"),
  },
  {
    id: "freeform",
    name: "Freeform",
    blurb: "Sheets, dice and the story, for a game of your own. Nothing is automated.",
    load: () => import("../../../games/freeform/ui/screens.tsx"),
  },
];

const loaded = new Map<string, Promise<GameScreens>>();

/** The same promise each time, as React's `use` needs. A game's screens are only ever shown that game's views. */
export function screensOf(game: string): Promise<GameScreens> {
  const choice = gameChoices.find(({ id }) => id === game);
  if (!choice) throw new Error(`This page has no screens for ${game}.`);
  const screens = loaded.get(game) ?? choice.load().then((module) => module.screens as GameScreens);
  loaded.set(game, screens);
  return screens;
}
