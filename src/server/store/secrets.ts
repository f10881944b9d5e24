import type { Database } from "./database.ts";

/** One of the server's own secrets. It is made once, by whichever process is first, and then kept. */
export async function keptSecret(database: Database, name: string, make: () => string): Promise<string> {
  const row = await database.selectFrom("secrets").select("value").where("name", "=", name).executeTakeFirst();
  if (row) return row.value;
  await database
    .insertInto("secrets")
    .values({ name, value: make() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return keptSecret(database, name, make);
}
