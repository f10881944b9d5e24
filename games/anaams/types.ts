import type { Character } from "../../src/kit/character.ts";
import { commandsOn } from "../../src/kit/command.ts";
import { lookUp } from "../../src/kit/keyed.ts";
import { named } from "../../src/kit/phrase.ts";
import { refuse } from "../../src/kit/refusal.ts";
import type { Turn as TurnIn } from "../../src/kit/turn.ts";
import type { World as WorldIn } from "../../src/kit/world.ts";
import { type Caster, layman } from "./caster.ts";
import type { Content, Land, School } from "./content-schema.ts";
import { usualLand } from "./rules/land.ts";
import type { CasterChange, Event, State } from "./state.ts";

/** Sheets and belongings are the host's, so nothing here can read them. */
export interface AnaamsTypes {
  readonly state: State;
  readonly event: Event;
  readonly action: never;
  readonly sheet: unknown;
  readonly change: never;
  readonly traits: unknown;
  readonly content: Content;
}

export type Turn = TurnIn<AnaamsTypes>;
export type World = WorldIn<AnaamsTypes>;

export const command = commandsOn<Turn>();

export const casterOf = ({ state }: World, character: string): Caster => lookUp(state.casters, character) ?? layman;

/** The casters who are in play. */
export const castersIn = ({ state, characters }: World): (readonly [Character, Caster])[] =>
  Object.entries(state.casters).flatMap(([id, caster]) => (characters[id] ? [[characters[id], caster] as const] : []));

export const change = (turn: Turn, character: string, fields: CasterChange): void =>
  turn.record({ type: "caster-changed", character, fields }, character);

export const landAt = ({ state }: World, scene: string): Land => lookUp(state.lands, scene) ?? usualLand;

export const schoolCalled = ({ content }: World, name: string): School =>
  named(content.schools, name.replace(/^wind$/i, "Air")) ?? refuse("not-found", `There is no school called “${name}”.`);

/** A pool can outlive its school's entry in the library, or be of a school that players cannot read. */
export const schoolOf = ({ content }: World, name: string): School =>
  named(content.schools, name) ?? {
    name,
    rarity: "very rare",
    text: "",
    die: 6,
    travels: true,
    guide: [],
    mishaps: [],
  };
