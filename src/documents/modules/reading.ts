import type { Imported, ImportedCreature } from "../../kit/importer.ts";
import type { Span } from "../../kit/styled-text.ts";

// What is found in a module, and how the Storyteller puts it right. Every span is in the document's text.

/** A correction overrules whatever would have been found in its span. Later ones win. */
export type Correction = Span &
  (
    | /** A place begins here, and the span is its title. */ { readonly is: "place" }
    | /** No place begins here, so its text goes to the one before. */ { readonly is: "no-place" }
    | { readonly is: "aloud" | "secret" }
    | /** The span names a foe, with or without its count and statistics. */ {
        readonly is: "foe";
        readonly count?: number | string;
      }
    | { readonly is: "no-foe" }
    | { readonly is: "treasure" | "no-treasure" }
    | { readonly is: "table" | "no-table" }
    /** The doubt at this span is settled as it was guessed. */
    | { readonly is: "right" }
  );

/** Something that was guessed, as a question with one-tap answers. */
export interface Doubt extends Span {
  readonly question: string;
  readonly answers: readonly { readonly label: string; readonly correction: Correction }[];
  /** Any other count can be given, as a `foe` correction of the same span. */
  readonly counts?: true;
}

export interface FoundFoe extends Span {
  /** That of one of the module's creatures, or of the library's. */
  readonly name: string;
  /** What the players would call it, where two creatures share that. */
  readonly called: string;
  /** A number, or dice. */
  readonly count: number | string;
}

/** Coins have only `money`, in copper. */
export interface FoundTreasure extends Span {
  readonly name?: string;
  readonly quantity?: number;
  readonly price?: number;
  readonly money?: number;
}

/** The span is all of its text. */
export interface FoundPlace extends Span {
  readonly title: Span;
  /** As printed, without its full stop. */
  readonly key: string | null;
  readonly name: string | null;
  readonly section: string | null;
  /** Both are Markdown. */
  readonly readAloud: string;
  readonly notes: string;
  readonly aloud: readonly Span[];
  readonly foes: readonly FoundFoe[];
  readonly treasure: readonly FoundTreasure[];
  /** `harm` is dice. */
  readonly traps: readonly (Span & { readonly name: string; readonly harm?: string })[];
  /** The other places that it speaks of, by their places in the list. */
  readonly references: readonly (Span & { readonly place: number })[];
  readonly doubts: readonly Doubt[];
}

export interface FoundTable extends Span {
  readonly name: string;
  readonly section: string | null;
  readonly dice: string;
  readonly rows: readonly {
    readonly from: number;
    readonly to: number;
    readonly text: string;
    readonly foes: readonly FoundFoe[];
  }[];
  /** Its foes wander. */
  readonly wandering: boolean;
  readonly doubts: readonly Doubt[];
}

/** The span is its statistics. Its name is no other's. */
export interface FoundCreature<Detail = unknown> extends Span {
  readonly name: string;
  readonly printed: string;
  readonly hitPoints?: number;
  readonly imported?: ImportedCreature<Detail>;
}

export interface ModuleReading<Detail = unknown> {
  readonly title: string | null;
  readonly places: readonly FoundPlace[];
  readonly creatures: readonly FoundCreature<Detail>[];
  readonly tables: readonly FoundTable[];
  /** Spells and magic items. */
  readonly entries: readonly Imported[];
  /** All the text that is in no place, as Markdown: what stands before each section's first place, and after the last. */
  readonly passages: readonly { readonly section: string | null; readonly text: string }[];
}
