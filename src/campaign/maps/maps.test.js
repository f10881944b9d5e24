import { describe, expect, test } from "vitest";
import { PointsTable } from "../../../games/points/testing.js";
import { bandit, Scene } from "../../../games/roa/testing.js";
import { Table } from "../../kit/testing/table.js";
import { aim } from "../../../games/roa/magic/casting/begin.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { worldOf } from "../engine/world.ts";

const hall = { x: 0, y: 0, width: 10, height: 4 };

/** A hall with a wall and a door across its middle. Ada is at the west end, and Ben at the east. */
function inHall(more = {}) {
  const table = new Table({ game: "freeform" });
  for (const name of ["Ada", "Ben"]) table.join(name).send(name, { type: "freeform.create-character", name });
  table.tell({
    type: "set-map",
    width: 12,
    height: 9,
    rooms: [hall],
    walls: [[5, 0, 5, 4]],
    doors: [{ at: [5, 1, 5, 2] }],
    ...more,
  });
  const move = (seat, x, y, name = seat) =>
    table.attempt(seat, { type: "move-token", character: table.id(name), to: { x, y } });
  const map = (seat) => table.view(seat).map;
  const knows = (seat, x, y, which = "known") => new Fog(map(seat).board, map(seat).fog[which]).knows({ x, y });
  const door = (seat, change) =>
    table.attempt(seat, { type: "set-door", door: map("Storyteller").doors[0].id, ...change });
  move("Storyteller", 0, 1, "Ada");
  move("Storyteller", 9, 1, "Ben");
  return { table, move, map, knows, door };
}

test("sight stops at a shut door, goes through an open one, and is remembered", () => {
  const { table, move, map, knows, door } = inHall();
  expect([knows("Ada", 4.9, 3.5), knows("Ada", 5.1, 1.5), Object.keys(map("Ada").tokens)]).toStrictEqual([
    true,
    false,
    [table.id("Ada")],
  ]);
  expect([door("Ada", { open: true }).code, move("Ada", 7, 1).code]).toStrictEqual(["too-far", "no-way"]);
  move("Ada", 4, 1);
  door("Ada", { open: true });
  expect(map("Ada").tokens[table.id("Ben")]).toStrictEqual({ x: 9, y: 1 });
  door("Ada", { open: false });
  expect([knows("Ada", 7, 1.5), knows("Ada", 7, 1.5, "inSight"), move("Ada", 7, 1).code]).toStrictEqual([
    true,
    false,
    "no-way",
  ]);
});

test("a foe shows only while it is in sight, and a locked door only when it is tried", () => {
  const { table, move, map, door } = inHall();
  table.tell({ type: "freeform.bring-foes", name: "Rat" });
  move("Storyteller", 6, 1, "Rat");
  move("Ada", 4, 1);
  const before = map("Ada");
  door("Storyteller", { locked: true });
  expect([map("Ada"), door("Ada", { open: true }).code]).toStrictEqual([before, "locked"]);
  expect(["Ada", "Ben"].map((seat) => table.id("Rat") in map(seat).tokens)).toStrictEqual([false, true]);
});

test("a hidden foe neither shows nor blocks its square", () => {
  const { table, move, map } = inHall();
  table.tell({ type: "freeform.bring-foes", name: "Rat", hidden: 1 });
  move("Storyteller", 2, 1, "Rat A");
  expect([move("Ada", 2, 1), map("Ada").tokens]).toStrictEqual([undefined, { [table.id("Ada")]: { x: 2, y: 1 } }]);
});

test("a player is sent the same map whatever lies beyond a secret door or in the fog", () => {
  const plain = inHall();
  const secret = inHall({
    rooms: [{ x: 1, y: 4, width: 3, height: 4 }, hall, { x: 10, y: 0, width: 2, height: 9 }],
    doors: [{ at: [5, 1, 5, 2] }, { at: [2, 4, 3, 4], secret: true }, { at: [10, 1, 10, 2] }],
    walls: [
      [5, 0, 5, 4],
      [1, 4, 4, 4],
    ],
    pins: [
      { at: { x: 1, y: 1 }, title: "Trap" },
      { at: { x: 8, y: 1 }, title: "Sign", shared: true },
    ],
  });
  const sent = ({ map }) => JSON.stringify(map("Ada")).replace(/id-\d+/g, "id");
  expect(sent(secret)).toBe(sent(plain));
  const hidden = secret.map("Storyteller").doors[1].id;
  const tried = (door) => secret.table.attempt("Ada", { type: "set-door", door, open: true });
  expect(tried(hidden)).toStrictEqual(tried("nothing"));
});

test("the Storyteller lifts fog by room and by brush, and brings it back", () => {
  const { table, knows } = inHall();
  table.tell({ type: "lift-fog", room: { x: 7, y: 2 } }).tell({
    type: "lift-fog",
    stroke: [
      { x: 1, y: 7 },
      { x: 6, y: 7 },
    ],
  });
  expect(
    [
      [5.1, 0.1],
      [9.9, 3.9],
      [10.1, 2],
      [3, 7.9],
      [3, 8.1],
    ].map((at) => knows("Ada", ...at)),
  ).toStrictEqual([true, true, false, true, false]);
  table.tell({ type: "lift-fog", everywhere: true, lifted: false });
  expect([knows("Ada", 7, 2), knows("Ada", 1, 1)]).toStrictEqual([false, true]);
});

test("a party can share its sight, newcomers stand at the entrance, and a wall can be erased", () => {
  const { table, map, knows } = inHall({ entrance: { x: 2, y: 2 } });
  expect(knows("Ben", 1, 1, "inSight")).toBe(false);
  table.tell({ type: "set-map-options", shared: true }).tell({ type: "freeform.create-character", name: "Cy" });
  expect([knows("Ben", 1, 1, "inSight"), map("Ben").tokens[table.id("Cy")]]).toStrictEqual([true, { x: 2, y: 2 }]);
  table.tell({ type: "set-map-options", shared: false }).tell({ type: "erase-on-map", at: { x: 5, y: 3 } });
  expect(knows("Ada", 9, 3.5)).toBe(true);
});

describe("the games measure on the map", () => {
  const onField = (table, places, walls = []) => {
    table.tell({ type: "set-map", width: 500, height: 3, walls });
    for (const [name, x] of Object.entries(places))
      table.tell({ type: "move-token", character: table.id(name), to: { x, y: 0 } });
    return table;
  };

  test("a shot's and a spell's range, and what is in the way", () => {
    const table = new Scene().tell({ type: "roa.pick-character", name: "Osric Vane" }).tell(bandit());
    const [character, target] = [table.id("Osric Vane"), table.id("Bandit")];
    table.tell({ type: "add-belonging", holder: character, name: "Throwing knife" }).tell({ type: "roa.begin-fight" });
    const order = (x, more, walls) =>
      onField(table, { "Osric Vane": 0, Bandit: x }, walls).attempt("Storyteller", {
        type: "roa.order",
        characters: [character],
        target,
        ...more,
      })?.code;
    const [hurl, cast] = [
      { kind: "throw", weapon: table.gear("Osric Vane", "Throwing knife").id },
      { kind: "cast", spell: "Cinder" },
    ];
    expect([order(1, hurl), order(99, hurl), order(1, cast), order(99, cast)]).toStrictEqual([
      undefined,
      "out-of-range",
      undefined,
      "out-of-range",
    ]);
    const wall = [[2, 0, 2, 3]];
    expect([order(1, hurl, wall), order(2, hurl, wall), order(2, cast, wall)]).toStrictEqual([
      undefined,
      "walled-off",
      "walled-off",
    ]);
  });

  test("who is nearest to a spell's first target", () => {
    const table = new Scene().tell({ type: "roa.pick-character", name: "Osric Vane" });
    const places = { Middle: 3, Far: 6, Near: 4 };
    for (const name of Object.keys(places)) table.tell({ ...bandit(), name });
    onField(table, { "Osric Vane": 0, ...places });
    const caster = table.state.play.characters[table.id("Osric Vane")];
    const world = worldOf(table.rules, table.state, table.rules.game, { scene: caster.scene, storyteller: true });
    const spell = caster.sheet.spells.find(({ name }) => name === "Cinder");
    const { targets } = aim(world, caster, spell, { targets: Object.keys(places).map((name) => table.id(name)) });
    expect(targets).toStrictEqual(["Middle", "Near", "Far"].map((name) => table.id(name)));
  });

  test("a round's movement in the Points game", () => {
    const table = onField(new PointsTable().hero("Ada", { dexterity: 5 }).foe("Goblin"), { Ada: 0 }).tell({
      type: "points.begin-fight",
    });
    const walk = (x) => table.own("Ada", { type: "move-token", to: { x, y: 0 } })?.message;
    expect([walk(3), walk(6)]).toStrictEqual([undefined, "That is 3 metres, and Ada can go 2 more this round."]);
    table.tell({ type: "points.end-round", foesAttack: false });
    expect(walk(8)).toBeUndefined();
  });
});

test("players are sent only the stamps, water and round walls that they have come upon", () => {
  const stamp = (kind, x, more) => ({ kind, x, y: 2, width: 1, height: 1, ...more });
  const { table, map } = inHall({
    rooms: [hall, { x: 7, y: 4, width: 3, height: 3, round: true }],
    stamps: [stamp("table", 3), stamp("pit", 2, { secret: true }), stamp("chest", 5)],
    water: [{ x: 6, y: 0, width: 2, height: 2, shallow: true }],
  });
  const kinds = (seat) => map(seat).layout.stamps.map(({ kind }) => kind);
  expect([kinds("Ada"), kinds("Ben"), kinds("Storyteller")]).toStrictEqual([
    ["table"],
    ["chest"],
    ["table", "pit", "chest"],
  ]);
  expect(["Ada", "Ben"].map((seat) => "shallows" in map(seat).layout)).toStrictEqual([false, true]);
  const curved = (seat) => map(seat).layout.walls.some(([x1, y1, x2, y2]) => x1 !== x2 && y1 !== y2);
  expect(["Ada", "Storyteller"].map(curved)).toStrictEqual([false, true]);
  table.tell({ type: "erase-on-map", at: { x: 3.5, y: 2.5 } });
  expect(map("Ada").layout.stamps).toBeUndefined();
  const round = Array(300).fill({ x: 1, y: 1, width: 2, height: 2, round: true });
  expect(table.attempt("Storyteller", { type: "draw-on-map", rooms: round }).message).toBe(
    "A map has at most 300 round rooms, caves and shaped pools.",
  );
});

test.each([
  ["west", { x: 1, y: 4, width: 2, height: 1 }, [3, 4, 3, 5]],
  ["north", { x: 4, y: 1, width: 1, height: 2 }, [4, 3, 5, 3]],
  ["east", { x: 6, y: 4, width: 2, height: 1 }, [6, 4, 6, 5]],
  ["south", { x: 4, y: 6, width: 1, height: 2 }, [4, 6, 5, 6]],
])("a passage behind a secret door to the %s leaves no mark on the wall", (_, passage, at) => {
  const room = { x: 3, y: 3, width: 3, height: 3 };
  const layoutWith = (more) => {
    const { move, map } = inHall({ walls: [], doors: [], rooms: [room], ...more });
    move("Storyteller", 4, 4, "Ada");
    return map("Ada").layout.walls.filter(([x1, y1, x2, y2]) => Math.min(x1, y1) > 2.5 && Math.max(x2, y2) < 6.5);
  };
  const cellar = { x: 0, y: 1, width: 1, height: 1 };
  expect(layoutWith({ rooms: [cellar, room, passage], doors: [{ at, secret: true }] })).toStrictEqual(
    layoutWith({ rooms: [cellar, room] }),
  );
});
