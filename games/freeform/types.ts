import type { Audience } from "../../src/kit/audience.ts";
import { commandsOn } from "../../src/kit/command.ts";
import type { Turn as TurnIn } from "../../src/kit/turn.ts";

export interface Ability {
  readonly name: string;
  readonly value: number;
}

export interface Sheet {
  readonly abilities: readonly Ability[];
  readonly hitPoints: number;
  readonly fullHitPoints: number;
}

export type SheetChange =
  | { type: "ability-set"; ability: Ability }
  | { type: "ability-removed"; name: string }
  | { type: "hit-points"; value: number }
  | { type: "full-hit-points"; value: number };

/** A roll that the Storyteller has asked one character for. */
export interface AskedRoll {
  readonly character: string;
  readonly notation: string;
  readonly reason: string;
  readonly audience: Audience;
  /** It succeeds on this or less. */
  readonly needed?: number;
}

export interface FreeformTypes {
  readonly state: null;
  readonly event: never;
  readonly action: AskedRoll;
  readonly sheet: Sheet;
  readonly change: SheetChange;
  readonly traits: object;
  readonly content: {
    readonly gear: readonly { readonly name: string; readonly price: number; readonly text: string }[];
  };
}

export type Turn = TurnIn<FreeformTypes>;

export const command = commandsOn<Turn>();
