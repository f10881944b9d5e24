import { z } from "zod";
import type { Adventuring } from "./adventuring.ts";
import type { Viewer } from "./audience.ts";
import type { Calculator } from "./calculator.ts";
import type { Note } from "./card.ts";
import type { Effort } from "./character.ts";
import type { Command } from "./command.ts";
import type { Packs } from "./content.ts";
import type { Keyed } from "./keyed.ts";
import type { Question } from "./question.ts";
import type { Refusal } from "./refusal.ts";
import type { Forecasts } from "./rehearsal.ts";
import type { Ask, Topic } from "./rolls.ts";
import type { Setting } from "./settings.ts";
import type { Span, Stretch } from "./time.ts";
import type { Landing, Turn } from "./turn.ts";
import type { CharacterIn, ModuleTypes, World } from "./world.ts";

/** News from the calendar. One that `stops` needs someone's answer, so no more time passes. */
export interface Happening extends Note {
  readonly stops?: boolean;
}

/** Something that will happen by itself. */
export interface Due<T extends ModuleTypes = ModuleTypes> {
  readonly time: number;
  /** Whom it happens to. */
  readonly character?: string;
  /** Given if it rolls dice: what a preview says in its place. */
  readonly unforeseen?: string;
  happen(turn: Turn<T>): readonly Happening[];
}

export interface Round {
  readonly number: number;
  /** Members of the party. */
  readonly yetToAct: readonly string[];
  /** No foe in sight is left, and the fight only waits to be ended. */
  readonly won?: boolean;
}

/** What outlasts a rewind whole, by id. */
export interface Kept {
  readonly scenes: readonly string[];
  /** Those of the scenes that the party had come to, and that are only prepared again. */
  readonly entered: readonly string[];
  readonly characters: readonly string[];
}

/** For a module whose actions wait for rolls and choices. */
export interface Actions<T extends ModuleTypes = ModuleTypes> {
  /** Runs a paused action from its start. It changes nothing, and gives no landing until every answer is in. */
  resume(action: T["action"], ask: Ask, world: World<T>): Landing<T> | undefined;
  /** The choices that its actions ask, under these settings. */
  topics?(settings: Keyed<string>): readonly Topic[];
}

/** For a module whose fights go by rounds. */
export interface Fights<T extends ModuleTypes = ModuleTypes> {
  /** The round that the scene is in, while it is open for players to act in. */
  round(world: World<T>): Round | undefined;
  /** Ends that round, on the standing orders of whoever has not acted. */
  endRound(turn: Turn<T>): void;
  readonly forecasts?: Forecasts<T>;
}

/** For a module in which something comes of time passing. */
export interface Time<T extends ModuleTypes = ModuleTypes> {
  /** Why the Storyteller cannot move the clock just now. */
  whyNotPass?(world: World<T>): Refusal | undefined;
  /** What is next to happen by itself. Ties go in the order given. */
  agenda?(world: World<T>, spent: Span["spent"]): readonly Due<T>[];
  /** Adds what builds up over a stretch, without dice. Two halves must add up to the whole. */
  accrue(turn: Turn<T>, stretch: Stretch): void;
  /** What passing time did for one character, in a few words each. */
  progress(before: World<T>, after: World<T>, character: string): readonly string[];
}

/** A game or a magic system, over one slice of a campaign's state. */
export interface Module<T extends ModuleTypes = ModuleTypes> {
  readonly id: string;
  readonly name: string;
  /** The URL of its `game.ts`. Its `content` and `ui` folders lie beside that. */
  readonly home: string;
  readonly commands: readonly Command<Turn<T>>[];
  readonly initial: T["state"];
  /** Records an outcome. No rules, no dice, no clock. */
  evolve(state: T["state"], event: T["event"]): T["state"];
  view?(world: World<T>, viewer: Viewer): unknown;
  /** Follows up what any command changed, whoever's it is. It may refuse the command. */
  afterCommand?(turn: Turn<T>, before: World<T>): void;
  /** Why its rules stop someone who is not down. */
  whyNotAct?(character: CharacterIn<T>, effort: Effort): Refusal | undefined;
  /** After a rewind from `later`: brings back what people wrote, and its part of the scenes and characters that are `kept`. */
  keepWriting?(turn: Turn<T>, later: World<T>, kept: Kept): void;
  /** What it waits for in any scene, apart from its rounds' orders and its actions' rolls. */
  questions?(world: World<T>): readonly Question<Turn<T>>[];

  readonly settings: readonly Setting[];
  /** The conditions that its rules know. */
  readonly conditions: readonly { readonly name: string; readonly effect: string }[];
  readonly calculators: readonly Calculator[];
  readonly packs: Packs<T["content"]>;
  readonly actions?: Actions<T>;
  readonly fights?: Fights<T>;
  readonly time?: Time<T>;
  readonly adventuring?: Adventuring<T>;
}

/** For the parts that a manifest leaves out. */
export const moduleDefaults = {
  settings: [],
  conditions: [],
  calculators: [],
  packs: { schema: z.strictObject({}), secretKinds: [] },
};

/** A module as its `game.ts` writes it, where each part that has a default may be left out. */
export type Manifest<Whole, Defaults> = Omit<Whole, keyof Defaults> &
  Partial<Pick<Whole, keyof Defaults & keyof Whole>>;
