import { createContext, use } from "react";
import type { Correction, FoundPlace, ModuleReading } from "../../documents/modules/reading.ts";
import type { StyledText } from "../../kit/styled-text.ts";

export interface Review {
  readonly document: StyledText;
  readonly reading: ModuleReading;
  /** The offset that both sides are turned to. */
  readonly at: number;
  /** The place that it is in. */
  readonly current?: FoundPlace;
  readonly turnTo: (at: number) => void;
  readonly correct: (correction: Correction) => void;
}

export const ReviewContext = createContext<Review | undefined>(undefined);

export function useReview(): Review {
  const review = use(ReviewContext);
  if (!review) throw new Error("This belongs where a module is looked over.");
  return review;
}

export const labelOf = ({ key, name }: FoundPlace): string => key ?? name ?? "the last";

/** A ref that scrolls no further than it has to. */
export const intoSight = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });
