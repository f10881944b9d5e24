import type { Audience, Viewer } from "./audience.ts";
import type { CarriedLight } from "./maps/light.ts";
import { named, type Phrase, secret } from "./phrase.ts";

export interface Belonging<Traits = unknown> {
  readonly id: string;
  readonly name: string;
  readonly quantity: number;
  /** In hand or worn. */
  readonly ready: boolean;
  /** What one costs new, in copper. */
  readonly price?: number;
  /** Part of its owner, like a claw. */
  readonly fixed?: true;
  /** What the game's rules make of it. */
  readonly traits: Traits;
}

export interface Condition {
  readonly name: string;
  /** The game time at which it ends by itself. */
  readonly until?: number;
  /** The character who laid it on. */
  readonly by?: string;
  /** The damage that it does every so many seconds, and when it next will. */
  readonly harm?: { readonly dice: string; readonly every: number; readonly next: number };
}

/** What a character, the party's stash or a scene's ground holds. */
export interface Hoard<Traits = unknown> {
  readonly belongings: readonly Belonging<Traits>[];
  /** In copper. */
  readonly purse: number;
}

/** Something that a shop can sell, and that anyone can be given by name. */
export interface Ware<Traits = unknown> {
  readonly name: string;
  readonly kind: string;
  readonly text: string;
  readonly price: number;
  readonly traits: Traits;
}

/** Wages, fodder or lodging. It mounts up by the day, and is paid on the first of the month. */
export interface Keep {
  readonly daily: number;
  /** The character who pays. */
  readonly payer: string;
  readonly paidUntil: number;
  /** Owed from before `paidUntil`, at an earlier rate. */
  readonly arrears?: number;
}

export const sides = ["party", "foe", "bystander"] as const;

export type Side = (typeof sides)[number];

/** What a character has in every game. The game adds the sheet. */
export interface Character<Sheet = unknown, Traits = unknown> extends Hoard<Traits> {
  readonly id: string;
  readonly name: string;
  readonly calling: string;
  /** For whoever may read the sheet. */
  readonly notes: string;
  /** The notes from their time on the other side: the Storyteller's while they are in the party, and else the party's. */
  readonly notesPutAway?: string;
  readonly side: Side;
  readonly hidden: boolean;
  /** Hidden only until one of the party notices it on the map. */
  readonly unnoticed?: boolean;
  readonly light?: CarriedLight;
  /** The name that a foe shares with its kind, while it waits unseen for its number. */
  readonly band?: string;
  /** The keyed place that it belongs to, and which of that place's foes it is. */
  readonly lair?: { readonly place: string; readonly foe: string };
  readonly scene: string;
  /** In game time. */
  readonly born?: number;
  /** A hireling or a mount, and no player's own character. */
  readonly follower?: boolean;
  /** The character whom a follower follows, and whose player runs it. */
  readonly master?: string;
  readonly keep?: Keep;
  /** Dismissed, and only waiting for an action to end. */
  readonly leaving?: boolean;
  readonly conditions: readonly Condition[];
  readonly sheet: Sheet;
}

/** A character about to enter play. */
export interface Newcomer<Sheet = unknown, Traits = unknown> {
  readonly name: string;
  readonly calling: string;
  readonly notes: string;
  readonly belongings: readonly Omit<Belonging<Traits>, "id">[];
  readonly purse?: number;
  readonly age?: number;
  /** What the campaign's magic system knows of them, from a file. */
  readonly magic?: unknown;
  /** For the Storyteller alone, from a file. */
  readonly secretNotes?: string;
  readonly sheet: Sheet;
}

/** How many of one kind come into a scene, and as what. */
export interface Band {
  readonly count: number;
  readonly hidden: number;
  readonly side: Exclude<Side, "party">;
}

export interface Meter {
  /** The game's own name for the number. */
  readonly key: string;
  readonly kind: "health" | "mana";
  readonly name: string;
  readonly value: number;
  readonly full: number;
}

/** How a character is doing, in any game. */
export interface Glance {
  readonly meters: readonly Meter[];
  /** What anyone can tell by looking. */
  readonly status: string;
  readonly down: boolean;
  readonly dead: boolean;
}

/** What a deed takes. Ropes and a sickbed hold the body, and leave the mind free. */
export type Effort = "body" | "mind";

export const canSee = (viewer: Viewer, character: Character): boolean => viewer.storyteller || !character.hidden;

export const whoSees = (character: Character): Audience => (character.hidden ? "storyteller" : "everyone");

/** The party's sheets lie open on the table. A foe's numbers are the Storyteller's. */
export const whoKnowsSheet = (character: Character): Audience =>
  character.side === "party" ? "everyone" : "storyteller";

export const nameOf = (character: Character): Phrase =>
  character.hidden ? secret(character.name, "something unseen") : character.name;

export const hasCondition = (character: Character, name: string): boolean => conditionOn(character, name) !== undefined;

export const conditionOn = ({ conditions }: Character, name: string): Condition | undefined =>
  conditions.length === 0 ? undefined : named(conditions, name);
