/** One page of the Rules screen. All of it is in our own words. */
export interface Rule {
  /** Cards link here by it, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** Markdown. */
  readonly text: string;
  /** How the table reads what the book leaves unclear. */
  readonly rulings?: readonly string[];
  /** What the book needs and never gives. */
  readonly houseRules?: readonly string[];
  readonly calculators?: readonly string[];
}

export interface Chapter {
  readonly title: string;

  readonly rules: readonly Rule[];
}

/** What a newcomer needs in order to play, in a few points that take a minute to read. */
export type Introduction = readonly {
  readonly heading: string;
  /** Plain text, of about thirty words. */
  readonly text: string;
  /** The page that says more. */
  readonly rule?: string;
  /** It is left out where a magic system has taken the place of the game's own. */
  readonly ownMagic?: boolean;
}[];
