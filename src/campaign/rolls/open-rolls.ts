import { roll } from "../../dice/index.ts";
import { diceFor, hashOf, linkAfter, type OpenRoll, type Proof, sourceOf } from "../../dice/proof.ts";
import type { Rolled, RollRequest } from "../../kit/rolls.ts";
import type { Chain } from "./state.ts";

/** What makes open rolls checkable. */
export interface Seeds {
  /** The seat's own fresh value. */
  readonly nonce: string;
  /** Only the server can tell a seed from its salt, so the log and its exports give nothing away. */
  seedFor(salt: string): string;
}

export const firstChain = (seeds: Seeds, salt: string): Chain => ({
  number: 1,
  commitment: hashOf(seeds.seedFor(salt)),
  digest: "",
  salt,
});

/** The same chain in an imported campaign, with a seed of the server that it has come to. */
export const movedChain = (chain: Chain, seedFor: Seeds["seedFor"], salt: string, moved: string): Chain => ({
  ...chain,
  commitment: hashOf(seedFor(salt)),
  salt,
  moved,
});

/** The open rolls of one command, from the seed that was promised to its seat. */
export class OpenRolls {
  private readonly seeds: Seeds;
  private readonly chain: Chain;
  private readonly start: Pick<Proof, "seat" | "number" | "seed" | "nonce">;
  private readonly rolls: OpenRoll[] = [];
  /** Also true if the only roll broke off part-way, as on dividing by a die that came to 0. */
  private drawn = false;

  constructor(seat: string, chain: Chain, seeds: Seeds) {
    this.seeds = seeds;
    this.chain = chain;
    this.start = { seat, number: chain.number, seed: seeds.seedFor(chain.salt), nonce: seeds.nonce };
  }

  roll({ purpose, notation }: RollRequest): Rolled {
    const index = this.rolls.length;
    const dice = diceFor(this.start, index);
    const rolled = roll(notation, {
      face: (lowest, highest) => {
        this.drawn = true;
        return dice.face(lowest, highest);
      },
    });
    const { faces, total } = rolled;
    // A plain number is no roll, and may be a secret.
    if (faces.length === 0) return rolled;
    this.rolls.push({ purpose, notation, faces, total });
    return { ...rolled, source: sourceOf(this.start, index) };
  }

  /** Reveals the seed, if anything was rolled, and commits to the next. */
  close(newSalt: () => string, marks: Pick<Proof, "refused"> = {}): { proof: Proof; chain: Chain } | undefined {
    const { start, rolls, chain, seeds } = this;
    if (!this.drawn) return undefined;
    const salt = newSalt();
    const fresh = hashOf(start.seed) !== chain.commitment && { fresh: true as const };
    const moved = chain.moved !== undefined && { moved: chain.moved };
    const next = hashOf(seeds.seedFor(salt));
    const proof = { ...start, previous: chain.digest, rolls, next, ...fresh, ...moved, ...marks };
    return { proof, chain: { ...linkAfter(proof), salt } };
  }
}
