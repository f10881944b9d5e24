import { expect, test } from "vitest";
import { Fog } from "../../kit/maps/fog.ts";
import { Table } from "../../kit/testing/table.js";
import { viewFor } from "../engine/projection/view.ts";
import { entryAt } from "../story/journal.ts";
import { screenAt } from "./screen.ts";

/** Ada and Ben are at either end of a hall, with a shut door between them. */
function inHall() {
  const table = new Table({ game: "freeform" });
  for (const name of ["Ada", "Ben"]) table.join(name).send(name, { type: "freeform.create-character", name });
  const rooms = [
    { x: 0, y: 0, width: 10, height: 4 },
    { x: 0, y: 6, width: 4, height: 3 },
  ];
  table.tell({ type: "set-map", width: 12, height: 9, rooms, walls: [[5, 0, 5, 4]], doors: [{ at: [5, 1, 5, 2] }] });
  const move = (name, x, y) => table.tell({ type: "move-token", character: table.id(name), to: { x, y } });
  move("Ada", 0, 1);
  move("Ben", 9, 1);
  const seat = () => screenAt(table.rules, table.state);
  const view = () => viewFor(table.rules, table.state, seat());
  const sent = () => JSON.stringify([view(), table.readings.flatMap((each) => entryAt(seat(), each) ?? [])]);
  function knows(x, y) {
    const { board, fog } = view().map;
    return board !== undefined && new Fog(board, fog.known).knows({ x, y });
  }
  return { table, move, view, sent, knows };
}

test("the screen is sent nothing of whispers, private notes, pins or foes that nobody has seen", () => {
  const { table, move, sent } = inHall();
  table.tell({ type: "post", text: "Open words" });
  table.tell({ type: "post", text: "/w Ada Hush one" });
  table.send("Ben", { type: "write-note", title: "Hush two", text: "Mine", shared: false });
  table.tell({ type: "set-pin", note: { at: { x: 1, y: 1 }, title: "Hush three" } });
  table.tell({ type: "freeform.bring-foes", name: "Hush four" });
  move("Hush four", 1, 7);
  expect(table.seenBy("Ada")).toContain("Hush one");
  expect(sent()).toContain("Open words");
  expect(sent()).not.toContain("Hush");
});

test("where sight is not shared, it has only the ground that every player knows", () => {
  const { table, move, knows } = inHall();
  table.tell({ type: "set-map-options", shared: true });
  expect([knows(1, 1), knows(8, 1), knows(1, 7)]).toStrictEqual([true, true, false]);
  table.tell({ type: "set-map-options", shared: false });
  expect([knows(1, 1), knows(8, 1)]).toStrictEqual([false, false]);
  move("Ben", 2, 2);
  expect([knows(1, 1), knows(8, 1)]).toStrictEqual([true, false]);
});

test("a rewind covers again what was lifted since", () => {
  const { table, knows } = inHall();
  const rewind = table.checkpoint();
  table.tell({ type: "lift-fog", everywhere: true });
  expect(knows(1, 7)).toBe(true);
  rewind();
  expect(knows(1, 7)).toBe(false);
});

test("it shows neither half of a split party, until a scene is shared or the split is rewound", () => {
  const { table, view, sent } = inHall();
  table.tell({ type: "set-map-options", shared: true });
  const [hall, rewind] = [view().campaign.now.scene, table.checkpoint()];
  table.tell({ type: "open-scene", name: "Cellar", characters: [table.id("Ben")] });
  table.tell({ type: "describe-scene", scene: table.scene("Cellar").id, text: "Hush, a well" });
  for (const name of ["Ada", "Ben"]) table.send(name, { type: "post", text: `Hush, says ${name}` });
  expect([view().campaign.now.scene, view().map]).toStrictEqual(["", {}]);
  expect(sent()).not.toContain("Hush");

  table.tell({ type: "describe-scene", scene: table.scene("Cellar").id, shared: true });
  expect(view().campaign.now.scene).toBe(table.scene("Cellar").id);
  expect(sent()).not.toContain("says Ada");
  rewind();
  expect([view().campaign.now.scene, view().map.board.width]).toStrictEqual([hall, 12]);
});
