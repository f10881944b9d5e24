import { expect, test } from "vitest";
import { catalog } from "../../../kit/testing/catalog.js";
import { withRenaming } from "./links.ts";
import { partWords, schemaOf, shapeOf } from "./parts.ts";
import { entryFrom, sparseFrom } from "./typing.ts";

const saved = (section, typed, old) => entryFrom(section, schemaOf(section), shapeOf(section), typed, old);

test.each(catalog.adventureNames)("every entry of %s is the same after a trip through its form", (name) => {
  const adventure = catalog.adventure(name);
  for (const section of ["cover", ...Object.keys(partWords)]) {
    const shape = shapeOf(section);
    for (const entry of [adventure[section]].flat()) {
      const draft = JSON.parse(JSON.stringify(sparseFrom(shape, entry)));
      expect(entryFrom(section, schemaOf(section), shape, draft, entry)).toEqual(entry);
    }
  }
});

test("a fault is named in the form's own words", () => {
  expect(() => saved("places", { name: "Yard", exits: [{ label: "Leave" }] })).toThrow(
    "“Exits › exit 1 › Leads to” is needed.",
  );
  expect(() => saved("events", { name: "Dusk", after: "soon" })).toThrow(
    "“Hours from the start” must be a number such as 1.5.",
  );
});

test("an empty list of consequences is kept, since it differs from none", () => {
  const encounter = { name: "Rats", foes: [{ name: "Rat" }], fled: [] };
  expect(saved("encounters", sparseFrom(shapeOf("encounters"), encounter), encounter)).toEqual(encounter);
});

test("links follow a new name, and prose does not", () => {
  const places = [{ name: "Lane", text: "Yard", exits: [{ to: "yard", if: ["Yard"] }] }];
  expect(withRenaming({ cover: { start: "Yard" }, places, library: [] }, "places", "Yard", "Court")).toEqual({
    cover: { start: "Court" },
    places: [{ name: "Lane", text: "Yard", exits: [{ to: "Court", if: ["Court"] }] }],
    library: [],
  });
});
