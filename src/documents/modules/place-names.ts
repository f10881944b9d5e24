import { capitalise } from "../../kit/phrase.ts";
import type { FoundPlace } from "./reading.ts";

/** A few words, up to whatever says more about them. */
const OPENING =
  /^(an? |the )?((?:[\p{L}'’-]+ ){0,2}?[\p{L}'’-]+)(?=[,.:;]| (?:with|for|of|at|in|on|to|by|and|full|\p{L}{3,}ed|leads?|ends?|runs?|opens?|holds?|contains?|stands?|lies|is|has) )/iu;
const NO_NAME =
  /\b(?:you|your|it|its|they|this|these|that|there|here|if|when|as|once|after|in|on|at|inside|behind|is|are|has|have|can|will|an?|the|\p{L}+ly)\b/iu;

/** For a place that has no title, as in “A damp cellar, with…”: what its text begins by calling it. */
export function openingName({ readAloud, notes }: Pick<FoundPlace, "readAloud" | "notes">): string | undefined {
  const [, , words] = OPENING.exec((readAloud || notes).slice(0, 120).replace(/[*_]/g, "")) ?? [];
  return words === undefined || words.length < 3 || NO_NAME.test(words) ? undefined : capitalise(words);
}
