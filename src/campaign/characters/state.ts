import type { Character, Newcomer } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";

/** A player's character that waits for the Storyteller's word. */
export interface Proposal {
  readonly newcomer: Newcomer;
  readonly portrait?: string;
  /** What the Storyteller wants changed. */
  readonly comment?: string;
  /** What the player answered. */
  readonly reply?: string;
  /** The player's form as they filled it in, so that any device of theirs can go on from it. Only the page reads it. */
  readonly draft?: string;
}

export interface Arrival {
  readonly character: Character;
  /** The game time, and the command. */
  readonly time: number;
  readonly version: number;
}

export interface CharacterTable {
  /** The party as each first came, for a rewind to before that. */
  readonly arrivals: Keyed<Arrival>;
  /** By seat. */
  readonly proposals: Keyed<Proposal>;
  /** By character: a small picture, as a data URL. */
  readonly portraits: Keyed<string>;
  /** By hero: a place in `heroColours`. */
  readonly colours: Keyed<number>;
}

export interface CharacterPlay {
  readonly characters: Keyed<Character>;
}
