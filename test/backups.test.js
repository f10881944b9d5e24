import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { Backups } from "../src/server/store/backups.ts";
import { realms as run, spawnServer } from "./support/process.js";
import { capturedLog, Seat, serve, temporaryFolder } from "./support/server.js";

const realms = (data, ...args) => run(data, args);

const story = async (seat) => (await seat.journal()).map(({ text }) => text);

test("the restore in the manual brings back a ruined database, with its old links", async () => {
  const data = temporaryFolder();
  const first = await spawnServer(data);
  const storyteller = await first.found();
  await storyteller.send({ type: "post", text: "Kept" });
  expect(await realms(data, "backup")).toContain("Backed up to");
  await storyteller.send({ type: "post", text: "Too late" });
  expect(await realms(data, "restore", "1")).toContain("stop it first");
  expect(await story(storyteller)).toStrictEqual(["Kept", "Too late"]);
  await first.kill("SIGTERM");

  writeFileSync(join(data, "realms.db"), "Ruined. ".repeat(1000));
  expect(await realms(data, "serve", "--port", "0")).toContain("realms restore");
  expect(await realms(data, "restore")).toMatch(/^ {2}1 .* by hand/);
  expect(await realms(data, "restore", join(data, "realms.db"))).toContain("is damaged");
  expect(await realms(data, "restore", "1")).toContain("What was there before is kept");
  expect(await story(storyteller.at(await spawnServer(data)))).toStrictEqual(["Kept"]);
}, 120_000);

test("export and import work beside a running server", async () => {
  const server = await serve();
  await (await server.found()).send({ type: "post", text: "Twice told" });
  const file = join(temporaryFolder(), "one.zip");
  expect(await realms(server.data, "export", "a campaign", file)).toContain("Exported");
  const { id, token } = JSON.parse(await realms(server.data, "import", file, "--json"));
  expect(await story(new Seat(server, id, token))).toStrictEqual(["Twice told"]);
  expect(await realms(server.data, "export", "a campaign")).toContain("Two campaigns");
}, 60_000);

test("daily backups thin out to a week of days and eight weeks", async () => {
  const server = await serve();
  let hours = 0;
  const backups = new Backups(server.data, () => new Date(hours * 3_600_000));
  await backups.make(server.store().engine, "by-hand");
  for (; hours <= 69 * 24; hours += 12) await backups.rotate(server.store().engine);
  const days = (await backups.list()).map(({ made }) => made / 86_400_000);
  expect(days).toStrictEqual([69, 68, 67, 66, 65, 64, 63, 62, 55, 48, 41, 34, 27, 20, 0]);
});

test("a backup that is dated in the future pushes none out", async () => {
  const server = await serve();
  let day = 400;
  const backups = new Backups(server.data, () => new Date(day * 86_400_000));
  const rotate = () => backups.rotate(server.store().engine);
  await rotate();
  for (day = 1; day <= 6; day++) await rotate();
  for (day = 6.01; day < 6.1; day += 0.01) await rotate();
  expect((await backups.list()).map(({ made }) => made / 86_400_000)).toStrictEqual([400, 6, 5, 4, 3, 2, 1]);
});

test("a full disk and a lost file acknowledge nothing, say so, and pass by themselves", async () => {
  const server = await serve();
  const storyteller = await server.found();
  capturedLog();
  const post = (text) => storyteller.attempt({ type: "post", text: `${text} ${"and on ".repeat(5000)}` });
  const room = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(server.store().database);
  await room(1);
  expect(await post("Lost")).toMatchObject({
    status: 503,
    error: { message: expect.stringContaining("disk is full") },
  });
  // This one finds no room for its very first row.
  const note = { type: "write-note", title: "Lost", text: "and on ".repeat(5000) };
  expect((await storyteller.attempt(note)).error.message).toContain("disk is full");
  await room(1_000_000);
  expect((await post("One")).status).toBe(200);

  const [here, away] = ["realms.db", "elsewhere.db"].map((name) => join(server.data, name));
  renameSync(here, away);
  expect([(await post("Lost")).status, (await fetch(server.url("/healthz"))).status]).toStrictEqual([503, 503]);
  renameSync(away, here);
  await post("Two");
  expect((await story(storyteller)).map((text) => text.slice(0, 3))).toStrictEqual(["One", "Two"]);
});
