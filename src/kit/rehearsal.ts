import type { Dice } from "../dice/index.ts";
import type { Request } from "./command.ts";
import type { Turn } from "./turn.ts";
import type { ModuleTypes } from "./world.ts";

/** How one imagined fight came out. */
export interface Ending {
  readonly winner: "party" | "foe" | "neither";
  readonly rounds: number;
  readonly fell: readonly string[];
  readonly died: readonly string[];
}

/** A scene's fight, ready to be played out again and again. */
export interface Rehearsal<T extends ModuleTypes = ModuleTypes> {
  /** What it takes no account of. */
  readonly leftOut: readonly string[];
  /** It has no dice, so once is enough. */
  readonly certain?: boolean;
  /** `stage` gives a fresh copy of the scene, on which every roll is made at once and nothing is told. */
  fight(stage: () => Turn<T>, dice: Dice): Ending;
}

/** The commands that bring in one fighter of a line-up, and that give them their orders. */
export interface Enlisting {
  readonly arrival: Request;
  readonly order?: (characters: readonly string[]) => Request;
}

export interface Forecasts<T extends ModuleTypes = ModuleTypes> {
  enlist(content: T["content"], name: string, fields: object): Enlisting;
  /** May change the scene, as by beginning its fight. Each stage starts from what it leaves. */
  rehearse(opening: Turn<T>, options: { readonly spells: boolean }): Rehearsal<T>;
}
