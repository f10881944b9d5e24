import type { DicePage } from "../../campaign/protocol.ts";
import type { Proof } from "../../dice/proof.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Database } from "./database.ts";

export const PROOFS_A_PAGE = 200;

/** The newest of a campaign's proofs, before one of them. No rewind touches these. */
export async function proofsOf(
  database: Database,
  campaign: string,
  before?: string,
): Promise<Omit<DicePage, "chains">> {
  const own = database.selectFrom("proofs").select(["id", "version"]).where("campaign", "=", campaign);
  const end = before === undefined ? undefined : await own.where("id", "=", before).executeTakeFirst();
  if (before !== undefined && !end) refuse("not-found", "There is no such roll in the record.");
  const earlier = end ? own.where("version", "<", end.version) : own;
  const rows = await earlier
    .select("proof")
    .orderBy("version", "desc")
    .limit(PROOFS_A_PAGE + 1)
    .execute();
  const page = rows.slice(0, PROOFS_A_PAGE).reverse();
  return {
    proofs: page.map(({ proof }) => JSON.parse(proof) as Proof),
    before: rows.length > page.length ? (page[0]?.id ?? null) : null,
  };
}

/** What one command rolled openly. */
export async function proofAt(database: Database, campaign: string, version: number): Promise<Proof | undefined> {
  const row = await database
    .selectFrom("proofs")
    .select("proof")
    .where((is) => is.and({ campaign, version }))
    .executeTakeFirst();
  return row && (JSON.parse(row.proof) as Proof);
}
