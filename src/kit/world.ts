import type { Character, Effort } from "./character.ts";
import type { Keyed } from "./keyed.ts";
import { Ground } from "./maps/ground.ts";
import type { Refusal } from "./refusal.ts";

/** The types that a module brings. The campaign stores them and never looks inside. */
export interface ModuleTypes {
  readonly state: unknown;
  readonly event: unknown;
  readonly action: unknown;
  readonly sheet: unknown;
  readonly change: unknown;
  readonly traits: unknown;
  readonly content: unknown;
}

export type CharacterIn<T extends ModuleTypes> = Character<T["sheet"], T["traits"]>;

/** All that a module may read. */
export interface World<T extends ModuleTypes = ModuleTypes> {
  readonly state: T["state"];
  readonly time: number;
  /** The scene that a command happens in, or that a viewer is looking at. */
  readonly scene: string;
  readonly characters: Keyed<CharacterIn<T>>;
  /** The module's paused actions. */
  readonly actions: readonly T["action"][];
  /** Each setting's value, defaults included. */
  readonly settings: Keyed<string>;
  readonly content: T["content"];
  readonly host: HostFacts;
  /** Why someone cannot make an effort, by the rules of every module. */
  whyNotAct(character: Character, effort: Effort): Refusal | undefined;
  /** That of this scene, unless another is named. */
  ground(scene?: string): Ground;
}

/** All that a magic system may know of its game. */
export interface HostFacts {
  ability(character: string, name: string): number | undefined;
  isDown(character: string): boolean;
  isDead(character: string): boolean;
}
