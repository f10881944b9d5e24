import { sql } from "kysely";
import { type Bookmark, type JournalPage, MOST_UNREAD } from "../../campaign/protocol.ts";
import { EVERYONE, STORYTELLER } from "../../campaign/story/journal.ts";
import type { Entry } from "../../kit/entries.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Database, Engine } from "./database.ts";
import { searchFor } from "./words.ts";

export const LONGEST_PAGE = 200;
/** A page ends early once it has this much, because other tables wait while it is read. */
const PAGE_BYTES = 4_000_000;

function entryFrom({ entry, struck }: { entry: string; struck: number }): Entry {
  const read = JSON.parse(entry) as Entry;
  return struck ? { ...read, struck: true } : read;
}

interface Found {
  readonly row: number;
  /** Missing if it is long. */
  readonly entry: string | null;
  readonly struck: number;
}

interface Wanted {
  readonly limit: number;
  readonly before?: string;
  readonly after?: string;
  readonly search?: string;
  readonly character?: string;
  readonly kind?: string;
  readonly scene?: string;
  /** Only what changed this character. */
  readonly about?: string;
}

/** One campaign's story as one reader has it. Nothing here can return what that reader may not see. */
export class Journal {
  private readonly engine: Engine;
  private readonly database: Database;
  private readonly campaign: string;
  private readonly reader: string;

  constructor(engine: Engine, campaign: string, reader: string) {
    this.engine = engine;
    this.database = engine.database;
    this.campaign = campaign;
    this.reader = reader;
  }

  /** The reader's own reading of an entry, or everyone's where there is none. */
  private get readable() {
    const own = sql`select 1 from journal own where own.id = journal.id and own.campaign = journal.campaign and own.reader = ${this.reader}`;
    return sql<boolean>`(reader = ${this.reader} or (reader = ${EVERYONE} and not exists (${own})))`;
  }

  private get rows() {
    return this.database.selectFrom("journal").where("campaign", "=", this.campaign).where(this.readable);
  }

  async page(wanted: Wanted): Promise<JournalPage> {
    const { limit, before, after } = wanted;
    const size = Math.min(limit, LONGEST_PAGE);
    const rowOf = async (id?: string) => (id === undefined ? id : (await this.called(id)).row);
    const [from, to] = [after === "start" ? 0 : await rowOf(after), await rowOf(before)];
    const rows = await this.between(from, to, { ...wanted, limit: size + 1 });
    const entries = await this.entriesOf(rows.slice(0, size));
    const last = rows.length > entries.length ? (entries.at(-1)?.id ?? null) : null;
    return after === undefined
      ? { entries: entries.reverse(), before: last }
      : { entries, before: entries[0]?.id ?? null, after: last };
  }

  /** The whole story, or what came after a version, oldest first. */
  async *pages(since = 0): AsyncGenerator<Entry[]> {
    const later = this.database
      .selectFrom("journal")
      .where("campaign", "=", this.campaign)
      .where("version", ">", since);
    const first = await later.select("row").orderBy("version").orderBy("row").limit(1).executeTakeFirst();
    for (let from = first && first.row - 1; from !== undefined;) {
      const rows = await this.between(from, undefined, { limit: LONGEST_PAGE });
      const entries = await this.entriesOf(rows);
      yield entries;
      from = rows[entries.length - 1]?.row;
    }
  }

  /** Long entries are fetched one by one, and only as many as a page has room for. */
  private async entriesOf(rows: readonly Found[]): Promise<Entry[]> {
    const entries: Entry[] = [];
    let bytes = 0;
    for (const { row, entry, struck } of rows) {
      const whole = () => this.rows.select("entry").where("row", "=", row).executeTakeFirstOrThrow();
      const text = entry ?? (await whole()).entry;
      entries.push(entryFrom({ entry: text, struck }));
      if ((bytes += text.length) > PAGE_BYTES) break;
    }
    return entries;
  }

  /** Rows are numbered in the story's order. From a start it reads onwards, and otherwise back from the end. */
  private between(from: number | undefined, to: number | undefined, wanted: Wanted) {
    const { kind, scene, about, limit, search = "", character = "" } = wanted;
    const sought = searchFor(search, character);
    const found = sought && this.engine.matching(sought);
    if (!found && (search + character).trim() !== "") return Promise.resolve([]);
    const [source, row] = [found?.source ?? sql`journal`, sql.ref<number>(found?.row ?? "journal.row")];
    const conditions = [
      sql`campaign = ${this.campaign} and ${this.readable}`,
      found?.condition ?? false,
      ...(sought?.rows ?? []).map((words) => sql`' ' || journal.words || ' ' like ${`%${words}%`}`),
      from !== undefined && sql`${row} > ${sql.lit(from)}`,
      to !== undefined && sql`${row} < ${sql.lit(to)}`,
      kind !== undefined && sql`kind = ${kind}`,
      scene !== undefined && sql`scene = ${scene}`,
      about !== undefined && sql`about like ${`%${about}%`}`,
    ].filter((condition) => condition !== false);
    return sql<Found>`
      select journal.row, case when octet_length(entry) <= ${sql.lit(PAGE_BYTES / LONGEST_PAGE)} then entry end as entry, struck
      from ${source} where ${sql.join(conditions, sql` and `)}
      order by ${row} ${sql.raw(from === undefined ? "desc" : "asc")} limit ${limit}`
      .execute(this.database)
      .then(({ rows }) => rows);
  }

  async find(id: string) {
    const row = await this.rows.select(["entry", "struck", "row", "origin"]).where("id", "=", id).executeTakeFirst();
    return row && { ...row, entry: entryFrom(row) };
  }

  async called(id: string) {
    return (await this.find(id)) ?? refuse("not-found", "There is no such entry in the story.");
  }

  async bookmarkOf(seat: string): Promise<Bookmark> {
    const { database, campaign } = this;
    const own = database.selectFrom("bookmarks").select(["row", "entry"]);
    const mark = await own.where((is) => is.and({ campaign, seat })).executeTakeFirst();
    if (!mark) return { entry: null, unread: 0 };
    const unread = await this.rows.select("row").where("row", ">", mark.row).limit(MOST_UNREAD).execute();
    // A seat that has changed its role may no longer read the entry that it marked.
    return { entry: (await this.find(mark.entry)) ? mark.entry : null, unread: unread.length };
  }

  async mark(seat: string, entry: string): Promise<void> {
    const { row } = await this.called(entry);
    await this.database
      .insertInto("bookmarks")
      .values({ campaign: this.campaign, seat, row, entry })
      .onConflict((conflict) =>
        conflict.columns(["campaign", "seat"]).doUpdateSet({ row, entry }).where("bookmarks.row", "<", row),
      )
      .execute();
  }

  /** What one command added. */
  async writtenAt(version: number): Promise<Entry[]> {
    const rows = await this.rows.select("entry").where("version", "=", version).orderBy("position").execute();
    return rows.map(({ entry }) => entryFrom({ entry, struck: 0 }));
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

export const storytellersJournal = (engine: Engine, campaign: string) => new Journal(engine, campaign, STORYTELLER);

/** Every reading that a rewind to this version would strike. */
export const readingsAfter = (database: Database, campaign: string, version: number) =>
  database
    .selectFrom("journal")
    .select(["id", "reader"])
    .where("version", ">", version)
    .where((is) => is.and({ campaign, lasting: 0, struck: 0 }))
    .execute();

/** Who reads an entry. */
export const readersOf = (database: Database, campaign: string, id: string) =>
  database
    .selectFrom("journal")
    .select(["id", "reader"])
    .where((is) => is.and({ campaign, id }))
    .execute();
