import { CompiledQuery } from "kysely";
import QuickLRU from "quick-lru";
import { refuse } from "../../kit/refusal.ts";
import { hashOf, newSecret } from "../../node/secrets.ts";
import { present } from "./campaigns.ts";
import type { Database, Engine } from "./database.ts";
import { Passphrases } from "./passphrases.ts";

const SEAT_WITH = "select seat from tokens where hash = $1 and campaign = $2";

/** Seat tokens and invitations. They stay out of the log, so no rewind or export ever brings one back. */
export class Keys {
  readonly passphrases: Passphrases;
  private readonly database: Database;

  /** By campaign and hash: the seats of tokens that were lately used. */
  private readonly known: QuickLRU<string, string> | undefined;

  constructor({ database, alone }: Engine) {
    this.database = database;
    this.passphrases = new Passphrases(database);
    this.known = alone ? new QuickLRU({ maxSize: 5000 }) : undefined;
  }

  async seatWith(campaign: string, token: string): Promise<string | undefined> {
    const hash = hashOf(token);
    const known = this.known?.get(campaign + hash);
    if (known !== undefined) return known;
    const query = CompiledQuery.raw(SEAT_WITH, [hash, campaign]);
    const seat = (await this.database.executeQuery<{ seat: string }>(query)).rows[0]?.seat;
    if (seat !== undefined) this.known?.set(campaign + hash, seat);
    return seat;
  }

  /** To be called once any token has been deleted. */
  forget(): void {
    this.known?.clear();
  }

  /** With `replace`, the seat's earlier tokens stop working. */
  async issue(campaign: string, seat: string, replace: boolean, token = newSecret()): Promise<string> {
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
    if (replace) this.forget();
    return token;
  }

  async withdraw(campaign: string, seat: string): Promise<void> {
    await this.database
      .deleteFrom("tokens")
      .where((is) => is.and({ campaign, seat }))
      .execute();
    this.forget();
  }

  async invitedTo(invite: string) {
    const open = this.database.selectFrom("campaigns").where("status", "in", present);
    const campaign = await open.select(["id", "name", "game"]).where("invite", "=", invite.trim()).executeTakeFirst();
    return (
      campaign ??
      refuse(
        "not-found",
        "This invitation is not valid any more. If the campaign is still on, ask the Storyteller for a new one.",
      )
    );
  }

  async renewInvite(campaign: string): Promise<string> {
    const invite = newSecret();
    await this.database.updateTable("campaigns").set({ invite }).where("id", "=", campaign).execute();
    return invite;
  }
}
