import type { Audience } from "../../kit/audience.ts";
import type { Keyed } from "../../kit/keyed.ts";

export interface Correction {
  readonly amount: number;
  readonly audience: Audience;
}

export interface CorrectionPlay {
  /** By `correctionKey`. */
  readonly corrections: Keyed<Correction>;
}
