import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { recordOf } from "../src/campaign/rolls/dice-record.ts";
import { hashOf } from "../src/dice/proof.ts";
import { rulesFor } from "../src/kit/testing/catalog.js";
import { promiseNewSeeds } from "../src/server/archive/new-seeds.ts";
import { History } from "../src/server/live/history.ts";
import { Ledger } from "../src/web/dice/ledger.ts";
import { Seat, serve, temporaryFolder } from "./support/server.js";

const roll = async (seat) => (await seat.attempt({ type: "roll", notation: "3d100" })).proof;

async function rolledTable() {
  const server = await serve({ dice: undefined });
  const storyteller = await server.found("freeform");
  const ada = await storyteller.join("Ada");
  await storyteller.join("Bo, who never rolls");
  for (const seat of [ada, storyteller, ada]) await roll(seat);
  return { server, storyteller, ada };
}

async function imported({ ada }, archive, to) {
  const server = to ?? (await serve({ dice: undefined }));
  const { id, token } = await server.importArchive(archive);
  const storyteller = new Seat(server, id, token);
  const link = await storyteller.call(`/seats/${await ada.id()}/token`, {});
  return { server, storyteller, ada: new Seat(server, id, link.token) };
}

const moved = async (table, to) => imported(table, await table.storyteller.bytes("/archive"), to);

async function look(seat) {
  const ledger = new Ledger(seat.campaign);
  await ledger.catchUp((before = "") => seat.call(`/dice?before=${before}`));
  return ledger.findings.map(({ kind }) => kind);
}

async function saved(seat) {
  const [{ proofs, chains }, file] = [await seat.call("/dice"), join(temporaryFolder(), "dice.json")];
  writeFileSync(file, JSON.stringify(recordOf({ campaign: seat.campaign, seats: {}, chains, proofs })));
  return file;
}

function verify(file, earlier) {
  const args = ["dist/cli/main.js", "verify", file, "--earlier", earlier, "--json"];
  const { findings, moves } = JSON.parse(spawnSync(process.execPath, args).stdout);
  return { findings: findings.map(({ kind }) => kind), moves: moves.length };
}

test("a planned move raises no alarm, nor does a second one, and each is on the record", async () => {
  const first = await rolledTable();
  await look(first.ada);
  const earlier = await saved(first.ada);
  const second = await moved(first);
  expect(await look(second.ada)).toStrictEqual([]);
  await roll(second.ada);
  expect(await look(second.ada)).toStrictEqual([]);
  const between = await saved(second.ada);
  const third = await moved(second);
  for (const seat of [third.ada, third.storyteller, third.ada]) await roll(seat);
  expect(await look(third.ada)).toStrictEqual([]);
  const last = await saved(third.ada);
  expect([verify(last, earlier), verify(last, between)]).toStrictEqual(Array(2).fill({ findings: [], moves: 2 }));
});

test("no archive holds a seed that is still to come, and a copy shares none with its original", async () => {
  const original = await rolledTable();
  const archive = await original.storyteller.bytes("/archive");
  const copy = await imported(original, archive, original.server);
  const promised = (await copy.ada.view()).chains[await copy.ada.id()].commitment;
  const seeds = [(await roll(original.ada)).seed, (await roll(copy.ada)).seed];
  const text = Object.values(unzipSync(archive)).map((bytes) => strFromU8(bytes));
  expect(seeds.filter((seed) => text.join().includes(seed))).toStrictEqual([]);
  expect([seeds[0] === seeds[1], hashOf(seeds[1])]).toStrictEqual([false, promised]);
});

test("an import that leaves out a roll shows as a gap", async () => {
  const original = await rolledTable();
  const archive = await original.storyteller.bytes("/archive");
  await roll(original.ada);
  await look(original.ada);
  const earlier = await saved(original.ada);
  const { ada } = await imported(original, archive);
  await roll(ada);
  expect([await look(ada), verify(await saved(ada), earlier).findings]).toStrictEqual([["gap"], ["gap"]]);
});

describe.each([
  ["that has never moved", (table) => table],
  ["that has just moved", moved],
])("in a campaign %s", (_, arrive) => {
  test.each([
    [0, 0],
    [0, 1],
    [1, 1],
  ])("a move that is only claimed, after %i rolls and before %i, is an alarm", async (before, after) => {
    const { server, storyteller, ada } = await arrive(await rolledTable());
    await look(ada);
    const earlier = await saved(ada);
    if (before) await roll(ada);
    const [store, { campaign }] = [server.store(), ada];
    const state = await new History(store.log, campaign, rulesFor("freeform")).at(
      (await store.log.head(campaign)).version,
    );
    await promiseNewSeeds(store, campaign, state, await storyteller.id());
    await server.restart();
    if (after) await roll(ada);
    const forEachSeat = Array(3).fill("changed");
    expect([await look(ada), verify(await saved(ada), earlier).findings]).toStrictEqual([forEachSeat, forEachSeat]);
  });
});
