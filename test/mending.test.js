import { describe, expect, test } from "vitest";
import { bandit, knight } from "../games/roa/testing.js";
import { serve } from "./support/server.js";

async function seated() {
  const storyteller = await (await serve()).found();
  const ada = await storyteller.join("Ada");
  await ada.send(knight());
  const character = (await ada.character("Knight")).id;
  const harm = async (damage) => (await storyteller.send({ type: "roa.harm", character, damage }))[0];
  return { storyteller, ada, character, harm };
}

describe("a correction", () => {
  test("moves health by the difference each time, and what followed stands", async () => {
    const { storyteller, ada, harm } = await seated();
    const { id: entry } = await harm("5");
    for (const damage of ["1", "1", "1"]) await harm(damage);
    await storyteller.send({ type: "correct", entry, amount: 2 });
    expect(await ada.health("Knight")).toBe(5);
    await storyteller.send({ type: "correct", entry, amount: 3 });
    expect([await ada.health("Knight"), (await ada.view()).corrections]).toStrictEqual([4, { [`${entry}:0`]: 3 }]);
  });

  test("can take back a death, and can itself be rewound", async () => {
    const { storyteller, ada, harm } = await seated();
    const [correction] = await storyteller.send({ type: "correct", entry: (await harm("25")).id, amount: 2 });
    expect((await ada.character("Knight")).status).toBe("hurt");
    await storyteller.send({ type: "rewind", entry: correction.id });
    expect([(await ada.character("Knight")).status, (await ada.view()).corrections]).toStrictEqual(["dead", {}]);
  });

  test("to a foe is announced without its numbers", async () => {
    const { storyteller, ada } = await seated();
    await storyteller.send(bandit());
    const [card] = await storyteller.send({
      type: "roa.harm",
      character: (await ada.character("Bandit")).id,
      damage: "5",
    });
    await storyteller.send({ type: "correct", entry: card.id, amount: 7 });
    expect((await ada.journal()).at(-1)).toMatchObject({
      title: "The Storyteller corrected the damage to Bandit",
      notes: [],
    });
    expect((await ada.view()).corrections).toStrictEqual({});
  });
});

describe("a rewind", () => {
  test("strikes what its preview showed, and leaves seats, posts and notes", async () => {
    const { storyteller, ada, harm } = await seated();
    await harm("1");
    const { id: entry } = await harm("2");
    await ada.send({ type: "post", text: "Ouch" });
    await storyteller.send({ type: "write-note", title: "Plan", text: "" });
    const ben = await storyteller.join("Ben");
    await harm("3");

    const preview = await storyteller.call(`/rewind/${entry}`);
    const socket = await ben.watch();
    await storyteller.send({ type: "rewind", entry });
    const struck = (await ben.journal()).filter((each) => each.struck).map(({ id }) => id);
    expect([preview.count, preview.entries.map(({ id }) => id), (await socket.heard())[1].struck]).toStrictEqual([
      2,
      struck,
      struck,
    ]);
    expect([await ben.health("Knight"), (await storyteller.notes()).map(({ id }) => id).length]).toStrictEqual([9, 1]);
    expect((await storyteller.attempt({ type: "rewind", entry })).error.message).toBe("That has been undone already.");
  });

  test("to any card of a round goes back to before the round was called", async () => {
    const { storyteller, ada } = await seated();
    for (const command of [bandit(), { type: "roa.begin-fight" }]) await storyteller.send(command);
    const before = await ada.view();
    await storyteller.send({ type: "roa.fight-round" });
    const [card] = await storyteller.send({ type: "answer-all", action: Object.keys((await ada.view()).pending)[0] });
    await storyteller.send({ type: "rewind", entry: card.id });
    expect(await ada.view()).toStrictEqual(before);
  });

  test("puts rolls that had not landed on the record", async () => {
    const { storyteller, ada } = await seated();
    for (const command of [bandit(), { type: "roa.begin-fight" }]) await storyteller.send(command);
    const [heading] = await storyteller.send({ type: "roa.fight-round" }, [90]);
    await ada.send({ type: "answer", prompt: Object.values((await ada.view()).pending)[0].prompts[0].id }, [42]);
    await storyteller.send({ type: "rewind", entry: heading.id });
    expect((await ada.journal()).at(-1).rolls).toMatchObject([{ total: 42, verdict: "unused" }]);
  });

  test("of secrets alone is told to no player", async () => {
    const { storyteller, ada } = await seated();
    const socket = await ada.watch();
    const [notice] = await storyteller.send(bandit({ hidden: 1 }));
    await storyteller.send({ type: "rewind", entry: notice.id });
    expect((await socket.heard()).map(({ type }) => type)).toStrictEqual(["view"]);
  });

  test("is the Storyteller's alone", async () => {
    const { ada, harm } = await seated();
    const { id: entry } = await harm("2");
    expect([
      (await ada.attempt({ type: "rewind", entry })).status,
      (await ada.call(`/rewind/${entry}`)).status,
    ]).toStrictEqual([403, 403]);
  });
});
