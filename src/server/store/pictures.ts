import { setImmediate as breathe } from "node:timers/promises";
import { sql } from "kysely";
import { refuse } from "../../kernel/refusal.ts";
import type { Tile } from "../../node/picture-worker.ts";
import { newId } from "../../node/secrets.ts";
import type { Database } from "./database.ts";

const MOST_BYTES = 2 ** 30;

/** A campaign's pictures, in tiles. None is ever removed, because a rewind may bring its map back. */
export class Pictures {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** Gives its id. It is written a tile at a time, so that commands get in between. */
  async add(campaign: string, tiles: readonly Tile[]): Promise<string> {
    const own = this.database.selectFrom("tiles").where("campaign", "=", campaign);
    const { used } = await own.select(sql<number | null>`sum(length(data))`.as("used")).executeTakeFirstOrThrow();
    if (tiles.reduce((bytes, { data }) => bytes + data.length, used ?? 0) > MOST_BYTES) {
      refuse("limit", "A campaign’s pictures take at most 1 GB in all.");
    }
    const picture = newId();
    for (const { column, row, data } of tiles) {
      await this.database
        .insertInto("tiles")
        .values({ campaign, picture, across: column, down: row, data: Buffer.from(data) })
        .execute();
      await breathe();
    }
    return picture;
  }

  async tile(campaign: string, picture: string | undefined, column: number, row: number): Promise<Tile> {
    const which = { campaign, picture: picture ?? "", across: column, down: row };
    const found = await this.database
      .selectFrom("tiles")
      .select("data")
      .where((is) => is.and(which))
      .executeTakeFirst();
    return { column, row, data: Buffer.from((found ?? refuse("not-found", "There is no such picture.")).data) };
  }
}
