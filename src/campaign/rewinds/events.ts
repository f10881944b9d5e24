import { put } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { Correction } from "./state.ts";

/** Play goes back to how it stood at version `to`. */
export interface Rewound {
  type: "rewound";
  to: number;
}

export type CorrectionEvent = { type: "corrected"; key: string; correction: Correction };

export const correctionEvolvers: Evolvers<CorrectionEvent> = {
  corrected: ({ play }, { key, correction }) => ({ play: { corrections: put(play.corrections, key, correction) } }),
};
