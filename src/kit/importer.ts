import type { StyledText } from "./styled-text.ts";

/** A creature as a module prints it. */
export interface PrintedCreature {
  readonly name: string;
  readonly statistics: string;
  /** The words that follow its statistics, which may tell of its powers. */
  readonly about: string;
}

/** An entry for the library, in the format of the game's packs. */
export interface Imported {
  readonly kind: string;
  readonly entry: { readonly name: string };
  /** What had to be guessed, a sentence each. */
  readonly doubts: readonly string[];
}

export interface ImportedCreature<Detail = unknown> extends Imported {
  /** Its converted numbers, in a line. */
  readonly figures: string;
  /** The whole conversion, for `convert`. */
  readonly detail: Detail;
}

/** Coins and priced things. Each has the words that it came from. */
export interface PrintedTreasure {
  /** In copper. */
  readonly money: number;
  readonly things: readonly { readonly name: string; readonly quantity: number; readonly price: number }[];
  readonly doubts: readonly string[];
}

/** How a game converts what old-school modules print. */
export interface Importer<Detail = unknown> {
  /** The id of the game whose entries it makes. */
  readonly game: string;
  creature(printed: PrintedCreature): ImportedCreature<Detail> | undefined;
  /** With `bearers`, each of so many has what the sentence names. */
  treasure(sentence: string, bearers?: number): PrintedTreasure | undefined;
  /** A magic item that a room only names, such as `Longsword +1` or `Wand of Fireballs (12 charges)`. */
  item(name: string): Imported | undefined;
  /** The spells and magic items that a document describes. */
  described(document: StyledText): readonly Imported[];
}
