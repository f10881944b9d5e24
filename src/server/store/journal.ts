import { sql } from "kysely";
import type { Entry } from "../../campaign/entries.ts";
import { EVERYONE, STORYTELLER } from "../../campaign/journal.ts";
import type { JournalPage } from "../../campaign/protocol.ts";
import { refuse } from "../../kernel/refusal.ts";
import type { Database } from "./database.ts";

export const LONGEST_PAGE = 200;

function entryFrom({ entry, struck }: { entry: string; struck: number }): Entry {
  const read = JSON.parse(entry) as Entry;
  return struck ? { ...read, struck: true } : read;
}

/** Each word is quoted, so that nothing a user types is read as the index's own syntax. */
const wordsToMatch = (search: string): string =>
  search
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => `"${word.replaceAll('"', '""')}"*`)
    .join(" ");

interface Wanted {
  readonly limit: number;
  readonly before?: string;
  readonly search?: string;
  /** Only what changed this character. */
  readonly about?: string;
}

/** One campaign's story as one reader has it. Nothing here can return what that reader may not see. */
export class Journal {
  private readonly database: Database;
  private readonly campaign: string;
  private readonly reader: string;

  constructor(database: Database, campaign: string, reader: string) {
    this.database = database;
    this.campaign = campaign;
    this.reader = reader;
  }

  private get rows() {
    const { database, campaign, reader } = this;
    const own = sql<boolean>`exists (select 1 from journal own where own.id = journal.id and own.reader = ${reader})`;
    return database
      .selectFrom("journal")
      .where("campaign", "=", campaign)
      .where((is) => is.or([is("reader", "=", reader), is.and([is("reader", "=", EVERYONE), is.not(own)])]));
  }

  async page({ limit, before, search = "", about }: Wanted): Promise<JournalPage> {
    const size = Math.min(limit, LONGEST_PAGE);
    let query = this.rows.select(["entry", "struck"]).orderBy("version", "desc").orderBy("position", "desc");
    if (before !== undefined) {
      const { version, position } =
        (await this.find(before)) ?? refuse("not-found", "There is no such entry in the story.");
      query = query.where((is) => is(is.refTuple("version", "position"), "<", is.tuple(version, position)));
    }
    if (about !== undefined) query = query.where("about", "like", `%${about}%`);
    const words = wordsToMatch(search);
    if (words !== "") {
      query = query.where(
        "row",
        "in",
        sql<number>`(select rowid from journal_words where journal_words match ${words})`,
      );
    }
    const rows = await query.limit(size + 1).execute();
    const entries = rows.slice(0, size).reverse().map(entryFrom);
    return { entries, before: rows.length > size ? (entries[0]?.id ?? null) : null };
  }

  async find(id: string) {
    const columns = ["entry", "struck", "version", "position", "origin"] as const;
    const row = await this.rows.select(columns).where("id", "=", id).executeTakeFirst();
    return row && { ...row, entry: entryFrom(row) };
  }

  /** What one command added. */
  async writtenAt(version: number): Promise<Entry[]> {
    const rows = await this.rows.select("entry").where("version", "=", version).orderBy("position").execute();
    return rows.map(({ entry }) => entryFrom({ entry, struck: 0 }));
  }

  async after(version: number): Promise<Entry[]> {
    const query = this.rows.select(["entry", "struck"]).where("version", ">", version);
    return (await query.orderBy("version").orderBy("position").execute()).map(entryFrom);
  }

  /** The newest of what a rewind to this version would strike. */
  async standingAfter(version: number): Promise<Entry[]> {
    const rows = await this.rows
      .select(["entry", "struck"])
      .where("version", ">", version)
      .where((is) => is.and({ lasting: 0, struck: 0 }))
      .orderBy("version", "desc")
      .orderBy("position", "desc")
      .limit(LONGEST_PAGE)
      .execute();
    return rows.reverse().map(entryFrom);
  }
}

export const storytellersJournal = (database: Database, campaign: string) =>
  new Journal(database, campaign, STORYTELLER);

/** Every reading that a rewind to this version would strike. */
export const readingsAfter = (database: Database, campaign: string, version: number) =>
  database
    .selectFrom("journal")
    .select(["id", "reader"])
    .where("version", ">", version)
    .where((is) => is.and({ campaign, lasting: 0, struck: 0 }))
    .execute();
