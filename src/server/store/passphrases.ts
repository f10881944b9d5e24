import { scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { newSecret } from "../../node/secrets.ts";
import type { Database } from "./database.ts";

/** Phones add capitals and spaces of their own. */
export const plainPassphrase = (typed: string): string =>
  typed.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

const stretched = (typed: string, salt: string) =>
  promisify<string, string, number, Buffer>(scrypt)(plainPassphrase(typed), salt, 32);

/** Players' passphrases. They are short, so each is salted and slow to try. */
export class Passphrases {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  async seatsIn(campaign: string): Promise<string[]> {
    return (
      await this.database.selectFrom("passphrases").select("seat").where("campaign", "=", campaign).execute()
    ).map(({ seat }) => seat);
  }

  async set(campaign: string, seat: string, typed: string): Promise<void> {
    const salt = newSecret();
    const kept = { salt, hash: (await stretched(typed, salt)).toString("base64url") };
    await this.database
      .insertInto("passphrases")
      .values({ campaign, seat, ...kept })
      .onConflict((conflict) => conflict.columns(["campaign", "seat"]).doUpdateSet(kept))
      .execute();
  }

  async forget(campaign: string, seat: string): Promise<void> {
    await this.database
      .deleteFrom("passphrases")
      .where((is) => is.and({ campaign, seat }))
      .execute();
  }

  async opens(campaign: string, seat: string, typed: string): Promise<boolean> {
    const row = await this.database
      .selectFrom("passphrases")
      .selectAll()
      .where((is) => is.and({ campaign, seat }))
      .executeTakeFirst();
    return row !== undefined && timingSafeEqual(await stretched(typed, row.salt), Buffer.from(row.hash, "base64url"));
  }
}
