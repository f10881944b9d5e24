import { DatabaseSync } from "@photostructure/sqlite";
import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { bandit, knight } from "../games/roa/testing.js";
import { serve } from "./support/server.js";

function inDatabase(server, use) {
  const database = new DatabaseSync(join(server.data, "realms.db"));
  try {
    return use(database);
  } finally {
    database.close();
  }
}

const commits = (server) => inDatabase(server, (database) => database.prepare("select events from commits").all());

describe("acknowledged means on disk", () => {
  test("explored ground outlasts a change of scene and a restart", async () => {
    const server = await serve();
    const storyteller = await server.found("freeform");
    const ada = await storyteller.join("Ada");
    await ada.send({ type: "freeform.create-character", name: "Ada" });
    const { id: character } = await ada.character("Ada");
    await storyteller.send({ type: "open-scene", name: "Hall" });
    await storyteller.send({
      type: "set-map",
      width: 12,
      height: 4,
      walls: [
        [4, 0, 4, 4],
        [8, 0, 8, 4],
      ],
    });
    const groundAt = async (x) => {
      await storyteller.send({ type: "move-token", character, to: { x, y: 1 } });
      return (await ada.view()).map.fog.known;
    };
    const [firstRoom, bothRooms] = [await groundAt(1), await groundAt(6)];
    expect(bothRooms).not.toStrictEqual(firstRoom);
    for (const name of ["Yard", "Hall"]) await storyteller.send({ type: "open-scene", name });
    await server.restart();
    expect(await groundAt(6)).toStrictEqual(bothRooms);
  });

  test("a resent command gives its first result and rolls nothing, also at once and after a restart", async () => {
    const server = await serve();
    const storyteller = await server.found();
    const roll = { id: randomUUID(), type: "roll", notation: "1d20" };
    server.faces.push(17, 3);
    const [first, second] = await Promise.all([storyteller.attempt(roll), storyteller.attempt(roll)]);
    await server.restart();
    expect([second, await storyteller.attempt(roll)]).toStrictEqual([first, first]);
    expect([first.entries[0].rolls[0].total, server.faces, (await storyteller.journal()).length]).toStrictEqual([
      17,
      [3],
      1,
    ]);
  });

  test("another seat's use of the same id is its own command", async () => {
    const storyteller = await (await serve()).found();
    const id = randomUUID();
    await storyteller.send({ id, type: "post", text: "A secret", audience: "storyteller" });
    expect(await (await storyteller.join("Ada")).send({ id, type: "post", text: "Hello" })).toMatchObject([
      { text: "Hello" },
    ]);
  });

  test("a command refused halfway appends nothing", async () => {
    const server = await serve();
    const storyteller = await server.found();
    const before = commits(server);
    expect((await storyteller.attempt({ type: "post", text: "[[1d6]] and [[1d]]" })).status).toBe(400);
    expect(commits(server)).toStrictEqual(before);
  });

  test("a write that fails is neither acknowledged, published nor remembered", async () => {
    const server = await serve();
    const storyteller = await server.found();
    const socket = await storyteller.watch();
    const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    inDatabase(server, (database) =>
      database.exec("create trigger full before insert on journal begin select raise(abort, 'disk full'); end"),
    );
    const { status } = await storyteller.attempt(knight());
    inDatabase(server, (database) => database.exec("drop trigger full"));
    expect([status, String(log.mock.calls)]).toStrictEqual([500, expect.stringContaining("disk full")]);
    log.mockRestore();
    expect([
      (await socket.heard()).length,
      (await storyteller.view()).characters,
      commits(server).length,
    ]).toStrictEqual([1, {}, 1]);
  });
});

test("a long campaign with rewinds opens the same from its snapshots as without them", async () => {
  const server = await serve();
  const storyteller = await server.found();
  await storyteller.send(bandit({ health: 1000 }));
  const harm = { type: "roa.harm", character: (await storyteller.character("Bandit")).id, damage: "1" };
  for (let blow = 1; blow <= 230; blow++) {
    const [card] = await storyteller.send(harm);
    if (blow % 5 === 0) await storyteller.send({ type: "rewind", entry: card.id });
  }
  const view = await storyteller.view();
  expect(await storyteller.health("Bandit")).toBe(1000 - 184);
  await server.restart();
  expect(await storyteller.view()).toStrictEqual(view);
  await server.restart(() =>
    inDatabase(server, (database) => expect(database.prepare("delete from snapshots").run().changes).toBe(1)),
  );
  expect(await storyteller.view()).toStrictEqual(view);
});

test("no token is on disk, and no post is in the log", async () => {
  const server = await serve();
  const storyteller = await server.found();
  await storyteller.send({ type: "post", text: "Words to take back" });
  const disk = readdirSync(server.data)
    .map((file) => readFileSync(join(server.data, file), "latin1"))
    .join();
  expect([disk.includes("Words to take back"), disk.includes(storyteller.token)]).toStrictEqual([true, false]);
  expect(JSON.stringify(commits(server))).not.toContain("Words to take back");
});
