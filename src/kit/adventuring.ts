import type { Effort, Newcomer } from "./character.ts";
import type { Request } from "./command.ts";
import type { Keyed } from "./keyed.ts";
import type { Living } from "./realm/living.ts";
import type { CharacterIn, ModuleTypes, World } from "./world.ts";

// What a module tells an adventure. Whatever it would have done, it answers with a command that a person could send.

/** A roll or a spell that an adventure calls for. Each module reads the fields that mean something in its rules. */
export interface Trial {
  readonly roll?: string;
  readonly trained?: boolean;
  readonly adjust?: number;
  readonly difficulty?: number;
  readonly spell?: string;
  readonly power?: number;
}

/** How one character stands to fare in a trial, as far as they know. */
export interface Prospect {
  readonly means: string;
  /** Higher is better. */
  readonly strength: number;
  /** Such as `45%`. */
  readonly text: string;
  /** What it asks of them, which is `body` unless given. The campaign checks that they can act. */
  readonly effort?: Effort;
  readonly whyNot?: string;
}

/** A ready-made character or a foe, as an adventure writes them. */
export interface WrittenCharacter {
  readonly name: string;
  readonly text?: string;
  /** The library's entry, if it has another name. */
  readonly kind?: string;
  /** A booklet's own entry for it, which stands in for the library's. */
  readonly entry?: object;
  readonly figures?: Keyed<number>;
  readonly magic?: { readonly preset: string; readonly schools: readonly string[] };
}

export const tactics = ["steady", "reckless", "weakest"] as const;

export type Tactics = (typeof tactics)[number];

export interface Clash {
  readonly duel: boolean;
  readonly champion: string;
  readonly foes: readonly string[];
  readonly surprised?: "party" | "foe";
}

export interface Fighting<T extends ModuleTypes = ModuleTypes> {
  /** Nothing, if this is not its kind of fight. */
  begin(world: World<T>, clash: Clash): Request | undefined;
  isOn(world: World<T>): boolean;
  /** Whether someone who is not down can still take part. */
  isIn?(world: World<T>, character: CharacterIn<T>): boolean;
  /** The foes' orders and then the round, once the players have given theirs. The `eager` have said to fight on. */
  playRound?(world: World<T>, tactics: Tactics, eager: readonly string[]): readonly Request[];
  /** How the party runs, where getting away is part of the rules. */
  flee?(world: World<T>): readonly Request[];
  hasFled?(world: World<T>): boolean;
  readonly end: Request;
}

export interface Adventuring<T extends ModuleTypes = ModuleTypes> {
  /** The names that a trial's `roll` and `spell`, and a hero or a foe, may have. Without a list, any. */
  names(content: T["content"]): Partial<Record<"roll" | "spell" | "hero" | "foe", readonly string[]>>;
  /** Nothing, if the trial is not this module's or the character lacks the means. */
  prospect(world: World<T>, character: CharacterIn<T>, trial: Trial): Prospect | undefined;
  /** Ends in a card that has a `success`. */
  attempt(world: World<T>, character: CharacterIn<T>, trial: Trial, reason: string): Request;
  hero?(content: T["content"], hero: WrittenCharacter): Request;
  /** The kind of library entry that a foe is. */
  readonly foeKind?: string;
  /** Nothing, if the library has no such foe. */
  foe?(world: World<T>, foe: WrittenCharacter): Newcomer<T["sheet"], T["traits"]> | undefined;
  /** What noticing a trap or a hiding place takes, where an adventure does not say. */
  readonly searching?: Trial;
  /** Follows anyone's arrival. */
  outfit?(character: CharacterIn<T>, casting: WrittenCharacter): Request | undefined;
  harm?(character: string, damage: { readonly dice: string; readonly roll: () => number }): Request;
  readonly fighting?: Fighting<T>;
  /** For a game that can be played in an open realm. */
  readonly living?: Living<T>;

  /** What a Storyteller would see to without being asked, such as first aid. */
  chore?(world: World<T>): Request | undefined;
  /** What a character with no player does now, apart from the adventure's own options. */
  play?(world: World<T>, character: CharacterIn<T>): Request | undefined;
}
