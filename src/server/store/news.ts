import type { Readings } from "../../campaign/story/journal.ts";
import type { Proof } from "../../dice/proof.ts";
import type { Entry, Revision } from "../../kit/entries.ts";
import type { Database } from "./database.ts";
import { proofAt } from "./proofs.ts";

/** Which readers have which old entries. */
export type Readers = readonly { readonly id: string; readonly reader: string }[];

/** What one command did to the story. */
export interface News {
  readonly journal: readonly Pick<Readings, "byReader">[];
  readonly revisions: readonly Revision[];
  readonly proof?: Proof;
  /** What it revised, or else struck. */
  readonly old?: Readers;
}

/** Reads back a command that another process ran. */
export async function newsAt(database: Database, campaign: string, version: number): Promise<News> {
  const own = database.selectFrom("journal").select(["id", "reader", "entry"]).where("campaign", "=", campaign);
  const readings = new Map<string, Map<string, Entry>>();
  for (const { id, reader, entry } of await own.where("version", "=", version).orderBy("position").execute())
    readings.set(id, (readings.get(id) ?? new Map<string, Entry>()).set(reader, JSON.parse(entry) as Entry));
  const old = await own
    .where("touched", "=", version)
    .where((is) => is("touched", ">", is.lit(0)))
    .execute();
  const revisions = old.slice(0, 1).flatMap(({ entry }): Revision[] => {
    const post = JSON.parse(entry) as Entry;
    if (post.kind !== "post") return [];
    const { id, text, rolls, edited, deleted } = post;
    return [{ id, text, rolls, edited, deleted }];
  });
  const journal = [...readings.values()].map((byReader) => ({ byReader }));
  return { journal, revisions, old, proof: await proofAt(database, campaign, version) };
}
