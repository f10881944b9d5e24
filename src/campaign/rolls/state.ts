import type { Link } from "../../dice/proof.ts";
import type { Keyed } from "../../kit/keyed.ts";

/** A seat's open rolls so far, and the salt of its next seed. */
export interface Chain extends Link {
  readonly salt: string;
}

export interface RollTable {
  /** By seat, and kept when it leaves. */
  readonly chains: Keyed<Chain>;
}
