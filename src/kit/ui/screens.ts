import type { ComponentType, ReactNode } from "react";
import type { Keyed } from "../keyed.ts";
import type { ApproachKind } from "../maps/approach.ts";
import type { Point } from "../maps/plan.ts";
import type { BelongingView, CharacterView, Details } from "../view.ts";
import type { Acting, Offer } from "./table/actions.ts";
import type { AtTable } from "./table/context.ts";

/** A character whose sheet the viewer may read. */
export type Opened<Sheet = unknown, Traits = unknown> = CharacterView<Sheet, Traits> & {
  readonly details: Details<Sheet, Traits>;
};

/** Someone is going for another, or `to` a square that they have yet to reach. */
export interface Intent {
  readonly by: string;
  readonly kind: ApproachKind | "move";
  readonly at?: string;
  readonly to?: Point;
}

/** The parts of the table's screen that a game fills in. */
export interface GameScreens<Sheet = unknown, Traits = unknown> {
  /** Its rolls and numbers, between the meters and the gear. */
  readonly Sheet: ComponentType<{ character: Opened<Sheet, Traits> }>;
  readonly EditNumbers?: ComponentType<{ character: Opened<Sheet, Traits> }>;
  readonly AddGear?: ComponentType<{ holder: string }>;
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
  readonly Harm?: ComponentType<{ character: Opened<Sheet, Traits> }>;
  /** What others can do for a character, whether or not they know the sheet. */
  readonly Aid?: ComponentType<{ character: CharacterView }>;
  /** The bar of play, under the map or else above the composer. The table's own fight controls go inside it. */
  readonly Banner?: ComponentType<{ children: ReactNode }>;
  /** Sits under the scene's name in the roster. */
  readonly Place?: ComponentType;
  /** What else the scene holds, under the roster. */
  readonly InScene?: ComponentType;
  /** A line under a name in the roster. */
  readonly Doing?: ComponentType<{ character: CharacterView }>;
  /** The same for a band of foes. */
  readonly BandDoing?: ComponentType<{ band: readonly CharacterView[] }>;
  /** The round of the fight in this scene, while there is one. */
  readonly round?: (table: AtTable) => number | undefined;
  /** The round's orders, for the map's arrows. */
  readonly intents?: (table: AtTable) => readonly Intent[];
  /** For the palette and the shortcuts: what `Banner`, `Place` and `InScene` offer. */
  readonly actions?: (table: Acting) => Offer;
  /** Before a long stay: how a character will spend it, and the ways to change that. */
  readonly downtime?: (table: Acting, character: Opened<Sheet, Traits>) => { doing: string; actions: Offer };
  /** What `Aid` offers. */
  readonly aidActions?: (table: Acting, character: CharacterView) => Offer;
  /** What `Sheet` offers. */
  readonly sheetActions?: (table: Acting, character: Opened<Sheet, Traits>) => Offer;
}

/** How the library shows one kind of a magic system's entries. */
export interface KindScreens<Entry = object> {
  /** A line of figures under the name. */
  readonly describe: (entry: Entry) => string;
  /** The rest, once the entry is opened. */
  readonly Facts: ComponentType<{ entry: Entry }>;
}

/** The parts of the table's screen that a magic system fills in, whichever game hosts it. */
export interface MagicScreens {
  /** What someone who is making a character must know, if they are to cast. */
  readonly forNewcomers: string;
  /** What a caster does in play, above the game's part of the sheet. */
  readonly Casting: ComponentType<{ character: Opened }>;
  /** All else about a caster, below it. */
  readonly Sheet: ComponentType<{ character: Opened }>;
  /** Without a character, it is left blank. */
  readonly Printed: ComponentType<{ character?: Opened }>;
  /** What waits for an answer, at the end of the story. */
  readonly Prompts: ComponentType;
  /** Sits under the scene's name in the roster. */
  readonly Place: ComponentType;
  readonly kinds: Keyed<KindScreens>;
  /** For the palette and the shortcuts: what `Prompts` and `Place` offer. */
  readonly actions?: (table: Acting) => Offer;
  /** What `Casting` and `Sheet` offer. */
  readonly sheetActions?: (table: Acting, character: Opened) => Offer;
}
