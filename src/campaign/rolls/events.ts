import { put } from "../../kit/keyed.ts";
import type { Refusal } from "../../kit/refusal.ts";
import type { Evolvers } from "../engine/state.ts";
import type { Chain } from "./state.ts";

export type RollEvent =
  | { type: "chained"; seat: string; chain: Chain }
  /** Kept so that the same command sent again gets the same answer. */
  | { type: "refused"; refusal: Refusal };

export const rollEvolvers: Evolvers<RollEvent> = {
  chained: ({ table }, { seat, chain }) => ({ table: { chains: put(table.chains, seat, chain) } }),
  refused: () => ({}),
};
