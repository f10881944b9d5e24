import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { planOf } from "../src/documents/adventures/drawing.ts";
import { boundsOf } from "../src/kit/maps/board.ts";
import { barrierOf } from "../src/kit/maps/crossing.ts";
import { patchAround } from "../src/kit/maps/patches.ts";
import { eyeIn } from "../src/kit/maps/plan.ts";
import { roomAround } from "../src/kit/maps/ways.ts";
import { catalog, rulesFor } from "../src/kit/testing/catalog.js";
import { playThrough, summaryOf, tableFor } from "../src/storyteller/simulate.ts";
import { read, WELL } from "./support/adventure.js";
import { Seat, serve, temporaryFolder } from "./support/server.js";
import { playUnruly } from "./support/unruly-table.js";

test.each(catalog.adventureNames)("automatic players win and lose %s, and are never stuck", (name) => {
  const adventure = catalog.adventure(name);
  const rules = rulesFor(adventure.cover.game, adventure.cover.magic);
  const table = tableFor(rules, adventure);
  const runs = Array.from({ length: 20 }, (_, run) => playThrough(rules, table, `test/${run}`));
  const { won, lost, whyStuck } = summaryOf(adventure, runs);
  expect([won > 0, lost > 0, whyStuck]).toStrictEqual([true, true, {}]);
});

test.each([
  ["first", []],
  ["points", []],
  ["anaams", ["The Bridge", "The Rickyard", "The Village Green"]],
])("on the map of %s, coming to one place shows no other, but for open country", (name, open) => {
  const { maps, places } = catalog.adventure(name);
  const { doors, ...plan } = planOf(maps[0]);
  const rooms = plan.rooms.map((room) => (room.outline ? patchAround(room.outline) : room));
  const walls = barrierOf(boundsOf({ plan: { ...plan, rooms }, doors: { ...doors } }));
  const keyed = places.filter(({ at }) => at);
  const showing = keyed.filter(({ at }) => {
    const room = roomAround(plan, eyeIn(at), walls);
    return keyed.some((other) => other.at !== at && room.knows(eyeIn(other.at)));
  });
  expect(showing.map(({ name }) => name)).toStrictEqual(open);
});

test.each(catalog.adventureNames)(
  "the computer brings %s to an ending, whatever the players get up to",
  (name) => {
    const adventure = catalog.adventure(name);
    const rules = rulesFor(adventure.cover.game, adventure.cover.magic);
    const table = tableFor(rules, adventure);
    expect([1, 2, 3, 4].flatMap((run) => playUnruly(rules, table, `unruly/${run}`) ?? [])).toStrictEqual([]);
  },
  120_000,
);

const files = { "well.yaml": WELL.replace("Nettles.", "text/yard.md"), "text/yard.md": "Nettles." };
const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [`Well/${name}`, strToU8(text)])));

test("the command checks and plays an adventure's folder or zip", () => {
  const realms = (...args) => spawnSync(process.execPath, ["dist/cli/main.js", ...args], { encoding: "utf8" });
  const [folder, zipped] = [temporaryFolder(), join(temporaryFolder(), "well.zip")];
  mkdirSync(join(folder, "text"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  writeFileSync(zipped, zip);
  expect(realms("check", folder, zipped).stdout.match(/no faults/g)).toHaveLength(2);
  const { runs, won, lost, stuck } = JSON.parse(
    realms("simulate", "--adventure", zipped, "--runs", "5", "--json").stdout,
  );
  expect([runs, won + lost, stuck]).toStrictEqual([5, 5, 0]);
  writeFileSync(join(folder, "well.yaml"), WELL.replace("to: Lane", "to: Lame"));
  expect(realms("check", folder)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/well\.yaml:\d+:\d+: .*“Lane”/),
  });
}, 60_000);

describe("on a server", () => {
  async function playing(text = WELL) {
    const server = await serve();
    const storyteller = await server.found();
    const ada = await storyteller.join("Ada");
    await storyteller.send({ type: "set-adventure", adventure: read(text).adventure });
    await storyteller.send({ type: "begin-adventure" });
    await storyteller.send({ type: "seat-computer", seated: true });
    const play = async () => (await ada.view()).adventure.play;
    const choose = (option) => ada.send({ type: "choose-option", option });
    await choose("usual-party");
    await expect.poll(async () => (await play()).options.map(({ id }) => id)).toContain("begin");
    return { server, storyteller, ada, play, choose };
  }

  test("the computer keeps its place across a restart, and a rewind pauses it", async () => {
    const { server, storyteller, ada, play, choose } = await playing();
    await choose("begin");
    await server.restart();
    await expect.poll(async () => (await ada.journal()).at(-1).text).toBe("Nettles.");
    const heading = (await ada.journal()).find(({ title }) => title === "Yard");
    await storyteller.send({ type: "rewind", entry: heading.id });
    await server.runJobs();
    expect(await play()).toMatchObject({ computer: false });
    expect((await play()).place).toBeUndefined();
  });

  test("a command of its own that is refused pauses it, and tells only the Storyteller why", async () => {
    const { storyteller, ada, play, choose } = await playing(WELL.replace("safe: true", "arrive: { go: Yard }"));
    await choose("begin");
    await expect.poll(async () => (await play()).computer).toBe(false);
    expect((await storyteller.journal()).at(-1).title).toContain("goes round in circles");
    expect((await ada.journal()).at(-1).title).toBe("The computer leaves the Storyteller’s seat");
  });

  test("a zip reads as its files do", async () => {
    const storyteller = await (await serve()).found();
    const body = { files: [{ name: "Well.ZIP", base64: Buffer.from(zip).toString("base64") }] };
    expect(await storyteller.call("/adventure/reading", body)).toEqual({ status: 200, ...read(WELL) });
  });

  test("Play now seats a player, who cannot read the booklet", async () => {
    const server = await serve();
    const { id, token, playerToken } = await server.call("/adventures/first/campaigns", "host", { player: "Ada" });
    const [storyteller, ada] = [token, playerToken].map((each) => new Seat(server, id, each));
    expect((await ada.view()).adventure.play.computer).toBe(true);
    expect([(await ada.call("/adventure")).status, (await storyteller.call("/adventure")).flaws]).toStrictEqual([
      403,
      [],
    ]);
  });
});
