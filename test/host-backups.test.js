import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test, vi } from "vitest";
import { capturedLog, databases, serve, temporaryFolder } from "./support/server.js";

const DAY = 24 * 3_600_000;
const story = async (seat) => (await seat.journal()).map(({ text }) => text);
const copiesIn = (folder) => readdirSync(join(folder, "Realms backups")).sort();

async function hosted(options = {}) {
  const server = await serve(options);
  const key = "hostKey" in options ? server.hostKey() : "host";
  const call = (path, body) => server.call(path, key, body);
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/vnd.sqlite3" };
  return Object.assign(server, {
    facts: () => call("/backups"),
    backUp: () => call("/backups", {}),
    copyTo: (folder) => call("/backups/second-folder", { folder }),
    download: (name) => fetch(server.url(`/api/v1/backups/${name}`), { headers }),
    upload: async (body) =>
      (await fetch(server.url("/api/v1/backups/upload"), { method: "POST", headers, body })).json(),
    async restore(backup) {
      const { run } = await call("/backups");
      expect((await call("/restoration", { backup })).status).toBe(200);
      return vi.waitUntil(
        () =>
          call("/backups").then(
            (facts) => facts.run && facts.run !== run && facts,
            () => false,
          ),
        20_000,
      );
    },
  });
}

async function downloaded() {
  const server = await hosted();
  const storyteller = await server.found();
  await storyteller.send({ type: "post", text: "Kept" });
  const { last } = await server.backUp();
  return { storyteller, bytes: Buffer.from(await (await server.download(last.name)).arrayBuffer()) };
}

describe.for(databases)("on $name", ({ skip, place }) => {
  test.skipIf(skip)("a restore keeps what was there, and so can be taken back", async () => {
    const server = await hosted(await place());
    const storyteller = await server.found();
    await storyteller.send({ type: "post", text: "Before" });
    const { last, sound } = await server.backUp();
    expect([last.occasion, sound]).toStrictEqual(["by-hand", last]);
    await storyteller.send({ type: "post", text: "After" });
    const facts = await server.restore(last.name);
    expect([facts.problem, facts.last, await story(storyteller)]).toStrictEqual([null, last, ["Before"]]);
    await server.restore(facts.backups.find(({ occasion }) => occasion === "before-restore").name);
    expect(await story(storyteller)).toStrictEqual(["Before", "After"]);
  });

  test.skipIf(skip)("another computer's download restores, and the host's key goes on working", async () => {
    const { storyteller, bytes } = await downloaded();
    const server = await hosted({ ...(await place()), hostKey: undefined });
    const facts = await server.restore((await server.upload(bytes)).backup);
    expect([facts.problem, facts.last, await story(storyteller.at(server))]).toStrictEqual([null, null, ["Kept"]]);
  });
});

test("a file brings back a database that cannot be opened", async () => {
  const [{ storyteller, bytes }, data] = [await downloaded(), temporaryFolder()];
  writeFileSync(join(data, "realms.db"), "Not a database. ".repeat(500));
  capturedLog();
  const server = await hosted({ data, rescue: true });
  expect(await server.facts()).toMatchObject({ damage: expect.any(String), sound: null });
  expect((await server.backUp()).status).toBe(503);
  expect((await server.restore((await server.upload(bytes)).backup)).damage).toBeNull();
  expect(await story(storyteller.at(server))).toStrictEqual(["Kept"]);
});

test("a file that is no whole backup is refused, and leaves nothing", async () => {
  const [{ storyteller, bytes }, server] = [await downloaded(), await hosted()];
  const other = join(temporaryFolder(), "other.db");
  const database = new DatabaseSync(other);
  database.exec("create table recipes (name text)");
  database.close();
  const files = [
    "",
    "Words",
    bytes.subarray(0, bytes.length / 2),
    await storyteller.bytes("/archive"),
    readFileSync(other),
  ];
  for (const file of files) expect((await server.upload(file)).error.message).toMatch(/damaged, or is no backup/);
  expect((await server.facts()).backups).toStrictEqual([]);
  expect(readdirSync(server.data).filter((name) => name.startsWith("importing"))).toStrictEqual([]);
});

test("a backup that has gone bad is told of, and is not handed out", async () => {
  const server = await hosted();
  const [{ last: older }, { last, folder }] = [await server.backUp(), await server.backUp()];
  writeFileSync(join(folder, last.name), "Spoilt. ".repeat(500));
  expect(await server.facts()).toMatchObject({ last: { name: last.name }, sound: older });
  const names = [last.name, "..%2Fhost-key", older.name];
  expect((await Promise.all(names.map(server.download))).map(({ status }) => status)).toStrictEqual([400, 404, 200]);
});

describe("a second folder", () => {
  test("is copied to at once and with each backup, through a restart and a restore, until it is given up", async () => {
    const [server, folder] = [await hosted(), temporaryFolder()];
    const { last, second } = await server.copyTo(` "${folder}/" `);
    expect([second, copiesIn(folder)]).toStrictEqual([{ folder, copied: last.made, problem: null }, [last.name]]);
    await server.restart();
    await server.restore(last.name);
    const { last: next, folder: own } = await server.backUp();
    expect(readFileSync(join(folder, "Realms backups", next.name)).equals(readFileSync(join(own, next.name)))).toBe(
      true,
    );
    await server.copyTo(null);
    await server.restart();
    expect([(await server.backUp()).second, copiesIn(folder)]).toStrictEqual([null, [last.name, next.name]]);
  });

  test("is checked, and a bad one leaves the old choice", async () => {
    const [server, folder, blocked] = [await hosted(), temporaryFolder(), temporaryFolder()];
    await server.copyTo(folder);
    writeFileSync(join(blocked, "Realms backups"), "");
    for (const [typed, words] of [
      ["", "whole path"],
      ["copies", "whole path"],
      [join(folder, "missing"), "There is no folder"],
      [join(blocked, "Realms backups"), "is a file"],
      [join(server.data, "backups"), "Choose a folder elsewhere"],
      [blocked, "could not be copied"],
    ])
      expect((await server.copyTo(typed)).error.message).toContain(words);
    expect((await server.facts()).second).toMatchObject({ folder, problem: null });
  });

  test("that is unplugged is told of, fails no backup, and catches up", async () => {
    const [server, disk] = [await hosted(), join(temporaryFolder(), "disk")];
    mkdirSync(disk);
    await server.copyTo(disk);
    renameSync(disk, `${disk}-away`);
    const { last, problem, second } = await server.backUp();
    expect([problem, second.problem, existsSync(disk)]).toStrictEqual([null, expect.stringMatching(/plugged/), false]);
    renameSync(`${disk}-away`, disk);
    await server.health().backUp();
    const facts = await server.facts();
    expect(facts.second).toMatchObject({ problem: null, copied: facts.last.made });
    expect(facts.last.made > last.made).toBe(true);
  });

  test("thins its daily copies, and keeps whatever else it holds", async () => {
    let now = Date.parse("2030-01-03T12:00Z");
    const [server, folder] = [await hosted({ now: () => new Date(now) }), temporaryFolder()];
    await server.copyTo(folder);
    writeFileSync(join(folder, "Realms backups", "mine.db"), "");
    for (let day = 0; day < 9; day++, now += DAY) await server.health().backUp();
    const { backups } = await server.facts();
    expect(backups.filter(({ occasion }) => occasion === "daily")).toHaveLength(7);
    expect(copiesIn(folder)).toStrictEqual([...backups.map(({ name }) => name).sort(), "mine.db"]);
  });
});
