import type { Character, Hoard } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Lighting } from "../../kit/maps/light.ts";
import type { Shop } from "../inventory/state.ts";

/** What the Storyteller has put in a scene. */
export interface Preparation {
  readonly characters: readonly Character[];
  readonly shops: readonly Shop[];
  readonly ground?: Hoard;
}

export interface Scene {
  readonly id: string;
  readonly name: string;
  /** The place, in words to read out. */
  readonly text: string;
  /** The party has not been here, so nobody but the Storyteller knows of it. */
  readonly prepared: boolean;
  readonly lighting?: Lighting;
  /** Players can still comment in it after the party has left. */
  readonly keptOpen?: boolean;
  /** Its story reaches everyone, also those of a split party who are elsewhere. */
  readonly shared?: boolean;
  /** Its words have been changed since the party left, so no player has read them. */
  readonly rewritten?: boolean;
}

export interface SceneTable {
  /** By scene: what the party found as it first entered, likewise. */
  readonly preparations: Keyed<Preparation>;
}

export interface ScenePlay {
  /** The scene that was entered last. Newcomers and spectators go there. */
  readonly scene: string;
  readonly scenes: Keyed<Scene>;
}
