/** The value that has the most weight. */
export function commonest<Each>(
  all: Iterable<Each>,
  valueOf: (each: Each) => number,
  weightOf: (each: Each) => number,
): number {
  const weights = new Map<number, number>();
  for (const each of all) weights.set(valueOf(each), (weights.get(valueOf(each)) ?? 0) + weightOf(each));
  return [...weights].reduce((best, each) => (each[1] > best[1] ? each : best), [0, -1])[0];
}

interface Sized {
  readonly size: number;
  readonly text: string;
}

export const usualSize = (all: Iterable<Sized>): number =>
  commonest(
    all,
    ({ size }) => size,
    ({ text }) => text.length,
  );

const LONGEST_HEADING = 140;

/** Tells a heading's level by the size of its type, or nothing if it is no heading. */
export function levelsBySize(
  paragraphs: readonly Sized[],
  body = usualSize(paragraphs),
): (paragraph: Sized) => number | undefined {
  const isHeading = ({ size, text }: Sized) =>
    size > 1.12 * body && text.length <= LONGEST_HEADING && text.trim() !== "";
  const sizes = [...new Set(paragraphs.filter(isHeading).map(({ size }) => Math.round(size)))].sort((a, b) => b - a);
  // A cover has many sizes, so it is the largest that share a level.
  const spare = Math.max(0, sizes.length - 6);
  return (paragraph) =>
    isHeading(paragraph) ? Math.max(1, sizes.indexOf(Math.round(paragraph.size)) + 1 - spare) : undefined;
}
