import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { games, magics, rulesFor } from "../src/kit/testing/catalog.js";
import { kindsIn } from "../src/web/library/shape.ts";
import { typedFrom, valueFrom } from "../src/web/library/typing.ts";
import { Seat, serve } from "./support/server.js";

const realms = (args, input) => spawnSync(process.execPath, ["dist/cli/main.js", ...args], { input, encoding: "utf8" });

test("check passes the shipped packs, and works out their games", () => {
  const { status, stdout } = realms(["check", ...["anaams", "points", "roa"].map((game) => `games/${game}/content`)]);
  expect(stdout.match(/for \w+, and no faults/g)).toStrictEqual(
    ["anaams", "points", "roa"].map((game) => `for ${game}, and no faults`),
  );
  expect(status).toBe(0);
}, 20_000);

test("check fails on a fault, and gives it as JSON", () => {
  const { status, stdout, stderr } = realms(["check", "-", "--game", "freeform", "--json"], "gear:\n  - nmae: Rope");
  expect([status, stderr]).toStrictEqual([1, "The check found 1 fault.\n"]);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    faults: [{ file: "-", line: 2, column: 5, code: "unknown-field", fix: "Did you mean “name”?" }],
  });
});

test("the command and the route give one schema", async () => {
  const server = await serve();
  const { status, ...schema } = await server.call("/games/points/schema");
  expect([status, schema]).toStrictEqual([200, JSON.parse(realms(["schema", "points"]).stdout)]);
  expect(schema.properties.races.items).toMatchObject({ required: ["name"], additionalProperties: false });
  expect(schema.properties.schools.items.properties.hidden.type).toBe("boolean");
  expect((await server.call("/games/chess/schema")).error.code).toBe("unknown-game");
}, 20_000);

test("a pack's entries are saved all or none, by the Storyteller alone, past the usual size of a request", async () => {
  const server = await serve();
  const storyteller = await server.found("freeform");
  const player = await storyteller.join("Ann");
  const load = (seat, entries) => seat.call("/library", { id: randomUUID(), entries });
  const gear = (name, fields, shared) => ({ kind: "gear", entry: { name, ...fields }, shared });
  const many = Array.from({ length: 4999 }, (_, index) => gear(`Thing ${index}`, { text: "x".repeat(300) }, false));

  expect((await load(player, [gear("Rope")])).status).toBe(403);
  expect((await load(storyteller, [gear("Rope"), gear("Pole", { size: 10 })])).error.message).toMatch(/entry 2.*size/);
  expect((await load(storyteller, [gear("Rope"), gear("rope")])).error.code).toBe("taken");
  expect((await load(storyteller, "x".repeat(20e6))).error.message).toMatch(/at most 20 MB/);
  expect((await storyteller.call("/library")).gear).toStrictEqual([]);

  expect((await load(storyteller, [gear("Rope"), ...many])).status).toBe(200);
  expect((await load(storyteller, [gear("Pole")])).error.code).toBe("limit");
  expect((await load(storyteller, [gear("Rope", { price: "2 silver" })])).status).toBe(200);
  await server.restart();
  expect((await storyteller.call("/library")).gear).toHaveLength(5000);
  expect((await player.call("/library")).gear).toStrictEqual([{ name: "Rope", price: 20, text: "" }]);
}, 30_000);

test("entries that would take too long to check are refused", async () => {
  const storyteller = await (await serve()).found();
  const weapon = { skill: "Dagger", damage: "10000d6" };
  const entries = Array.from({ length: 2000 }, (_, index) => ({ kind: "gear", entry: { name: `A${index}`, weapon } }));
  expect((await storyteller.attempt({ type: "save-entries", entries })).error.message).toMatch(/1,000,000 dice/);
}, 20_000);

test.each(games)("the editor adds and edits every kind of $name and of Anaams", async (game) => {
  const server = await serve();
  const { id, token } = await server.call("/campaigns", "host", { name: "A", game: game.id, magic: "anaams" });
  const storyteller = new Seat(server, id, token);
  const { content, lore } = rulesFor(game.id, "anaams");
  const kinds = [game, ...magics].flatMap(({ packs }) => kindsIn(packs.schema, content));
  expect(kinds.map(({ key }) => key)).toStrictEqual(Object.keys(content));
  for (const { key: kind, shape } of kinds) {
    const model = content[kind][0] ?? lore()[kind]?.[0];
    const written = (name) => valueFrom(shape, { ...typedFrom(shape, model), name }, kind);
    await storyteller.send({ type: "save-entry", kind, entry: written("First") });
    const own = (await storyteller.ownEntries()).find((each) => each.kind === kind);
    await storyteller.send({ type: "save-entry", kind, entry: written("Second"), replaces: own.id });
    const added = (await storyteller.call("/library"))[kind].slice(content[kind].length);
    expect(added).toEqual([{ ...(model ?? { price: 0, text: "" }), name: "Second" }]);
  }
});
