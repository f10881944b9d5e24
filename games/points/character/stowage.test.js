import fc from "fast-check";
import { expect, test } from "vitest";
import { PointsTable } from "../testing.js";
import { containerPositions, places, regions, SLOTS } from "../rules/regions.ts";
import { isEquipped, itemsAt, slotsUsed } from "./stowage.ts";

const kinds = {
  Stone: {},
  Sword: { worn: "one-hand" },
  Pike: { worn: "two-hands" },
  Plate: { worn: "chest", slots: 5 },
  Sack: { container: true },
  Mule: { mount: true },
};

function porter(...things) {
  const table = new PointsTable().hero("Ada");
  const holder = table.id("Ada");
  let count = 0;
  const add = (kind) =>
    table.attempt("Ada", { type: "add-belonging", holder, name: `${kind} ${++count}`, traits: kinds[kind] });
  const place = (name, to) =>
    table.own("Ada", { type: "points.place-item", item: table.gear("Ada", name).id, place: to });
  for (const kind of things) add(kind);
  const load = () => ({ items: table.character("Ada").belongings, stowage: table.character("Ada").sheet.stowage });
  return { table, add, place, load, at: (where) => itemsAt(load(), where).map(({ name }) => name) };
}

test("six regions and three containers hold 63 things, and no more", () => {
  const { add } = porter("Sack", "Sack", "Sack");
  expect(Array.from({ length: 63 }, () => add("Stone")).filter(Boolean)).toStrictEqual([]);
  expect(add("Stone").message).toMatch(/no room for Stone 67: each region and container has 7 slots/);
  expect(add("Sack").message).toMatch(/three containers are the most/);
  expect(add("Mule")).toBeUndefined();
});

test("a two-handed item takes a slot on each hand", () => {
  const { at, place } = porter("Sack", "Pike");
  expect(at("in-1")).toStrictEqual(["Pike 2"]);
  place("Pike 2", "left");
  expect([at("left"), at("right"), at("in-1")]).toStrictEqual([["Pike 2"], ["Pike 2"], []]);
});

test.each([
  ["Sack 1", "in-2", "Sack 1 is a container, and none goes inside another."],
  ["Sack 1", "container-2", "Sack 2 is there, and three containers are the most."],
  ["Sword 3", "head", "Sword 3 is held in one hand, or else packed in a container."],
  ["Sword 3", "in-3", "There is no container in that position."],
  ["Plate 4", "legs", "Plate 4 is worn on the chest, or else packed in a container."],
  ["Plate 4", "in-2", "Plate 4 needs 5 slots in Sack 2, where only 2 of 7 are free."],
])("%s cannot go to %s", (item, to, message) => {
  expect(porter("Sack", "Sack", "Sword", "Plate", "Plate").place(item, to).message).toBe(message);
});

test("readying and stowing move a thing, or are refused", () => {
  const { table, at, add } = porter("Sword");
  const ready = (to) =>
    table.own("Ada", { type: "ready-belonging", belonging: table.gear("Ada", "Sword 1").id, ready: to });
  expect(ready(false).message).toMatch(/No container has room for Sword 1/);
  add("Sack");
  ready(false);
  expect(at("in-1")).toStrictEqual(["Sword 1"]);
  ready(true);
  expect(at("right")).toStrictEqual(["Sword 1"]);
});

test("a container takes its contents to a new position, and leaves them behind when it is dropped", () => {
  const { table, at, place } = porter("Sack", "Stone");
  place("Sack 1", "container-3");
  expect(at("in-3")).toStrictEqual(["Stone 2"]);
  table.send("Ada", {
    type: "move-belonging",
    from: table.id("Ada"),
    to: "ground",
    belonging: table.gear("Ada", "Sack 1").id,
  });
  expect(at("legs")).toStrictEqual(["Stone 2"]);
});

test("whatever is tried, every thing has a place and no place is overfull", () => {
  const step = fc.tuple(fc.nat(4), fc.constantFrom(...Object.keys(kinds)), fc.nat(99), fc.constantFrom(...places));
  const holds = (steps) => {
    const { table, add, place, load } = porter();
    for (const [what, kind, index, to] of steps) {
      const item = load().items[index % load().items.length];
      if (what < 2 || !item) add(kind);
      else if (what === 2) place(item.name, to);
      else if (what === 3) table.own("Ada", { type: "ready-belonging", belonging: item.id, ready: !item.ready });
      else table.attempt("Ada", { type: "remove-belonging", holder: table.id("Ada"), belonging: item.id });
      const { items, stowage } = load();
      const carried = items.filter(({ traits }) => !traits.mount);
      expect(Object.keys(stowage).toSorted()).toStrictEqual(carried.map(({ id }) => id).toSorted());
      expect(carried.filter(({ id, ready }) => ready !== isEquipped(stowage[id]))).toStrictEqual([]);
      for (const region of regions) expect(slotsUsed(itemsAt(load(), region))).toBeLessThanOrEqual(SLOTS);
      for (const { hook, inside } of containerPositions) {
        expect(slotsUsed(itemsAt(load(), inside))).toBeLessThanOrEqual(SLOTS * itemsAt(load(), hook).length);
      }
    }
  };
  fc.assert(fc.property(fc.array(step, { minLength: 20, maxLength: 50 }), holds), { numRuns: 30 });
});
