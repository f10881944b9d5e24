import {
  type Counts,
  type Estimate,
  fairSearch,
  type Figures,
  figuresOf,
  type ForecastRequest,
  together,
} from "../../forecast/figures.ts";

const SMALL_MARGIN = 0.02;
/** A count this near to an even fight is as fair as its neighbour. */
const FAIR_MARGIN = 0.04;

export type Ask = (question: ForecastRequest) => Promise<Counts>;

export const isSettled = ({ win, loss, someoneFalls, someoneDies, characters }: Figures): boolean =>
  [win, loss, someoneFalls, someoneDies, ...characters.flatMap(({ falls, dies }) => [falls, dies])].every(
    ({ margin }) => margin <= SMALL_MARGIN,
  );

/** Asks again and again, and gives the sum after each answer. Whoever stops reading stops the asking. */
export async function* refine(ask: Ask, question: ForecastRequest, enough = isSettled, start?: Counts) {
  let sum = start;
  while (!sum || !enough(figuresOf(sum))) {
    const counts = await ask(question);
    sum = sum ? together(sum, counts) : counts;
    yield sum;
  }
}

export interface Search {
  /** The party's chance of winning, by the count of foes. */
  readonly tried: ReadonlyMap<number, Estimate>;
  readonly fair?: number;
}

const isDecided = ({ win }: Figures) => win.margin <= Math.max(FAIR_MARGIN, Math.abs(win.value - 0.5));

export async function* searchFair(ask: Ask, question: ForecastRequest): AsyncGenerator<Search> {
  const tried = new Map<number, Estimate>();
  for (;;) {
    const step = fairSearch(new Map([...tried].map(([count, { value }]) => [count, value])));
    if ("fair" in step) {
      yield { tried, fair: step.fair };
      return;
    }
    for await (const counts of refine(ask, { ...question, count: step.next }, isDecided)) {
      yield { tried: new Map(tried.set(step.next, figuresOf(counts).win)) };
    }
  }
}
