import type { Condition, Meter } from "../../kernel/character.ts";
import type { Keyed } from "../../kernel/keyed.ts";
import type { Setting } from "../../kernel/module.ts";
import type { TallyView } from "../../kernel/tally.ts";
import type { Role } from "../roles.ts";

export interface TableView {
  readonly name: string;
  readonly game: string;
  readonly gameName: string;
  /** The viewer's own seat. */
  readonly seat: string;
  readonly settings: readonly (Setting & { readonly value: string })[];
  readonly conditions: readonly { readonly name: string; readonly effect: string }[];
}

export interface SceneView {
  readonly name: string;
  readonly time: number;
  /** The scenes that the party has been in. */
  readonly visited: readonly string[];
}

export interface SeatView {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  readonly away: boolean;
  readonly ownDice: boolean;
}

export interface BelongingView<Traits = unknown> {
  readonly id: string;
  readonly name: string;
  readonly quantity: number;
  readonly ready: boolean;
  readonly traits: Traits;
}

/** For those who may read the sheet. */
export interface Details<Sheet = unknown, Traits = unknown> {
  readonly calling: string;
  readonly notes: string;
  readonly meters: readonly Meter[];
  readonly belongings: readonly BelongingView<Traits>[];
  readonly sheet: Sheet;
}

export interface CharacterView<Sheet = unknown, Traits = unknown> {
  readonly id: string;
  readonly name: string;
  readonly side: "party" | "foe";
  readonly hidden: boolean;
  /** The viewer may act for this character. */
  readonly played: boolean;
  readonly player?: string;
  readonly borrower?: string;
  readonly status: string;
  readonly down: boolean;
  readonly dead: boolean;
  readonly conditions: readonly Condition[];
  readonly details?: Details<Sheet, Traits>;
}

export interface QuestionView {
  readonly purpose: string;
  readonly notation: string;
  readonly needed?: TallyView;
  /** The total, once it is rolled. */
  readonly rolled?: number;
}

export interface PromptView {
  readonly id: string;
  readonly character: string;
  readonly open: boolean;
  readonly questions: readonly QuestionView[];
  readonly options: readonly ("roll" | "type-faces")[];
  readonly default: "roll";
}

export interface PendingView {
  readonly id: string;
  readonly title: string;
  readonly withdrawable: boolean;
  readonly prompts: readonly PromptView[];
}

export interface NoteView {
  readonly id: string;
  readonly author: string;
  readonly title: string;
  readonly text: string;
  readonly shared: boolean;
  readonly revision: number;
  readonly editable: boolean;
}

/** All that one seat may know of how things stand. Each section holds parts by key, and a part changes whole. */
export interface View {
  readonly campaign: { readonly table: TableView; readonly scene: SceneView };
  readonly seats: Keyed<SeatView>;
  readonly characters: Keyed<CharacterView>;
  readonly pending: Keyed<PendingView>;
  readonly notes: Keyed<NoteView>;
  /** Corrected amounts, by `correctionKey`. */
  readonly corrections: Keyed<number>;
  /** Each module's own view, by its id. */
  readonly modules: Keyed<unknown>;
}
