import { commandsOn } from "../../src/kit/command.ts";
import type { Turn as TurnIn } from "../../src/kit/turn.ts";
import type { World as WorldIn } from "../../src/kit/world.ts";
import type { Content, Traits } from "./content-schema.ts";
import type { Sheet, SheetChange } from "./sheet.ts";
import type { Event, State } from "./state.ts";

export interface PointsTypes {
  readonly state: State;
  readonly event: Event;
  /** With no dice, nothing pauses for a roll. */
  readonly action: never;
  readonly sheet: Sheet;
  readonly change: SheetChange;
  readonly traits: Traits;
  readonly content: Content;
}

export type Turn = TurnIn<PointsTypes>;
export type World = WorldIn<PointsTypes>;

export const command = commandsOn<Turn>();

export const setOnSheet = (turn: Turn, character: string, fields: Partial<Sheet>): void =>
  turn.change(character, { type: "set", fields });
