import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { sql } from "kysely";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Backups } from "../src/server/store/backups.ts";
import { migrations } from "../src/server/store/migrations.ts";
import { restore } from "../src/server/store/restore.ts";
import { openStore } from "../src/server/store/store.ts";
import { openSqlite } from "../src/server/store/sqlite.ts";
import { realms, spawnServer } from "./support/process.js";
import { capturedLog, databases, serve, temporaryFolder } from "./support/server.js";

const story = async (seat) => (await seat.journal()).map(({ text }) => text);
const post = (seat, text) => seat.attempt({ type: "post", text });
const fileIn = (data) => join(data, "realms.db");
const [, postgres] = databases;

describe("the data folder", () => {
  test("is whole in its one file once the terminal is closed", async () => {
    const [data, elsewhere] = [temporaryFolder(), temporaryFolder()];
    const server = await spawnServer(data);
    const storyteller = await server.found();
    await post(storyteller, "Kept");
    await server.kill("SIGHUP");
    copyFileSync(fileIn(data), fileIn(elsewhere));
    expect(await story(storyteller.at(await serve({ data: elsewhere })))).toStrictEqual(["Kept"]);
  });

  test("restores with its log, as a crash leaves it", async () => {
    const [server, crashed, data] = [await serve(), temporaryFolder(), temporaryFolder()];
    const storyteller = await server.found();
    // A reader keeps what follows in the log.
    const reader = new DatabaseSync(fileIn(server.data));
    reader.exec("begin; select * from commits");
    await post(storyteller, "Kept");
    for (const part of ["", "-wal"]) copyFileSync(fileIn(server.data) + part, fileIn(crashed) + part);
    reader.close();
    await restore({ data }, fileIn(crashed));
    expect(await story(storyteller.at(await serve({ data })))).toStrictEqual(["Kept"]);
  });

  test("takes one server, and is cleared of what a killed one left", async () => {
    const data = temporaryFolder();
    const first = await spawnServer(data);
    await expect(serve({ data })).rejects.toThrow("A Realms server is already using");
    await first.kill();
    const left = ["importing-a1B2c3", "backups/a_daily.db.partial"].map((name) => join(data, name));
    const hostsOwn = ["importing-maps", "film.mp4.partial", "restoring.db.txt"].map((name) => join(data, name));
    for (const path of [...left, ...hostsOwn]) mkdirSync(path, { recursive: true });
    await serve({ data });
    expect([...left, ...hostsOwn].filter(existsSync)).toStrictEqual(hostsOwn);
  });

  test.runIf(process.platform === "linux")("is held open by nothing once the server has stopped", async () => {
    const server = await serve();
    await post(await server.found(), "Hello");
    const held = () =>
      readdirSync("/proc/self/fd")
        .map((each) => `/proc/self/fd/${each}`)
        .filter((each) => existsSync(each) && readlinkSync(each).startsWith(server.data));
    expect(held()).not.toStrictEqual([]);
    await server.stop();
    expect(held()).toStrictEqual([]);
  });
});

test("SQLite is past its log's reset fault, and syncs as a Mac needs", async () => {
  const { database } = (await serve()).store();
  const [{ version, fullfsync }] = (
    await sql`select sqlite_version() as version, fullfsync from pragma_fullfsync`.execute(database)
  ).rows;
  expect([version.localeCompare("3.51.3", "en", { numeric: true }) >= 0, fullfsync]).toStrictEqual([true, 1]);
});

test("a post that is deleted during a backup waits for nobody, and leaves the files afterwards", async () => {
  const server = await serve();
  const storyteller = await server.found();
  const { entries } = await post(storyteller, "Xyzzy");
  const reader = new DatabaseSync(fileIn(server.data));
  reader.exec("begin; select * from commits");
  // A wait for the reader would now outlast the test.
  await sql`pragma busy_timeout = 600000`.execute(server.store().database);
  await storyteller.send({ type: "delete-post", entry: entries[0].id });
  reader.close();
  const files = () => ["", "-wal"].map((part) => readFileSync(fileIn(server.data) + part, "latin1")).join();
  await vi.waitFor(() => expect(files()).not.toMatch(/xyzzy/i), 20_000);
});

describe("damage", () => {
  async function backedUp() {
    const server = await serve({ rescue: true });
    const storyteller = await server.found();
    for (let count = 0; count < 30; count++) await post(storyteller, `Line ${count} ${"and on ".repeat(900)}`);
    await new Backups(server.data).make(server.store().engine, "daily");
    capturedLog();
    return { server, storyteller, health: () => server.call("/backups", "host") };
  }

  function overwrite(file) {
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.fill(7, bytes.length / 2, bytes.length / 2 + 40_000));
  }

  /** The server reads that table before it listens. */
  async function overwriteKeys(file) {
    // On a thread that ends, because a prepared statement would hold the file until it is collected.
    const { database, close } = openSqlite(file);
    const query = sql`select rootpage, page_size from sqlite_master, pragma_page_size where name = 'secrets'`;
    const [{ rootpage, page_size: size }] = (await query.execute(database).finally(close)).rows;
    writeFileSync(file, readFileSync(file).fill(7, (rootpage - 1) * size, rootpage * size));
  }

  test.each([
    ["overwritten in the middle", overwrite],
    ["overwritten where its keys are", overwriteKeys],
    ["emptied", (file) => writeFileSync(file, "")],
  ])("to a database that is %s stops play, and the last sound backup brings it back", async (_, ruin) => {
    const { server, storyteller, health } = await backedUp();
    const [sound] = (await health()).backups;
    overwrite(await new Backups(server.data, () => new Date(Date.now() + 1000)).make(server.store().engine, "daily"));
    await server.restart(() => ruin(fileIn(server.data)));
    expect(await health()).toMatchObject({ damage: expect.any(String), sound });
    expect([(await post(storyteller, "Lost")).status, (await fetch(server.url("/healthz"))).status]).toStrictEqual([
      503, 503,
    ]);
    await server.call("/restoration", "host", { backup: sound.name });
    await vi.waitFor(async () => expect(await health()).toMatchObject({ damage: null, problem: null }), 20_000);
    expect(await story(storyteller)).toHaveLength(30);
  });

  test("that has emptied the database is refused where nobody is at the terminal", async () => {
    const { server } = await backedUp();
    await server.stop();
    writeFileSync(fileIn(server.data), "");
    expect(await realms(server.data, ["serve", "--port", "0"])).toMatch(/is empty, though .* `realms restore`/);
    expect(statSync(fileIn(server.data)).size).toBe(0);
  });

  test("to its keys ends a server that nobody watches, which would otherwise neither listen nor stop", async () => {
    const { server } = await backedUp();
    await server.stop();
    await overwriteKeys(fileIn(server.data));
    await expect(spawnServer(server.data)).rejects.toThrow("realms restore");
  });

  test("that a request runs into stops play there and then", async () => {
    const { server, storyteller, health } = await backedUp();
    await sql`pragma wal_checkpoint(truncate)`.execute(server.store().database);
    overwrite(fileIn(server.data));
    await sql`pragma shrink_memory`.execute(server.store().database);
    expect(await storyteller.call("/journal")).toMatchObject({ status: 503 });
    expect([(await health()).damage, (await post(storyteller, "Lost")).status]).toStrictEqual([
      expect.any(String),
      503,
    ]);
  });

  test("to the search index alone costs no play, and stops no upgrade", async () => {
    const { server, storyteller, health } = await backedUp();
    const spoilIndex = () => {
      const database = new DatabaseSync(fileIn(server.data), { defensive: false });
      database.exec("update journal_words_data set block = zeroblob(length(block)) where id > 10");
      database.close();
    };
    await server.restart(spoilIndex);
    expect([(await health()).damage, (await post(storyteller, "Xyzzy")).status]).toStrictEqual([null, 200]);
    expect(await storyteller.journal("search=line")).toHaveLength(30);
    await server.stop();
    spoilIndex();
    const upgraded = await openStore({ data: server.data }, [...migrations, () => ["create table later (id text)"]]);
    await upgraded.engine.close();
    expect((await new Backups(server.data).lastSound()).occasion).toBe("before-upgrade");
  });

  test.each(["12345678", "Elsewhen"])("to a snapshot, by %s, changes nothing", async (bytes) => {
    const server = await serve();
    const storyteller = await server.found();
    for (let roll = 0; roll < 200; roll++) await storyteller.send({ type: "roll", notation: "1d6" });
    const before = await storyteller.view();
    const spoilt = bytes === "Elsewhen" ? "campaign" : '"scenes"';
    const spoiling = sql`update snapshots set state = replace(state, ${spoilt}, ${bytes})`;
    expect((await spoiling.execute(server.store().database)).numAffectedRows).toBe(1n);
    await server.restart();
    expect(await storyteller.view()).toStrictEqual(before);
  });
});

test.for(databases)("a NUL in an id is the sender's fault on $name", async ({ skip, place }, context) => {
  context.skip(skip);
  const server = await serve(await place());
  const storyteller = await server.found();
  const answers = await Promise.all([
    server.call("/campaigns/a%00b/view", storyteller.token),
    server.call("/join", undefined, { invite: "a\0b", name: "Ada" }),
    storyteller.call("/journal/a%00b"),
    storyteller.attempt({ type: "rewind", entry: "a\0b" }),
  ]);
  expect(answers.map(({ status }) => Math.floor(status / 100))).toStrictEqual([4, 4, 4, 4]);
});

describe.skipIf(postgres.skip)("PostgreSQL", () => {
  test("plays on at other tables while a transaction is stuck, and tells its own to try again", async () => {
    const where = await postgres.place();
    const server = await serve(where);
    const [held, other] = [await server.found(), await server.found()];
    const stuck = new pg.Client(where.databaseUrl);
    await stuck.connect();
    onTestFinished(() => stuck.end());
    await stuck.query("begin");
    await stuck.query("insert into commits values ($1, 2, '', '', '', 1, '[]', 0)", [held.campaign]);
    capturedLog();
    const answers = await Promise.all([post(held, "Waits"), post(other, "Goes on")]);
    expect(answers.map(({ status }) => status)).toStrictEqual([503, 200]);
    await stuck.query("rollback");
    expect((await post(held, "Again")).status).toBe(200);
  });

  test("ends the transaction of a process that has stopped in it", async () => {
    const { database } = (await serve(await postgres.place())).store();
    const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(database);
    expect(Object.values(rows[0])).toStrictEqual(["5s"]);
  });

  test("is not passed over for a stale SQLite file by a command that lacks DATABASE_URL", async () => {
    const { data, stop } = await serve();
    await stop();
    await serve({ data, ...(await postgres.place()) });
    expect(await realms(data, ["backup"], { DATABASE_URL: undefined })).toContain("keeps its campaigns in PostgreSQL");
  });
});
