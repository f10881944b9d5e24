import { hashOf, newSecret } from "../../node/secrets.ts";
import type { Database } from "./database.ts";

/** Seat tokens and invitations. They stay out of the log, so no rewind or export ever brings one back. */
export class Keys {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  async seatWith(campaign: string, token: string): Promise<string | undefined> {
    const row = await this.database
      .selectFrom("tokens")
      .select("seat")
      .where((is) => is.and({ hash: hashOf(token), campaign }))
      .executeTakeFirst();
    return row?.seat;
  }

  /** With `replace`, the seat's earlier tokens stop working. */
  async issue(campaign: string, seat: string, replace: boolean): Promise<string> {
    const token = newSecret();
    await this.database.transaction().execute(async (transaction) => {
      if (replace)
        await transaction
          .deleteFrom("tokens")
          .where((is) => is.and({ campaign, seat }))
          .execute();
      await transaction
        .insertInto("tokens")
        .values({ hash: hashOf(token), campaign, seat })
        .execute();
    });
    return token;
  }

  private get campaigns() {
    return this.database.selectFrom("campaigns");
  }

  listed() {
    return this.campaigns.select(["id", "name", "game", "founded"]).orderBy("founded", "desc").execute();
  }

  campaignCalled(id: string) {
    return this.campaigns.select(["game", "invite"]).where("id", "=", id).executeTakeFirst();
  }

  invitedTo(invite: string) {
    return this.campaigns.select(["id", "name", "game"]).where("invite", "=", invite).executeTakeFirst();
  }

  async renewInvite(campaign: string): Promise<string> {
    const invite = newSecret();
    await this.database.updateTable("campaigns").set({ invite }).where("id", "=", campaign).execute();
    return invite;
  }
}
