import { expect, test } from "vitest";
import { bandit, hero, knight, sceneWith } from "../../../games/roa/testing.js";
import { serve } from "../../../test/support/server.js";
import { headcount } from "../../kit/headcount.ts";
import { DAY } from "../../kit/time.ts";
import { draftRecap } from "./recap.ts";

const recap = (table) => draftRecap([table.journal("Ada")], ["Knight", "Thief"]);
const party = () => sceneWith(knight(), hero("Thief")).join("Ada");
const JOINED = "Knight and Thief join the party.";

function win(table, foes, names) {
  table.tell(foes).begin();
  for (const name of names) table.harm(name, 10);
  return table.tell({ type: "roa.end-fight" });
}

test("an evening is told in a few sentences, with nothing twice", async () => {
  const table = party()
    .tell({ type: "open-scene", name: "The lane" })
    .tell({ type: "post", text: "The wheel is still. Nobody answers." })
    .tell({ type: "post", text: "Go back!", as: "Old Hob" })
    .tell({ type: "post", text: "I mean it.", as: "Old Hob" })
    .tell({ type: "post", text: "No.", as: "Knight" });
  win(table, bandit({ name: "Wolf", count: 2 }), ["Wolf 1", "Wolf 2"]).tell({ type: "open-scene", name: "The mill" });
  win(table, bandit({ name: "Ogre" }), ["Ogre"])
    .pass(DAY)
    .pass(2 * DAY)
    .harm("Thief", 30);
  for (const sum of ["2 gold", "1 gold"]) table.tell({ type: "gain-money", holder: "stash", sum });
  table.tell({ type: "add-belonging", holder: table.id("Knight"), name: "Silver key" });
  expect((await recap(table)).split("\n\n")).toStrictEqual([
    "The wheel is still.",
    `${JOINED} The party comes by way of **The lane** to **The mill**. They meet Old Hob.`,
    "They beat two wolves and an ogre. Thief dies. They come away with 3 gold and Silver key. In all, 3 days go by.",
  ]);
});

test("a hero who bleeds to death while time passes is mourned", async () => {
  const table = party();
  table.harm("Thief", 2 * table.view().characters[table.id("Thief")].details.meters[0].full - 1).pass(DAY);
  expect(await recap(table)).toContain("Thief dies.");
});

test("nothing that was rewound is in it", async () => {
  const storyteller = await (await serve()).found();
  const drafted = async () => (await storyteller.call("/recap")).text;
  await storyteller.send({ type: "gain-money", holder: "stash", sum: "2 gold" });
  await storyteller.send({ type: "gain-money", holder: "stash", sum: "5 gold" });
  const { id: entry } = (await storyteller.call("/journal")).entries.at(-1);
  await storyteller.send({ type: "open-scene", name: "The mill" });
  expect(await drafted()).toBe("The party comes to **The mill**.\n\nThey come away with 7 gold.");
  await storyteller.send({ type: "rewind", entry });
  expect(await drafted()).toBe("They come away with 2 gold.");
});

test("nothing secret is in it, even from the Storyteller's own story", async () => {
  const table = party()
    .tell(bandit({ hidden: 1 }))
    .tell({ type: "post", text: "The miller did it.", audience: "storyteller" });
  const lurker = Object.values(table.state.play.characters).find(({ hidden }) => hidden);
  table.harm(lurker.name, 10).begin().tell({ type: "roa.end-fight" });
  expect(await draftRecap([table.journal()])).toBe(JOINED);
});

test("a fall counts whatever caused it, and so does getting up", async () => {
  const table = party().harm("Knight", 11);
  const entry = table.last().id;
  expect(await recap(table)).toBe(`${JOINED}\n\nKnight falls.`);
  expect(await recap(table.tell({ type: "correct", entry, amount: 1 }))).toBe(
    `${JOINED}\n\nKnight falls, but is up again.`,
  );
});

test("what is dropped and picked up again is no gain", async () => {
  const table = party();
  const knight = table.id("Knight");
  table.tell({ type: "move-belonging", from: knight, to: "ground", belonging: table.gear("Knight", "Broad sword").id });
  const [{ id }] = table.view().hoards.ground.belongings;
  expect(await recap(table.tell({ type: "move-belonging", from: "ground", to: knight, belonging: id }))).toBe(JOINED);
});

test.each([
  [["Goblin 1"], ["one goblin"]],
  [
    ["Maud", "Drowned Man 1", "Drowned Man 4"],
    ["Maud", "two drowned men"],
  ],
  [
    ["Man-at-arms 1", "Man-at-arms 2", "Harpy 1", "Harpy 2"],
    ["two men-at-arms", "two harpies"],
  ],
  [
    ["Shaman 1", "Shaman 2", "Leech 1", "Leech 2", "Henry V"],
    ["two shamans", "two leeches", "Henry V"],
  ],
])("%j are counted as %j", (names, counted) => expect(headcount(names)).toStrictEqual(counted));
