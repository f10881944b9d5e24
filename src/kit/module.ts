import type { z } from "zod";
import type { Adventuring } from "./adventuring.ts";
import type { Audience, Viewer } from "./audience.ts";
import type { Card, Note } from "./card.ts";
import type { Band, Belonging, Character, Condition, Effort, Glance, Newcomer, Ware } from "./character.ts";
import type { Command } from "./command.ts";
import type { Drafts, Reference } from "./content.ts";
import type { Keyed } from "./keyed.ts";
import type { Phrase } from "./phrase.ts";
import { refusal, type Refusal } from "./refusal.ts";
import type { Forecasts } from "./rehearsal.ts";
import type { Ask, Rolled, RollRequest, Topic } from "./rolls.ts";
import type { Span, Stretch } from "./time.ts";
import type { Question } from "./question.ts";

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

export interface Setting {
  readonly key: string;
  readonly name: string;
  readonly help: string;
  /** The default comes first. */
  readonly options: readonly { readonly value: string; readonly label: string }[];
}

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
  /** In the game's unit, if both stand on one map. */
  distance(from: string, to: string | undefined): number | undefined;
  /** Both stand on one map, with a wall or a shut door between them. */
  walledOff(from: string, to: string | undefined): boolean;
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
  /** Its rolls wait for nobody. Its choices still do. */
  readonly automatic?: boolean;
}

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

/** All that a magic system may know of its game. */
export interface HostFacts {
  ability(character: string, name: string): number | undefined;
  isDown(character: string): boolean;
  isDead(character: string): boolean;
}

/** All that a magic system may do in its game. Each says what everyone sees come of it. */
export interface Host {
  /** `by` is whose doing it is, for a game that rewards that. Healing is magical. */
  harm(character: string, amount: number, by?: string): readonly Note[];
  heal(character: string, amount: number): readonly Note[];
  kill(character: string): readonly Note[];
  /** For a game whose fights go by turns: magic takes the character's, or is refused if that has gone. */
  takeTurn?(character: string): void;
}

/** All that a module may do while one command is decided. Whatever it records shows in `world` at once. */
export interface Turn<T extends ModuleTypes = ModuleTypes> {
  readonly actor: Viewer;
  readonly world: World<T>;
  readonly host: Host;
  newId(): string;
  /** Refuses a character that the actor cannot see, in the same words as one that does not exist. */
  seen(character: string): CharacterIn<T>;
  /** Also refuses a character that the actor does not play. */
  played(character: string): CharacterIn<T>;
  /** Also refuses one who is in no state to make the effort. */
  able(character: string, effort: Effort): CharacterIn<T>;
  /** `faces` come from someone's own dice. */
  roll(request: RollRequest, faces?: number[]): Rolled;
  /** `about` makes it part of that character's history. */
  record(event: T["event"], about?: string): void;
  change(character: string, change: T["change"]): void;
  tell(card: Card): void;
  /** Posts as a character, or else as the seat, and gives the entry's id. Blank text posts nothing. */
  say(text: string, character?: string): string | undefined;
  begin(action: T["action"], opening: Opening): void;
  joinParty(newcomer: Newcomer<T["sheet"], T["traits"]>): void;
  bringIn(newcomer: Newcomer<T["sheet"], T["traits"]>, band: Band): void;
  setBelonging(character: string, belonging: Belonging<T["traits"]>): void;
  give(character: string, thing: Omit<Belonging<T["traits"]>, "id" | "ready">): void;
  /** Uses up one of a belonging. */
  useUp(character: string, belonging: string): void;
  /** Brings in followers on their master's side, and gives their ids. */
  summon(newcomer: Newcomer<T["sheet"], T["traits"]>, master: string, count: number): readonly string[];
  /** Takes a character out of play, as soon as no action names them. */
  dismiss(character: string): void;
  /** Brings someone hidden into sight, and gives the name that they are seen by. */
  reveal(character: string): string;
  age(character: string, years: number): void;
  /** Lets a belonging fall to the ground. */
  drop(character: string, belonging: string): void;
  /** Leaves all that a fallen character has on the ground, and says what it was. */
  strip(character: string): readonly string[];
  /** Adds copper to a purse, or takes it out. */
  pay(character: string, copper: number): void;
  setCondition(character: string, condition: Condition): void;
  endCondition(character: string, name: string): void;
  /** For the seconds that an action takes. Nothing stops it early. */
  passTime(span: Span): readonly Note[];
}

/** What an action does once it has all its answers. */
export type Landing<T extends ModuleTypes = ModuleTypes> = (turn: Turn<T>) => void;

/** What outlasts a rewind whole, by id. */
export interface Kept {
  readonly scenes: readonly string[];
  /** Those of the scenes that the party had come to, and that are only prepared again. */
  readonly entered: readonly string[];
  readonly characters: readonly string[];
}

/** A game or a magic system, over one slice of a campaign's state. */
export interface Module<T extends ModuleTypes = ModuleTypes> {
  readonly id: string;
  readonly name: string;
  readonly settings: readonly Setting[];
  readonly commands: readonly Command<Turn<T>>[];
  readonly initial: T["state"];
  /** Records an outcome. No rules, no dice, no clock. */
  evolve(state: T["state"], event: T["event"]): T["state"];
  /** Runs a paused action from its start. It changes nothing, and gives no landing until every answer is in. */
  resume?(action: T["action"], ask: Ask, world: World<T>): Landing<T> | undefined;
  /** Runs after every command, whoever's it is, to follow up what that changed. It may refuse the command. */
  afterCommand?(turn: Turn<T>, before: World<T>): void;
  /** Why its rules stop someone who is not down. */
  whyNotAct?(character: CharacterIn<T>, effort: Effort): Refusal | undefined;
  /** After a rewind from `later`: brings back what people wrote, and its part of the scenes and characters that are `kept`. */
  keepWriting?(turn: Turn<T>, later: World<T>, kept: Kept): void;
  /** The round that the scene is in, while it is open for players to act in. */
  round?(world: World<T>): Round | undefined;
  /** Ends that round, on the standing orders of whoever has not acted. */
  endRound?(turn: Turn<T>): void;
  /** What it waits for in any scene, apart from its rounds' orders and its actions' rolls. */
  questions?(world: World<T>): readonly Question<Turn<T>>[];
  view?(world: World<T>, viewer: Viewer): unknown;
  /** The choices that its actions ask, under these settings. */
  topics?(settings: Keyed<string>): readonly Topic[];
  /** Why the Storyteller cannot move the clock just now. */
  whyNotPass?(world: World<T>): Refusal | undefined;
  /** What is next to happen by itself. Ties go in the order given. */
  agenda?(world: World<T>, spent: Span["spent"]): readonly Due<T>[];
  /** Adds what builds up over a stretch, without dice. Two halves must add up to the whole. */
  accrue?(turn: Turn<T>, stretch: Stretch): void;
  /** What passing time did for one character, in a few words each. */
  progress?(before: World<T>, after: World<T>, character: string): readonly string[];
  readonly adventuring?: Adventuring<T>;
}

/** How sheets and traits go into a character file, as far as a viewer knows them, and come out of one. */
export interface CharacterFile<T extends ModuleTypes = ModuleTypes> {
  packSheet(character: CharacterIn<T>, viewer: Viewer): unknown;
  packTraits(traits: T["traits"], viewer: Viewer, owner: string): unknown;
  readonly sheet: z.ZodType<T["sheet"]>;
  readonly traits: z.ZodType<T["traits"]>;
}

/** A module that has packs. */
export interface WithContent<T extends ModuleTypes = ModuleTypes> extends Module<T> {
  readonly contentSchema: z.ZodType<T["content"]>;
  readonly references?: readonly Reference[];
  readonly drafts?: readonly Drafts[];
  /** The kinds of its content that only the Storyteller reads. */
  readonly secretKinds: readonly string[];
  /** The conditions that its rules know. */
  readonly conditions: readonly { readonly name: string; readonly effect: string }[];
}

/** A magic system that any game can host. */
export interface Magic<T extends ModuleTypes = ModuleTypes> extends WithContent<T> {
  /** Those that it asks its host for. */
  readonly abilities: readonly string[];
  /** How what it knows of a character goes into a character file, and comes out of one. */
  readonly characterFile: {
    pack(state: T["state"], character: string): unknown;
    readonly schema: z.ZodType;
    arrival(character: string, packed: unknown, newId: () => string): T["event"];
  };
}

/** A module that also owns the sheets. */
export interface Game<T extends ModuleTypes = ModuleTypes> extends WithContent<T> {
  /** It has a magic of its own, which `OWN_MAGIC` can turn off. */
  readonly hasMagic?: boolean;
  /** It is made for a group that is never online together, so its campaigns begin that way. */
  readonly byPost?: boolean;
  wares(content: T["content"]): readonly Ware<T["traits"]>[];
  /** The kinds of country that it has encounters for. */
  readonly terrains: readonly string[];
  /** Rolls what travellers meet, and brings it into the scene unseen. */
  encounter?(turn: Turn<T>, terrain: string): void;
  /** What its distances are measured in, and how many of that a square of a new map is. */
  readonly mapUnit: { readonly name: string; readonly perSquare: number };
  /** A player walks a character some way over the map. It may refuse. */
  walk?(turn: Turn<T>, character: string, distance: number): void;
  readonly forecasts?: Forecasts<T>;
  readonly characterFile: CharacterFile<T>;
  /** The traits that anyone may give a belonging. */
  readonly traitsSchema: z.ZodType<T["traits"]>;
  evolveSheet(sheet: T["sheet"], change: T["change"]): T["sheet"];
  glance(character: CharacterIn<T>): Glance;
  sheetView(character: CharacterIn<T>, viewer: Viewer, settings: Keyed<string>): unknown;
  traitsView(traits: T["traits"], viewer: Viewer, held: boolean): unknown;
  /** What must be stowed to ready a belonging, such as the sword and shield for a bow. */
  displacedBy?(character: CharacterIn<T>, belonging: Belonging<T["traits"]>): readonly Belonging<T["traits"]>[];
  ability(character: CharacterIn<T>, name: string): number | undefined;
  host(turn: Turn<T>): Host;
  /** Moves health by what a card got wrong, where that is not simply the host's harm or healing. */
  correct?(turn: Turn<T>, character: string, damage: number): readonly Note[];
}

export const onOff = [
  { value: "off", label: "Off" },
  { value: "on", label: "On" },
] as const;

export const onUnlessOff = onOff.toReversed();

export const OWN_MAGIC = "own-magic";

export const whyNoOwnMagic = (settings: Keyed<string>): Refusal | undefined =>
  settings[OWN_MAGIC] === "off"
    ? refusal("magic-off", "This campaign has turned the game’s own magic off.")
    : undefined;
