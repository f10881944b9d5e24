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
