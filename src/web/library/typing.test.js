import { expect, test } from "vitest";
import { games, magics, catalog } from "../../kit/testing/catalog.js";
import { factsOf } from "./facts.ts";
import { kindsIn } from "./shape.ts";
import { typedFrom, valueFrom } from "./typing.ts";

// This fails when a game's schema gains a form that the library cannot yet show or edit.
test.each([...games, ...magics])(
  "every entry of $name reads as words, and comes through the editor unchanged",
  (game) => {
    const content = catalog.packsOf(game);
    const kinds = kindsIn(game.packs.schema, content);
    const saved = kinds.map(({ key, shape }) => [
      key,
      content[key].map((entry) => valueFrom(shape, typedFrom(shape, entry), key)),
    ]);
    const read = game.packs.schema.parse(JSON.parse(JSON.stringify(Object.fromEntries(saved))));
    for (const key of Object.keys(content)) expect(read[key]).toEqual(content[key]);

    const facts = kinds.flatMap(({ key, shape }) => content[key].flatMap((entry) => factsOf(shape, entry)));
    expect(facts.filter(({ words }) => /\[object|undefined|[a-z][A-Z]/.test(words))).toStrictEqual([]);
  },
);

test("a spell's range and duration are a word or a number, and it may need no components", () => {
  const [game] = games;
  const content = catalog.packsOf(game);
  const { shape } = kindsIn(game.packs.schema, content).find(({ key }) => key === "spells");
  const written = (fields) => valueFrom(shape, { ...typedFrom(shape, content.spells[0]), ...fields }, "The entry");

  const spell = written({ range: "Touch ", duration: "600", targets: "2D4", components: "" });
  expect(spell).toMatchObject({ range: "touch", duration: 600, targets: "2D4", components: "" });
  expect(factsOf(shape, { ...spell, range: 1320 }).map(({ words }) => words)).toEqual(
    expect.arrayContaining(["1,320 feet", "10 minutes", "2D4"]),
  );
  expect(written({ range: "1,320", level: "+２" })).toMatchObject({ range: 1320, level: 2 });
  expect(() => written({ range: "1.320" })).toThrow("could be 1320 or 1.32");
  expect(() => written({ range: "far" })).toThrow("Range must be caster, touch or a number of feet.");
});
