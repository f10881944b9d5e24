import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { Backups } from "../src/server/store/backups.ts";
import { migrations } from "../src/server/store/migrations.ts";
import { restore } from "../src/server/store/restore.ts";
import { openStore } from "../src/server/store/store.ts";
import { furnished, readings } from "./support/furnished.js";
import { bandit } from "../games/roa/testing.js";
import { databases, Seat, serve, temporaryFolder } from "./support/server.js";

/** An import promises each seat a new seed. */
const withoutPromises = (read) =>
  JSON.parse(JSON.stringify(read), (key, value) => (key === "commitment" || key === "moved" ? undefined : value));

const texts = (entries) => entries.map(({ text, title }) => text ?? title);

const rowsOf = async ({ database }, campaign) => {
  const tables = ["commits", "journal", "bookmarks", "jobs", "proofs", "tiles", "snapshots", "tokens"];
  const of = (table) => database.selectFrom(table).select("campaign").where("campaign", "=", campaign).execute();
  return (await Promise.all(tables.map(of))).flat().length;
};

for (const { name, skip, place } of databases) {
  const served = async (options) => serve({ dice: undefined, ...(await place()), ...options });

  describe.skipIf(skip)(name, () => {
    test("a campaign is the same after a restart", async () => {
      const server = await served();
      const { storyteller } = await furnished(server);
      const before = await readings(storyteller);
      await server.restart();
      expect(await readings(storyteller)).toStrictEqual(before);
      expect([before.Ada["/bookmark"].unread > 0, before.Ada["/dice"].proofs.length]).toStrictEqual([true, 2]);
    });

    test("search goes by beginnings, ignores accents and syntax, and keeps whispers", async () => {
      const { storyteller, ada } = await furnished(await served());
      const found = async (seat, search) => (await seat.journal(new URLSearchParams({ search }))).length;
      const searches = ["uber CREM", "'wall' & !(", "wall nothing", "whisper", "*"];
      expect(await Promise.all(searches.map((each) => found(ada, each)))).toStrictEqual([1, 1, 0, 0, 0]);
      expect(await found(storyteller, "whisper")).toBe(1);
    });

    test.runIf(name === "PostgreSQL")(
      "two servers lose none of each other's commands, and run a resent one once",
      async () => {
        const one = await served();
        const here = await one.found();
        const there = here.at(await serve({ data: one.data, databaseUrl: one.databaseUrl }));
        await here.send(bandit({ health: 100 }));
        const harm = { type: "roa.harm", character: (await there.character("Bandit")).id, damage: "1" };
        const ids = Array.from({ length: 20 }, () => randomUUID());
        await Promise.all(
          ids.flatMap((id, index) => (index % 2 ? [here, there] : [there]).map((seat) => seat.send({ id, ...harm }))),
        );
        expect([await here.health("Bandit"), await there.health("Bandit")]).toStrictEqual([80, 80]);
      },
    );

    test("a page of long posts ends early, and the next goes on from it", async () => {
      const storyteller = await (await served()).found();
      for (let post = 0; post < 90; post++) await storyteller.send({ type: "post", text: "-".repeat(50_000) });
      const { entries, before } = await storyteller.call("/journal?limit=200");
      expect([entries.length, (await storyteller.journal(`limit=200&before=${before}`)).length]).toStrictEqual([
        80, 10,
      ]);
    });

    test("a deadline ends its round", async () => {
      let hours = 0;
      const server = await served({ now: () => new Date(hours * 3_600_000) });
      const { storyteller } = await furnished(server);
      hours = 169;
      await server.runJobs();
      expect(texts(await storyteller.journal()).filter((text) => text === "The deadline has passed")).toHaveLength(1);
    });

    test("a campaign past its quota is refused, and can still be read", async () => {
      const storyteller = await (await served({ quota: 20_000 })).found();
      await storyteller.send({ type: "post", text: "word ".repeat(5000) });
      const { error } = await storyteller.attempt({ type: "post", text: "More" });
      expect([error.code, (await storyteller.journal()).length]).toStrictEqual(["limit", 1]);
    });

    test("the host sees sizes, archives a campaign, and deletes it to the last row", async () => {
      const server = await served();
      const [{ storyteller }, other] = [await furnished(server), await server.found()];
      const host = (path, body) => server.call(`/campaigns/${storyteller.campaign}${path}`, "host", body);
      await host("/status", { archived: true });
      const { campaigns } = await server.call("/campaigns", "host");
      const [small, large] = campaigns.toSorted((a, b) => a.bytes - b.bytes);
      expect([small.id, large.archived, large.bytes > 5000]).toStrictEqual([other.campaign, true, true]);
      expect((await storyteller.attempt({ type: "post", text: "Hello" })).error.code).toBe("archived");
      await host("/status", { archived: false });
      await storyteller.send({ type: "post", text: "Hello" });

      expect((await host("/deletion", { name: "Another" })).status).toBe(400);
      await host("/deletion", { name: "A campaign" });
      expect([(await storyteller.view()).status, (await other.view()).status]).toStrictEqual([401, 200]);
      expect(await rowsOf(server.store(), storyteller.campaign)).toBe(0);
    });

    test("a migration is backed up first and is whole or nothing, and an older version refuses the result", async () => {
      const server = await served();
      const { storyteller } = await furnished(server);
      const where = { data: server.data, databaseUrl: server.databaseUrl };
      const before = await readings(storyteller);
      await server.stop();
      const failing = () => ["delete from journal", "not a statement"];
      await expect(openStore(where, [...migrations, failing])).rejects.toThrow("syntax");
      const upgraded = await openStore(where, [...migrations, () => ["alter table jobs add column later text"]]);
      expect((await sql`select 1 from journal`.execute(upgraded.database)).rows.length).toBeGreaterThan(0);
      await upgraded.engine.close();
      await expect(openStore(where)).rejects.toThrow("saved by a newer version");
      const backups = await new Backups(where.data).list();
      expect(backups.map(({ occasion }) => occasion)).toStrictEqual(["before-upgrade", "before-upgrade"]);
      Object.assign(where, { data: temporaryFolder(), databaseUrl: undefined }, await place());
      await restore(where, backups[0].file);
      expect(await readings(storyteller.at(await serve(where)))).toStrictEqual(before);
    });

    for (const target of databases) {
      test.skipIf(target.skip)(`an archive and a backup each carry a campaign whole to ${target.name}`, async () => {
        const server = await served();
        const { storyteller } = await furnished(server);
        const before = await readings(storyteller);
        const other = await serve(await target.place());
        const archive = await storyteller.bytes("/archive");
        for (const copy of [await other.importArchive(archive), await other.importArchive(archive)]) {
          const seat = new Seat(other, copy.id, copy.token);
          expect(withoutPromises(await readings(seat))).toStrictEqual(withoutPromises(before));
          await seat.send({ type: "rewind", entry: (await seat.journal()).at(-1).id });
        }

        const where = { data: temporaryFolder(), ...(await target.place()) };
        await restore(where, await new Backups(server.data).make(server.store().engine, "by-hand"));
        const restored = storyteller.at(await serve(where));
        expect(await readings(restored)).toStrictEqual(before);
        await restored.send({ type: "post", text: "Onwards" });
        expect(texts(await restored.journal()).at(-1)).toBe("Onwards");
      });
    }
  });
}
