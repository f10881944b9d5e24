import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, test } from "vitest";
import { audit } from "../src/dice/audit.ts";
import { diceFor, hashOf } from "../src/dice/proof.ts";
import { roll as rollDice } from "../src/dice/roll.ts";
import { PROOFS_A_PAGE } from "../src/server/store/proofs.ts";
import { Ledger } from "../src/web/dice/ledger.ts";
import { wholeRecord } from "../src/web/dice/whole-record.ts";
import { serve, temporaryFolder } from "./support/server.js";

async function rolledTable() {
  const server = await serve({ dice: undefined });
  const storyteller = await server.found("freeform");
  const ada = await storyteller.join("Ada");
  const roll = (seat = ada, more) => seat.send({ type: "roll", notation: "3d100", ...more });
  for (let count = 0; count < 3; count++) await roll();
  const ledger = new Ledger(ada.campaign);
  const look = async () => {
    await ledger.catchUp((before = "") => ada.call(`/dice?before=${before}`));
    return ledger.findings.map(({ kind }) => kind);
  };
  return { server, storyteller, ada, roll, ledger, look };
}

test("a roll follows from the seed that was promised and the seat's own value", async () => {
  const { ada, ledger, look } = await rolledTable();
  const promised = (await ada.view()).chains[await ada.id()];
  const id = "0b9c1f0e-5c1d-4f7e-9a55-3f1f4c0d2b61";
  const answer = await ada.attempt({ id, type: "post", text: "[[2d6]] and [[d20]]" });
  expect([hashOf(answer.proof.seed), answer.proof.nonce]).toStrictEqual([promised.commitment, id]);
  expect(await ada.attempt({ id, type: "post", text: "[[2d6]] and [[d20]]" })).toStrictEqual(answer);
  expect([await look(), ledger.markOf(answer.entries[0])]).toStrictEqual([[], "checked"]);
});

describe("a refusal that may tell of the dice", () => {
  const id = "0b9c1f0e-5c1d-4f7e-9a55-3f1f4c0d2b61";

  test.each([
    { type: "post", text: "[[1/(1d100>10)]] [[1/0]]" },
    { type: "roll", notation: "1/(1d100>100)" },
  ])("spends the seed and the id of a $type", async (probe) => {
    const { ada, look } = await rolledTable();
    const seat = await ada.id();
    const [promised, story] = [(await ada.view()).chains[seat], await ada.journal()];
    const answer = await ada.attempt({ id, ...probe });
    expect(answer.error.code).toBe("bad-roll");
    expect(await ada.attempt({ id, type: "roll", notation: "1d100" })).toStrictEqual(answer);
    expect(await ada.journal()).toStrictEqual(story);

    const { proof } = await ada.attempt({ type: "roll", notation: "1d100" });
    const [spent] = (await ada.call("/dice")).proofs.slice(-2);
    expect([spent.refused, spent.nonce, hashOf(spent.seed)]).toStrictEqual([true, id, promised.commitment]);
    expect([proof.number, hashOf(proof.seed), await look()]).toStrictEqual([promised.number + 1, spent.next, []]);
  });

  test("is not given where nothing can be spent", async () => {
    const { server, ada } = await rolledTable();
    await server.call(`/campaigns/${ada.campaign}/status`, "host", { archived: true });
    expect((await ada.attempt({ type: "roll", notation: "1/(1d100>100)" })).error.code).toBe("archived");
  });

  test("spends nothing for a slip of the pen", async () => {
    const { ada } = await rolledTable();
    const before = await ada.call("/dice");
    expect((await ada.attempt({ type: "post", text: "[[2d6]] then [[2d6+]]" })).error.code).toBe("bad-roll");
    expect(await ada.call("/dice")).toStrictEqual(before);
  });
});

test.each(["3d6 times 10", "3d6 and 1d4"])("a proof in which format 1 rolled %s as 3d6 still holds", (notation) => {
  const start = { seat: "ada", number: 1, previous: "", seed: "a seed", nonce: "a nonce", next: "" };
  const { faces, total } = rollDice("3d6", diceFor(start, 0));
  const findings = (claimed) =>
    audit({ proofs: [{ ...start, rolls: [{ purpose: "", notation, faces, total: claimed }] }], whole: true, now: {} });
  expect([findings(total), findings(total + 1)]).toMatchObject([[], [{ kind: "changed" }]]);
});

test("secret rolls leave no trace", async () => {
  const { storyteller, ada, roll } = await rolledTable();
  const before = [await ada.view(), await ada.call("/dice")];
  await roll(storyteller, { audience: "storyteller" });
  expect([await ada.view(), await ada.call("/dice")]).toStrictEqual(before);
});

test("an undo and a restart leave the chain whole, with the undone roll on record", async () => {
  const { server, storyteller, ada, roll, look } = await rolledTable();
  await look();
  await storyteller.send({ type: "rewind", entry: (await roll())[0].id });
  await server.restart();
  await roll();
  expect([await look(), (await ada.call("/dice")).proofs.length]).toStrictEqual([[], 5]);
});

describe("tampering with a record shows", () => {
  test.each([
    ["a face", (proofs) => (proofs[1].rolls[0].faces[0] ^= 1), "changed"],
    ["a total", (proofs) => proofs[2].rolls[0].total++, "changed"],
    ["a purpose", (proofs) => (proofs[0].rolls[0].purpose = "Something else"), "changed"],
    ["a seed", (proofs) => (proofs[1].seed = proofs[0].seed), "changed"],
    ["the first roll gone", (proofs) => proofs.shift(), "dropped"],
    ["a middle roll gone", (proofs) => proofs.splice(1, 1), "dropped"],
    ["the last roll gone", (proofs) => proofs.pop(), "dropped"],
    ["a roll twice", (proofs) => proofs.push(proofs[0]), "repeated"],
  ])("%s", async (_, tamper, kind) => {
    const { proofs, chains } = await (await rolledTable()).ada.call("/dice");
    expect(audit({ proofs, whole: true, now: chains })).toStrictEqual([]);
    tamper(proofs);
    expect(audit({ proofs, whole: true, now: chains })[0].kind).toBe(kind);
  });

  test("on a card that shows other faces, or another card's roll", async () => {
    const { roll, ledger, look } = await rolledTable();
    const [card] = await roll();
    await look();
    const showing = (change, id = card.id) => ledger.markOf({ ...card, id, rolls: [{ ...card.rolls[0], ...change }] });
    expect([
      showing({}),
      showing({ faces: [0, 0, 0] }),
      showing({}, "another"),
      showing({ source: undefined }),
    ]).toStrictEqual(["checked", "wrong", "wrong", "unchecked"]);
  });

  test("when the server uses another value than the seat's", async () => {
    const { ada, ledger } = await rolledTable();
    ledger.checkOwn("what was sent", (await ada.call("/dice")).proofs[0]);
    expect(ledger.findings).toMatchObject([{ kind: "changed" }]);
  });
});

test.each([0, 1, 3])("a restore from a backup shows as a gap, after %i more rolls", async (more) => {
  const { server, roll, look } = await rolledTable();
  const backup = temporaryFolder();
  await server.restart(() => cpSync(server.data, backup, { recursive: true }));
  await roll();
  await look();
  await server.restart(() => {
    rmSync(server.data, { recursive: true });
    cpSync(backup, server.data, { recursive: true });
  });
  for (let count = 0; count < more; count++) await roll();
  expect(await look()).toStrictEqual(["gap"]);
});

test("so does a server that has lost its seeds", async () => {
  const { server, roll, look } = await rolledTable();
  await look();
  await server.restart(() => new DatabaseSync(join(server.data, "realms.db")).exec("delete from secrets"));
  await roll();
  expect(await look()).toStrictEqual(["gap"]);
});

test("a dismissed finding stays away, and its roll stays in doubt", async () => {
  const { ada, roll, ledger } = await rolledTable();
  const [card] = await roll();
  const page = await ada.call("/dice");
  page.proofs.at(-1).rolls[0].total = ++card.rolls[0].total;
  await ledger.catchUp(async () => page);
  expect(ledger.findings[0].kind).toBe("changed");
  ledger.dismiss();
  expect(ledger.markOf(card)).toBe("wrong");
  const reloaded = new Ledger(ada.campaign);
  await reloaded.catchUp(async () => page);
  expect([reloaded.findings, reloaded.markOf(card)]).toStrictEqual([[], "wrong"]);
});

test("the whole record is gathered across pages, in order", async () => {
  const { ada, roll } = await rolledTable();
  for (let count = 0; count < PROOFS_A_PAGE; count++) await roll();
  const { proofs, findings } = await wholeRecord((before = "") => ada.call(`/dice?before=${before}`));
  expect([proofs.length, findings]).toStrictEqual([PROOFS_A_PAGE + 3, []]);
}, 30_000);
