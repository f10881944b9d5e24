import type { Character } from "../kernel/character.ts";
import type { Keyed } from "../kernel/keyed.ts";
import type { Opening } from "../kernel/module.ts";
import type { Audience } from "../kernel/audience.ts";
import type { Question, Rolled, RollRequest } from "../kernel/rolls.ts";
import { HOUR } from "../kernel/time.ts";
import type { Role } from "./roles.ts";

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Nothing waits for a seat that is away. */
  readonly away: boolean;
  /** Rolls physical dice and types the faces. */
  readonly ownDice: boolean;
}

/** Who plays a character. */
export interface Casting {
  readonly player?: string;
  readonly borrower?: string;
}

export interface Page {
  readonly id: string;
  readonly author: string;
  readonly title: string;
  readonly text: string;
  readonly shared: boolean;
  readonly revision: number;
}

/** What never rewinds. */
export interface Table {
  readonly name: string;
  readonly game: string;
  readonly magic?: string;
  readonly seats: Keyed<Seat>;
  readonly casting: Keyed<Casting>;
  readonly notebook: Keyed<Page>;
  /** Only those that the Storyteller has set. */
  readonly settings: Keyed<string>;
}

/** What one character is asked to roll in one stage of an action. */
export interface Prompt {
  readonly id: string;
  readonly character: string;
  readonly questions: readonly Question[];
}

export interface Answer extends RollRequest {
  readonly character?: string;
  readonly rolled: Rolled;
}

/** An action that waits for rolls. */
export interface Pending extends Opening {
  readonly id: string;
  readonly module: string;
  readonly action: unknown;
  /** The seat and the command that began it. */
  readonly seat: string;
  readonly since: number;
  readonly answers: Keyed<Answer>;
  readonly prompts: readonly Prompt[];
}

export interface Correction {
  readonly amount: number;
  readonly audience: Audience;
}

/** What a rewind takes back. */
export interface Play {
  readonly time: number;
  readonly scene: string;
  readonly scenes: Keyed<string>;
  readonly characters: Keyed<Character>;
  readonly pending: Keyed<Pending>;
  /** By `correctionKey`. */
  readonly corrections: Keyed<Correction>;
  readonly modules: Keyed<unknown>;
}

export interface State {
  /** How many commands have been committed. */
  readonly version: number;
  readonly table: Table;
  readonly play: Play;
}

export const beforeFounding: State = {
  version: 0,
  table: { name: "", game: "", seats: {}, casting: {}, notebook: {}, settings: {} },
  play: { time: 8 * HOUR, scene: "", scenes: {}, characters: {}, pending: {}, corrections: {}, modules: {} },
};
