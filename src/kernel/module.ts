import type { z } from "zod";
import type { Audience, Viewer } from "./audience.ts";
import type { Card, Note } from "./card.ts";
import type { Belonging, Character, Condition, Glance, Newcomer } from "./character.ts";
import type { Command } from "./command.ts";
import type { Keyed } from "./keyed.ts";
import type { Phrase } from "./phrase.ts";
import type { Ask, Rolled, RollRequest } from "./rolls.ts";
import type { Span } from "./time.ts";

/** The types that a module brings. The campaign stores them and never looks inside. */
export interface Terms {
  readonly state: unknown;
  readonly event: unknown;
  readonly action: unknown;
  readonly sheet: unknown;
  readonly change: unknown;
  readonly traits: unknown;
  readonly content: unknown;
}

export type CharacterIn<T extends Terms> = Character<T["sheet"], T["traits"]>;

export interface Setting {
  readonly key: string;
  readonly name: string;
  readonly help: string;
  /** The default comes first. */
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

/** All that a module may read. */
export interface World<T extends Terms = Terms> {
  readonly state: T["state"];
  readonly time: number;
  /** The scene that the party is in. */
  readonly scene: string;
  readonly characters: Keyed<CharacterIn<T>>;
  /** The module's paused actions. */
  readonly actions: readonly T["action"][];
  /** Each setting's value, defaults included. */
  readonly settings: Keyed<string>;
  readonly content: T["content"];
}

/** How a paused action is shown and run. */
export interface Opening {
  readonly title: Phrase;
  readonly audience?: Audience;
  /** Everyone it involves. They cannot leave play until it ends. */
  readonly characters: readonly string[];
  /** The character whose rolls the command itself was the tap for. */
  readonly tapped?: string;
  /** Nothing has been spent on it, so the Storyteller may call it off. */
  readonly withdrawable?: boolean;
}

/** All that a magic system may ask of its game. */
export interface Host {
  ability(character: string, name: string): number | undefined;
  harm(character: string, amount: number): void;
  heal(character: string, amount: number): void;
}

/** All that a module may do while one command is decided. Whatever it records shows in `world` at once. */
export interface Turn<T extends Terms = Terms> {
  readonly actor: Viewer;
  readonly world: World<T>;
  readonly host: Host;
  newId(): string;
  /** Refuses a character that the actor cannot see, in the same words as one that does not exist. */
  seen(character: string): CharacterIn<T>;
  /** Also refuses a character that the actor does not play. */
  played(character: string): CharacterIn<T>;
  roll(request: RollRequest): Rolled;
  record(event: T["event"]): void;
  change(character: string, change: T["change"]): void;
  tell(card: Card): void;
  begin(action: T["action"], opening: Opening): void;
  joinParty(newcomer: Newcomer<T["sheet"], T["traits"]>): void;
  bringFoes(newcomer: Newcomer<T["sheet"], T["traits"]>, seen: number, hidden: number): void;
  setBelonging(character: string, belonging: Belonging<T["traits"]>): void;
  setCondition(character: string, condition: Condition): void;
  endCondition(character: string, name: string): void;
  passTime(span: Span): readonly Note[];
}

/** What an action does once it has all its answers. */
export type Landing<T extends Terms = Terms> = (turn: Turn<T>) => void;

/** A game or a magic system, over one slice of a campaign's state. */
export interface Module<T extends Terms = Terms> {
  readonly id: string;
  readonly name: string;
  readonly settings: readonly Setting[];
  readonly commands: readonly Command<Turn<T>>[];
  readonly initial: T["state"];
  /** Records an outcome. No rules, no dice, no clock. */
  evolve(state: T["state"], event: T["event"]): T["state"];
  /** Runs a paused action from its start. It changes nothing, and gives no landing until every answer is in. */
  resume(action: T["action"], ask: Ask, world: World<T>): Landing<T> | undefined;
  view?(world: World<T>, viewer: Viewer): unknown;
  /** The game time of the next thing that happens by itself. */
  nextDue?(world: World<T>): number | undefined;
  /** Does all that is due now. */
  due?(turn: Turn<T>): readonly Note[];
  /** Adds what builds up over a span, without dice. */
  accrue?(turn: Turn<T>, span: Span): readonly Note[];
}

/** A module that also owns the sheets. */
export interface Game<T extends Terms = Terms> extends Module<T> {
  readonly contentSchema: z.ZodType<T["content"]>;
  /** The traits that anyone may give a belonging. */
  readonly traitsSchema: z.ZodType<T["traits"]>;
  /** The conditions that its rules know. */
  readonly conditions: readonly { readonly name: string; readonly effect: string }[];
  evolveSheet(sheet: T["sheet"], change: T["change"]): T["sheet"];
  glance(character: CharacterIn<T>): Glance;
  sheetView(character: CharacterIn<T>, viewer: Viewer, settings: Keyed<string>): unknown;
  traitsView(traits: T["traits"], viewer: Viewer, holder: CharacterIn<T>): unknown;
  /** What must be stowed to ready a belonging, such as the sword and shield for a bow. */
  displacedBy?(character: CharacterIn<T>, belonging: Belonging<T["traits"]>): readonly Belonging<T["traits"]>[];
  host(turn: Turn<T>): Host;
}

export const onOff = [
  { value: "off", label: "Off" },
  { value: "on", label: "On" },
] as const;
