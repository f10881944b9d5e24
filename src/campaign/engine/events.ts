import type { Adventure } from "../../documents/adventures/format.ts";
import type { ProgressChange } from "../../documents/adventures/progress.ts";
import type { Belonging, Character, Condition } from "../../kit/character.ts";
import type { Refusal } from "../../kit/refusal.ts";
import type { Board, BoardChange } from "../../kit/maps/board.ts";
import type {
  Answer,
  CharacterAssignment,
  Chain,
  Correction,
  Cue,
  Deadline,
  Evening,
  LibraryEntry,
  Page,
  Pending,
  Prompt,
  Proposal,
  Renaming,
  Scene,
  Seat,
  Shop,
} from "./state.ts";

export type TableEvent =
  | { type: "founded"; name: string; game: string; magic?: string }
  | { type: "magic-added"; magic: string }
  | { type: "renamed"; name: string }
  | { type: "setting-chosen"; key: string; value: string }
  | { type: "seat-added"; seat: Seat }
  | { type: "seat-changed"; seat: string; fields: Partial<Omit<Seat, "id">> }
  | { type: "seat-removed"; seat: string }
  | { type: "cast"; character: string; casting: CharacterAssignment }
  | { type: "page-written"; page: Page }
  | { type: "page-removed"; page: string }
  | { type: "shelved"; entry: LibraryEntry }
  | { type: "restocked"; entries: readonly LibraryEntry[]; replaced: readonly string[] }
  | { type: "unshelved"; entry: string }
  | { type: "proposed"; seat: string; proposal?: Proposal }
  | { type: "portrayed"; character: string; portrait?: string }
  | { type: "standing-answer"; character: string; topic: string; answer?: string }
  | { type: "chained"; seat: string; chain: Chain }
  /** Kept so that the same command sent again gets the same answer. */
  | { type: "refused"; refusal: Refusal }
  /** The store opens the scene's entries to everyone. */
  | { type: "story-shared"; scene: string }
  | { type: "cued"; scene: string; cue?: Cue }
  | { type: "deadline-set"; scene: string; deadline?: Deadline }
  | { type: "deadline-missed"; scene: string }
  | { type: "months-named"; months: readonly string[] }
  | { type: "adventure-set"; adventure?: Adventure; renamings?: readonly Renaming[] }
  | { type: "computer-seated"; seated: boolean }
  | { type: "evening-set"; evening: Evening };

/** `holder` is a character, a scene for its ground, or the stash. */
export type HoardEvent = { holder: string } & (
  | { type: "belonging-set"; belonging: Belonging }
  | { type: "belonging-removed"; belonging: string }
  | { type: "purse-set"; purse: number }
);

export type CharacterEvent = { character: string } & (
  | {
      type: "described";
      fields: Partial<
        Pick<
          Character,
          "name" | "calling" | "notes" | "notesPutAway" | "born" | "side" | "follower" | "master" | "leaving"
        >
      >;
    }
  | { type: "keep-set"; keep?: Character["keep"] }
  | { type: "hidden" }
  | { type: "moved"; scene: string }
  | { type: "sheet-changed"; change: unknown }
  | { type: "condition-set"; condition: Condition }
  | { type: "condition-ended"; name: string }
);

export type PlayEvent =
  | CharacterEvent
  | HoardEvent
  | { type: "character-entered"; character: Character }
  | { type: "character-revealed"; character: string; name: string }
  | { type: "character-left"; character: string }
  | { type: "scene-set"; scene: Scene }
  | { type: "scene-entered"; scene: string }
  | { type: "scene-removed"; scene: string }
  /** One that is `kept` has outlasted a rewind, and is not new. */
  | { type: "map-set"; scene: string; board?: Board; kept?: true }
  | { type: "map-changed"; scene: string; change: BoardChange }
  | { type: "shop-set"; shop: Shop }
  | { type: "shop-closed"; shop: string }
  | { type: "time-passed"; time: number }
  | { type: "action-begun"; pending: Omit<Pending, "frozen"> }
  | { type: "prompts-opened"; action: string; prompts: readonly Prompt[] }
  | { type: "rolled"; seat: string; answer: Answer; question?: { action: string; key: string } }
  | { type: "chose"; action: string; key: string; answer: string }
  | { type: "action-ended"; action: string }
  | { type: "corrected"; key: string; correction: Correction }
  | { type: "offer-taken"; key: string }
  | { type: "progressed"; change: ProgressChange }
  | { type: "progress-dropped" }
  | { type: "in-module"; module: string; event: unknown; character?: string };

/** Play goes back to how it stood at version `to`. */
export interface Rewound {
  type: "rewound";
  to: number;
}

export type Event = TableEvent | PlayEvent | Rewound;
