import { sql } from "kysely";
import { readFile } from "node:fs/promises";
import { setImmediate as breathe } from "node:timers/promises";
import type { State } from "../../campaign/engine/state.ts";
import { NO_PICTURE, picturesOf } from "../../campaign/maps/pictures.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Tile } from "../../node/pictures/fogged.ts";
import type { CutTile } from "../../node/pictures/tiling.ts";
import { newId } from "../../node/secrets.ts";
import type { Database } from "./database.ts";

const MOST_BYTES = 2 ** 30;
/** How long a new picture is kept unused. A handout's waits for its note to be saved. */
const GRACE = 24 * 3_600_000;

/** A campaign's pictures, in tiles. They come and go a tile at a time, so that commands get in between. */
export class Pictures {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  /** Gives its id. */
  async add(campaign: string, tiles: readonly CutTile[]): Promise<string> {
    const sum = this.tilesOf(campaign).select(sql<number | null>`sum(length(data))`.as("used"));
    const { used } = await sum.executeTakeFirstOrThrow();
    if (tiles.reduce((total, { bytes }) => total + bytes, used ?? 0) > MOST_BYTES)
      refuse(
        "limit",
        "A campaign’s pictures take at most 1 GB in all. Removing a map, a handout or a post with one makes room.",
      );
    const picture = newId();
    // Before any tile, so that no process takes them for orphans.
    await this.database.insertInto("uploads").values({ campaign, picture, began: Date.now() }).execute();
    try {
      for (const { column, row, file } of tiles) {
        const tile = { campaign, picture, across: column, down: row, data: await readFile(file) };
        await this.database.insertInto("tiles").values(tile).execute();
      }
    } catch (error) {
      await this.remove(campaign, [picture]);
      throw error;
    }
    return picture;
  }

  async tile(campaign: string, picture: string | undefined, column: number, row: number): Promise<Tile> {
    const found = await this.tilesOf(campaign)
      .select("data")
      .where((is) => is.and({ picture: picture ?? "", across: column, down: row }))
      .executeTakeFirst();
    return { column, row, data: Buffer.from((found ?? refuse("not-found", "There is no such picture.")).data) };
  }

  async checkKept(campaign: string, pictures: readonly string[]): Promise<void> {
    for (const picture of pictures) {
      if (!(await this.tilesOf(campaign).select("across").where("picture", "=", picture).limit(1).executeTakeFirst()))
        refuse("no-picture", NO_PICTURE);
    }
  }

  async remove(campaign: string, pictures: readonly string[]): Promise<void> {
    for (const picture of pictures) {
      const tiles = await this.tilesOf(campaign).select(["across", "down"]).where("picture", "=", picture).execute();
      for (const place of tiles) {
        await this.database
          .deleteFrom("tiles")
          .where((is) => is.and({ campaign, picture, ...place }))
          .execute();
        await breathe();
      }
    }
  }

  async removeAll(campaign: string): Promise<void> {
    const all = await this.tilesOf(campaign).select("picture").distinct().execute();
    await this.remove(
      campaign,
      all.map(({ picture }) => picture),
    );
  }

  /** The campaigns that have any. */
  async owners(): Promise<string[]> {
    const rows = await this.database.selectFrom("tiles").select("campaign").distinct().execute();
    return rows.map(({ campaign }) => campaign);
  }

  /** Removes the pictures that a campaign, in a `state` just read, does not show, and that are not newly uploaded. */
  async clearOrphans(campaign: string, state: State, now = new Date()): Promise<void> {
    const uploads = this.database.deleteFrom("uploads").where("campaign", "=", campaign);
    await uploads.where("began", "<", now.getTime() - GRACE).execute();
    const fresh = this.database.selectFrom("uploads").select("picture").where("campaign", "=", campaign);
    const settled = await this.tilesOf(campaign)
      .select("picture")
      .distinct()
      .where("picture", "not in", fresh)
      .execute();
    const shown = picturesOf(state);
    await this.remove(
      campaign,
      settled.flatMap(({ picture }) => (shown.has(picture) ? [] : picture)),
    );
  }

  private tilesOf(campaign: string) {
    return this.database.selectFrom("tiles").where("campaign", "=", campaign);
  }
}
