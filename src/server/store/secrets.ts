import { createHmac } from "node:crypto";
import { newSecret } from "../../node/secrets.ts";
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

/** Gives what turns a salt into a seed for open rolls. Its key never leaves the server. */
export async function keptSeeds(database: Database): Promise<(salt: string) => string> {
  const key = await keptSecret(database, "dice", newSecret);
  return (salt) => createHmac("sha256", key).update(salt).digest("hex");
}
