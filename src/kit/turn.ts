import type { Audience, Viewer } from "./audience.ts";
import type { Card, FightRound, Note } from "./card.ts";
import type { Band, Belonging, Condition, Effort, Newcomer } from "./character.ts";
import type { Point } from "./maps/plan.ts";
import type { Phrase } from "./phrase.ts";
import type { Rolled, RollRequest } from "./rolls.ts";
import type { Span } from "./time.ts";
import type { CharacterIn, ModuleTypes, World } from "./world.ts";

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

/** All that a magic system may do in its game. Each says what everyone sees come of it. */
export interface Host {
  /** `by` is whose doing it is, for a game that rewards that, and `essence` is such as fire. Healing is magical. */
  harm(character: string, amount: number, by?: string, essence?: string): readonly Note[];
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
  /** The fight is only imagined, so nothing is told and nobody learns. */
  readonly imagined?: boolean;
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
  /** Whatever else this command tells in the scene is part of this round, or of none. */
  inRound(round?: FightRound): void;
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
  /** Puts tokens on other squares, and reveals whoever the party then notices. */
  moveTokens(moves: ReadonlyMap<string, Point>): void;
  /** Brings the foes who wait off the map into the party's sight, if no other foe is standing in it. */
  meetFoes(): void;
  age(character: string, years: number): void;
  /** Lets a belonging fall to the ground. */
  drop(character: string, belonging: string): void;
  /** Leaves all that the fallen have on the ground, and says what it comes to. */
  strip(characters: readonly string[]): readonly string[];
  /** Adds copper to a purse, or takes it out. */
  pay(character: string, copper: number): void;
  setCondition(character: string, condition: Condition): void;
  endCondition(character: string, name: string): void;
  /** For the seconds that an action takes. Nothing stops it early. */
  passTime(span: Span): readonly Note[];
}

/** What an action does once it has all its answers. */
export type Landing<T extends ModuleTypes = ModuleTypes> = (turn: Turn<T>) => void;
