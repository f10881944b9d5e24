import { describe, expect, test } from "vitest";
import { loaded } from "../../../test/support/adventure.js";
import { bookletFrom, CELLAR_MAP, CELLARS, pinning } from "../../../test/support/module.js";
import { Table } from "../../kit/testing/table.js";
import { nextCommand } from "../../storyteller/computer.ts";
import { playThrough } from "../../storyteller/simulate.ts";
import { entryAt } from "../story/journal.ts";
import { cannotJudge } from "./judging.ts";

const booklet = "cellars";

function cellars({ game = "roa", pinned = true, heroes = true } = {}) {
  const table = new Table({ game, dice: loaded() }).join("Ada");
  if (heroes)
    table.send(
      "Ada",
      game === "roa"
        ? { type: "roa.pick-character", name: "Maud Ferrer" }
        : { type: "freeform.create-character", name: "Maud Ferrer" },
    );
  table.tell({ type: "add-booklet", booklet, adventure: bookletFrom(CELLARS, game) });
  if (!pinned) return table;
  table.tell({ type: "set-map", ...CELLAR_MAP, entrance: { x: 1, y: 2 } });
  for (const command of pinning(booklet)) table.tell(command);
  return table;
}

const foes = (table) => Object.values(table.state.play.characters).filter(({ side }) => side === "foe");
const visit = (table, place) => table.view().shelf.visits[`${booklet}/${place}`];
const walk = (table, x) => table.tell({ type: "move-token", character: table.id("Maud Ferrer"), to: { x, y: 2 } });
const slay = (table, { id }) => table.tell({ type: "roa.harm", character: id, damage: "99" });

describe("a pinned place", () => {
  test("has its foes waiting there, and tells players nothing", () => {
    const table = cellars();
    const { tokens } = table.view().map;
    expect(foes(table).map(({ id, band }) => [band, Math.floor(tokens[id].x / 6)])).toStrictEqual([
      ...Array(3).fill(["Kobold", 1]),
      ...Array(3).fill(["Giant rat", 2]),
    ]);
    expect(table.seenBy("Ada")).not.toMatch(/kobold|rat\b|press|cellars|vinegar/i);
  });

  test("opens when someone walks in, and not from behind its door", () => {
    const table = walk(cellars(), 5);
    expect(table.view().shelf.walkedIn?.place).not.toBe("p2");
    expect(walk(table, 6).view().shelf.walkedIn.place).toBe("p2");
    expect(foes(table).filter(({ hidden }) => !hidden)).toHaveLength(3);
  });

  test("remembers what was killed and taken, until a rewind", () => {
    const table = walk(cellars(), 6);
    const rewind = table.checkpoint();
    const [first] = foes(table).filter(({ hidden }) => !hidden);
    slay(table, first).tell({ type: "give-treasure", booklet, place: "p2" });
    expect(visit(table, "p2")).toMatchObject({
      taken: ["Coins", "Potion of healing"],
      foes: { Kobold: { count: 3, standing: { length: 2 } } },
    });
    expect(table.attempt("Storyteller", { type: "give-treasure", booklet, place: "p2" }).code).toBe("taken");
    expect(
      table.tell({ type: "bring-place-foes", booklet, place: "p2" }).view().shelf.visits["cellars/p2"].foes.Kobold
        .standing,
    ).toHaveLength(2);
    rewind();
    expect(visit(table, "p2").taken).toBeUndefined();
    expect(visit(table, "p2").foes.Kobold.standing).toHaveLength(3);
  });

  test("is stocked once, after a rewind to before its pin", () => {
    const table = cellars({ pinned: false }).tell({ type: "set-map", ...CELLAR_MAP, entrance: { x: 1, y: 2 } });
    const rewind = table.checkpoint();
    table.tell(pinning(booklet)[1]);
    rewind();
    expect(foes(table)).toHaveLength(3);
  });

  test("takes its unseen foes along when its pin moves, and follows what is written", () => {
    const table = cellars().tell({ type: "pin-place", booklet, place: "p3", at: { x: 21, y: 0 } });
    const rats = () =>
      foes(table)
        .filter(({ band }) => band === "Giant rat")
        .map(({ id }) => table.view().map.tokens[id].x >= 18);
    expect(rats()).toStrictEqual([true, true, true]);
    const entry = { key: "3", name: "The Larder", foes: [{ name: "Giant rat", count: 1 }] };
    table.tell({ type: "write-in-booklet", booklet, part: "places", replaces: "p3", entry });
    expect(rats()).toStrictEqual([true]);
    expect(table.view().map.pins.at(-1).title).toBe("3. The Larder");
    table.tell({ type: "set-adventure", booklet, adventure: null });
    expect([foes(table), table.view().map.pins]).toStrictEqual([[], []]);
  });
});

function onPicture() {
  const table = cellars({ pinned: false });
  const picture = { id: "picture", width: 240, height: 50, pixelsPerSquare: 10 };
  table.tell({ type: "set-map", width: 24, height: 5, picture });
  for (const command of pinning(booklet)) table.tell(command);
  return table;
}

test("a party that is taken to foes faces them from the side that it came from", () => {
  const table = cellars().tell({ type: "move-to-place", booklet, place: "p1" });
  const { tokens } = table.tell({ type: "move-to-place", booklet, place: "p2" }).view("Ada").map;
  const kobolds = visit(table, "p2").foes.Kobold.standing.map((id) => tokens[id].x);
  expect(tokens[table.id("Maud Ferrer")].x).toBeLessThan(Math.min(...kobolds) - 1);
});

test("on a map with no entrance, a newcomer stands with the others", () => {
  const table = onPicture().tell({ type: "move-to-place", booklet, place: "p1" });
  const { tokens } = table.tell({ type: "roa.pick-character", name: "Tam Quill" }).view().map;
  expect(Math.abs(tokens[table.id("Tam Quill")].x - tokens[table.id("Maud Ferrer")].x)).toBeLessThan(2);
});

test("on a picture with no walls, foes who appear are not left in the fog", () => {
  const table = onPicture().tell({ type: "move-to-place", booklet, place: "p1" });
  table.tell({ type: "bring-place-foes", booklet, place: "p3" });
  expect(Object.keys(table.view("Ada").map.tokens)).toHaveLength(4);
});

test("on a picture with no walls, a fight draws in nobody from the next room", () => {
  const table = onPicture();
  table.tell({ type: "move-to-place", booklet, place: "p2" }).tell({ type: "roa.begin-fight" });
  const inFight = () =>
    foes(table).flatMap(({ id }) => (table.view().modules.roa.fight.orders[id]?.target ? [id] : []));
  expect(Object.keys(table.view("Ada").map.tokens)).toHaveLength(4);
  expect(inFight()).toStrictEqual(visit(table, "p2").foes.Kobold.standing);
  table.tell({ type: "show-place", booklet, place: "p3" });
  expect(inFight()).toHaveLength(6);
});

test("a place whose map was taken away has its foes at its new pin", () => {
  const table = cellars()
    .tell({ type: "remove-map" })
    .tell({ type: "set-map", ...CELLAR_MAP })
    .tell(pinning(booklet)[1]);
  const { tokens } = table.view().map;
  expect(visit(table, "p2").foes.Kobold.standing.map((id) => Math.floor(tokens[id].x / 6))).toStrictEqual([1, 1, 1]);
});

test("with no map, and in a freeform campaign, foes come with their statistics as printed", () => {
  const table = cellars({ game: "freeform", pinned: false })
    .tell({ type: "read-place", place: "p2" })
    .tell({ type: "bring-place-foes", place: "p2" });
  expect(foes(table)[0]).toMatchObject({
    name: "Kobold 1",
    notes: "AC 7; HD ½; hp 2; #AT 1; D 1-4; ML 6",
    sheet: { hitPoints: 2 },
  });
  expect(table.seenBy("Ada")).toMatch(/great screw/);
  expect(table.seenBy("Ada")).not.toMatch(/AC 7|grapes/);
});

describe("a table", () => {
  test("is rolled in secret, with its count as dice, and its foes wait", () => {
    const table = cellars({ pinned: false });
    const before = table.seenBy("Ada");
    table.tell({ type: "roll-table", table: "Wandering monsters" });
    expect(table.last().notes[0]).toMatch(/^Kobold × 2/);
    expect(foes(table).map(({ hidden }) => hidden)).toStrictEqual([true, true]);
    expect(table.seenBy("Ada")).toBe(before);
  });

  test("that every campaign has rolls the dice in its words", () => {
    const table = cellars({ pinned: false }).tell({ type: "roll-table", table: "Treasure in a lair", openly: true });
    expect(table.last("Ada").notes).toStrictEqual(["8 silver, in a boot."]);
    table.tell(table.last().offers[0].command);
    expect(table.view().hoards.stash.purse).toBe(80);
  });

  test("rolls itself as time passes, and stops the clock once", () => {
    const table = cellars().tell({
      type: "set-wandering",
      booklet,
      table: "Wandering monsters",
      minutes: 30,
      chance: 2,
    });
    const { time } = table.state.play;
    table.tell({ type: "pass-time", seconds: 7200 });
    expect([table.state.play.time - time, foes(table).length]).toStrictEqual([1800, 8]);
    table.tell({ type: "pass-time", seconds: 7200 });
    expect(foes(table)).toHaveLength(8);
    expect(table.seenBy("Ada")).not.toMatch(/kobold|wandering|coming/i);
  });

  test("says what is met on a journey", () => {
    const table = cellars({ pinned: false }).tell({
      type: "travel",
      to: "Town",
      days: 2,
      danger: 100,
      table: { table: "Wandering monsters" },
    });
    expect(foes(table).map(({ band }) => band)).toStrictEqual(["Kobold", "Kobold"]);
  });
});

describe("the computer", () => {
  test("needs pins on a map with walls, and says what it cannot judge", () => {
    expect(cellars({ pinned: false }).attempt("Storyteller", { type: "begin-adventure" }).message).toBe(
      "Pin its places on a map first.",
    );
    const { rules, state } = cellars();
    expect(cannotJudge(rules, state, state.table.booklets.cellars).at(-1)).toBe(
      "Nothing is marked to be read aloud, so players get only the map, in 3.",
    );
  });

  test("keeps a room's name from the players, also once its pin is gone", () => {
    const table = cellars()
      .tell({ type: "begin-adventure" })
      .tell({ type: "pin-place", booklet, place: "p2", at: null });
    table.tell({ type: "turn-to", place: "p2" });
    expect(table.seenBy("Ada")).toMatch(/Room 2/);
    expect(table.seenBy("Ada")).not.toMatch(/Press Room/);
  });

  test("a won fight leaves those of the next room at home, even if they were seen", () => {
    const table = cellars().tell({ type: "begin-adventure" }).tell({ type: "seat-computer", seated: true });
    for (const place of ["p1", "p2"]) {
      table.tell({ type: "turn-to", place });
      for (let request; (request = nextCommand(table.rules, table.state));) table.tell(request);
    }
    expect(table.state.play.progress.meeting.foes).toHaveLength(3);
    table.tell({ type: "set-hidden", character: foes(table).at(-1).id, hidden: false });
    table.tell({ type: "end-encounter", result: "won" });
    expect(foes(table).map(({ band }) => band)).toStrictEqual(Array(3).fill("Giant rat"));
  });

  test("explores, fights and gives treasure, and never reads out the Storyteller's text", () => {
    const table = cellars({ heroes: false }).tell({ type: "set-wandering", booklet, table: "Wandering monsters" });
    table.tell({ type: "begin-adventure" }).tell({ type: "seat-computer", seated: true });
    const told = [];
    const watch = ({ journal }) =>
      told.push(...journal.flatMap((each) => JSON.stringify(entryAt(table.seat("Ada"), each) ?? [])));
    const runs = ["a", "b", "c", "d"].map((seed) => playThrough(table.rules, table.state, seed, watch));
    expect(runs.flatMap(({ stuck }) => stuck ?? [])).toStrictEqual([]);
    expect(runs.map(({ ending }) => ending)).toContain("Every room is seen");
    for (const words of ["great screw", "Kobold 1", "Potion of healing", "a secret door", "One bottle"])
      expect(told.join()).toContain(words);
    expect(told.join()).not.toMatch(/grapes|bottom step|Press Room|AC 7/);
  });
});
