import type { Character } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { AskedRoll, Choice, Rolled, RollRequest } from "../../kit/rolls.ts";
import type { Opening } from "../../kit/turn.ts";

/** The Storyteller's last post in a scene, and the seats that have made a move since. */
export interface Cue {
  readonly post: string;
  readonly answered: readonly string[];
  /** By seat: the question whose answer has given it the move again. */
  readonly recalled?: Keyed<{ readonly key: string; readonly what: string }>;
}

export interface Deadline {
  /** What it would end, and how long that was given. */
  readonly stage: string;
  readonly seconds: number;
  /** In ISO 8601. */
  readonly at: string;
}

/** What one character is asked in one stage of an action: some rolls, or one choice. */
export interface Prompt {
  readonly id: string;
  readonly character: string;
  readonly questions: readonly AskedRoll[];
  readonly choice?: Choice;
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
  readonly scene: string;
  readonly answers: Keyed<Answer>;
  readonly chosen: Keyed<string>;
  readonly prompts: readonly Prompt[];
  /** Its characters as they stood when it began, so that the chance shown is the chance used. */
  readonly frozen: Keyed<Character>;
}

export interface QuestionTable {
  /** By character, and then by topic. */
  readonly standingAnswers: Keyed<Keyed<string>>;
  /** By scene. */
  readonly cues: Keyed<Cue>;
  /** By scene. */
  readonly deadlines: Keyed<Deadline>;
}

export interface QuestionPlay {
  readonly pending: Keyed<Pending>;
}
