import { castIn } from "../../src/kit/cast.ts";
import { commandsOn } from "../../src/kit/command.ts";
import type { Due as DueIn } from "../../src/kit/module.ts";
import type { Landing as LandingIn, Turn as TurnIn } from "../../src/kit/turn.ts";
import type { World as WorldIn } from "../../src/kit/world.ts";
import type { Content } from "./content-schema.ts";
import type { RoaEvent, SheetChange } from "./events.ts";
import type { Sheet, Traits } from "./sheet.ts";
import type { Action, RoaState } from "./state.ts";

export interface RoaTypes {
  readonly state: RoaState;
  readonly event: RoaEvent;
  readonly action: Action;
  readonly sheet: Sheet;
  readonly change: SheetChange;
  readonly traits: Traits;
  readonly content: Content;
}

export type Turn = TurnIn<RoaTypes>;
export type World = WorldIn<RoaTypes>;
export type Due = DueIn<RoaTypes>;
export type Landing = LandingIn<RoaTypes>;

export const command = commandsOn<Turn>();

/** A character that an action or order names. None can leave play while an action names it. */
export function characterIn(world: World, id: string) {
  const character = world.characters[id];
  if (!character) throw new Error("An action names a character who is not in play.");
  return character;
}

export const castOf = (world: World, scene: string) => castIn(world.characters, scene);

export const rollSecretly = (turn: Turn, purpose: string, notation: string): number =>
  turn.roll({ purpose, notation, audience: "storyteller" }).total;
