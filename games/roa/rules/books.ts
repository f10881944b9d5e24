interface Text {
  readonly kind: keyof typeof bookKinds;
  readonly experience: number;
  readonly copy: boolean;
}

// The dice for a journal's and a fragment's worth are ours. They give the book's range, with most in its lower part.
export const bookKinds = {
  journal: { worth: "10*1D10*1D20", daily: 10, trapped: 20, ancient: false },
  manual: { worth: "100*1D6", daily: undefined, trapped: 1, ancient: false },
  fragment: { worth: "50*1D10*1D10", daily: 50, trapped: 2, ancient: true },
  "ancient-work": { worth: "500*1D10*1D10", daily: 50, trapped: 2, ancient: true },
};

const MANUAL_DAYS = 14;
export const DAYS_TO_FIND_A_FAKE = 7;

export function readingDays({ kind, experience, copy }: Text): number {
  const { daily } = bookKinds[kind];
  return (daily ? Math.ceil(experience / daily) : MANUAL_DAYS) * (copy ? 2 : 1);
}

/** Experience a day. A scribe's copy takes twice as long, for half as much. */
export const readingRate = (book: Text): number => book.experience / (book.copy ? 2 : 1) / readingDays(book);
