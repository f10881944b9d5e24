import { z } from "zod";
import type { Links } from "../../dice/audit.ts";
import type { Proof } from "../../dice/proof.ts";
import { checked } from "../../kit/checked.ts";
import { refuse } from "../../kit/refusal.ts";

const FORMAT = 2;

/** A campaign's open rolls, as a file. */
export interface DiceRecord {
  readonly realms: "dice";
  readonly format: number;
  /** Its id. Format 1 has none. */
  readonly campaign?: string;
  /** Names, by seat. */
  readonly seats: Readonly<Record<string, string>>;
  readonly chains: Links;
  readonly proofs: readonly Proof[];
}

export const recordOf = (parts: Omit<DiceRecord, "realms" | "format">): DiceRecord => ({
  realms: "dice",
  format: FORMAT,
  ...parts,
});

const heading = z.object({ realms: z.literal("dice"), format: z.int() });

const moved = z.iso.datetime().optional();

const schema = heading.extend({
  campaign: z.string().optional(),
  seats: z.record(z.string(), z.string()),
  chains: z.record(z.string(), z.object({ number: z.int(), commitment: z.string(), digest: z.string(), moved })),
  proofs: z.array(
    z.object({
      seat: z.string(),
      number: z.int(),
      previous: z.string(),
      seed: z.string(),
      nonce: z.string(),
      next: z.string(),
      rolls: z.array(
        z.object({ purpose: z.string(), notation: z.string(), faces: z.array(z.number()), total: z.number() }),
      ),
      fresh: z.literal(true).optional(),
      moved,
      refused: z.literal(true).optional(),
    }),
  ),
});

export function readRecord(file: unknown, name: string): DiceRecord {
  const { format } = heading.safeParse(file).data ?? refuse("invalid", `${name} is not a record of dice from Realms.`);
  if (format > FORMAT)
    refuse("newer-format", `${name} is from a newer version of Realms, so update Realms to open it.`);
  return checked(schema, file, name);
}
