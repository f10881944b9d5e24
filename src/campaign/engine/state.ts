import type { Adventure } from "../../documents/adventures/format.ts";
import type { Progress } from "../../documents/adventures/progress.ts";
import type { Link } from "../../dice/proof.ts";
import type { Audience } from "../../kit/audience.ts";
import { usualMonths } from "../../kit/calendar.ts";
import type { Character, Hoard, Newcomer, Ware } from "../../kit/character.ts";
import type { Keyed } from "../../kit/keyed.ts";
import type { Opening } from "../../kit/turn.ts";
import type { Choice, AskedRoll, Rolled, RollRequest } from "../../kit/rolls.ts";
import { HOUR } from "../../kit/time.ts";
import type { Board } from "../../kit/maps/board.ts";
import type { PageKind } from "../../kit/page-kinds.ts";
import type { Role } from "../../kit/roles.ts";

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** Nothing waits for a seat that is away. */
  readonly away: boolean;
  /** It is away because it missed a deadline, and is back with its next command. */
  readonly missed?: boolean;
  /** Rolls physical dice and types the faces. */
  readonly ownDice: boolean;
  /** The scene that it last chose to look at. */
  readonly looking?: string;
}

/** Who plays a character. */
export interface CharacterAssignment {
  readonly player?: string;
  readonly borrower?: string;
}

export interface Page {
  readonly id: string;
  readonly author: string;
  readonly kind: PageKind;
  readonly title: string;
  readonly text: string;
  readonly shared: boolean;
  /** For a handout. */
  readonly picture?: string;
  /** For a quest. */
  readonly done: boolean;
  readonly revision: number;
  /** Links to these still lead here. Readers learn only of those that it had while `shared`. */
  readonly formerTitles?: readonly { readonly title: string; readonly shared: boolean }[];
}

/** One of the campaign's own entries in the library. It takes the place of any other of its kind and name. */
export interface LibraryEntry {
  readonly id: string;
  readonly kind: string;
  readonly entry: { readonly name: string };
  readonly shared: boolean;
}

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

/** What the Storyteller has put in a scene. */
export interface Preparation {
  readonly characters: readonly Character[];
  readonly shops: readonly Shop[];
  readonly ground?: Hoard;
}

export interface Evening {
  readonly number: number;
  /** The version at which the last one ended. */
  readonly since: number;
  /** The last one's recap in the notebook, until this one begins. */
  readonly recap?: string;
}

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

/** A seat's open rolls so far, and the salt of its next seed. */
export interface Chain extends Link {
  readonly salt: string;
}

export interface Renaming {
  readonly from: string;
  readonly to: string;
}

/** What never rewinds. */
export interface Table {
  readonly name: string;
  readonly game: string;
  readonly magic?: string;
  readonly seats: Keyed<Seat>;
  readonly casting: Keyed<CharacterAssignment>;
  readonly notebook: Keyed<Page>;
  readonly library: Keyed<LibraryEntry>;
  /** The party as each first came, for a rewind to before that. */
  readonly arrivals: Keyed<Arrival>;
  /** By scene: what the party found as it first entered, likewise. */
  readonly preparations: Keyed<Preparation>;
  /** By seat. */
  readonly proposals: Keyed<Proposal>;
  /** By character: a small picture, as a data URL. */
  readonly portraits: Keyed<string>;
  /** By character, and then by topic. */
  readonly standingAnswers: Keyed<Keyed<string>>;
  /** By seat, and kept when it leaves. */
  readonly chains: Keyed<Chain>;
  /** By scene: the version at which it was last given a new map. */
  readonly mapped: Keyed<number>;
  /** By scene. */
  readonly cues: Keyed<Cue>;
  readonly deadlines: Keyed<Deadline>;
  readonly months: readonly string[];
  readonly evening: Evening;
  /** Only those that the Storyteller has set. */
  readonly settings: Keyed<string>;
  /** What is in the booklet, and how often that has changed. */
  readonly adventure?: Adventure;
  readonly editions?: number;
  /** What has been renamed in it since it began, oldest first. Progress that a rewind brings back has the old names. */
  readonly renamings?: readonly Renaming[];
  /** The computer is the Storyteller. */
  readonly computer?: boolean;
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

export interface Correction {
  readonly amount: number;
  readonly audience: Audience;
}

export interface Scene {
  readonly id: string;
  readonly name: string;
  /** The place, in words to read out. */
  readonly text: string;
  /** The party has not been here, so nobody but the Storyteller knows of it. */
  readonly prepared: boolean;
  /** Players can still comment in it after the party has left. */
  readonly keptOpen?: boolean;
  /** Its story reaches everyone, also those of a split party who are elsewhere. */
  readonly shared?: boolean;
  /** Its words have been changed since the party left, so no player has read them. */
  readonly rewritten?: boolean;
}

export interface Shop {
  readonly id: string;
  readonly scene: string;
  readonly name: string;
  /** One with no `stock` never runs out. */
  readonly wares: readonly (Ware & { readonly stock?: number })[];
}

/** What a rewind takes back. */
export interface Play {
  readonly time: number;
  /** The scene that was entered last. Newcomers and spectators go there. */
  readonly scene: string;
  readonly scenes: Keyed<Scene>;
  /** The party's stash, and by scene what lies on the ground. */
  readonly hoards: Keyed<Hoard>;
  /** By scene. */
  readonly maps: Keyed<Board>;
  readonly shops: Keyed<Shop>;
  readonly characters: Keyed<Character>;
  readonly pending: Keyed<Pending>;
  /** By `correctionKey`. */
  readonly corrections: Keyed<Correction>;
  /** By `offerKey`. */
  readonly offersTaken: Keyed<true>;
  readonly modules: Keyed<unknown>;
  readonly progress?: Progress;
}

export interface State {
  /** How many commands have been committed. */
  readonly version: number;
  readonly table: Table;
  readonly play: Play;
}

export const beforeFounding: State = {
  version: 0,
  table: {
    name: "",
    game: "",
    seats: {},
    casting: {},
    notebook: {},
    library: {},
    arrivals: {},
    preparations: {},
    proposals: {},
    portraits: {},
    standingAnswers: {},
    chains: {},
    mapped: {},
    cues: {},
    deadlines: {},
    months: usualMonths,
    evening: { number: 1, since: 0 },
    settings: {},
  },
  play: {
    time: 8 * HOUR,
    scene: "",
    scenes: {},
    hoards: {},
    maps: {},
    shops: {},
    characters: {},
    pending: {},
    corrections: {},
    offersTaken: {},
    modules: {},
  },
};
