import { expect, test } from "vitest";
import { games } from "../../catalog/games.ts";
import { shippedContent } from "../../node/content.ts";
import { factsOf } from "./facts.ts";
import { kindsIn } from "./shape.ts";
import { typedFrom, valueFrom } from "./typing.ts";

// This fails when a game's schema gains a form that the library cannot yet show or edit.
test.each(games)("every entry of $name reads as words, and comes through the editor unchanged", (game) => {
  const content = shippedContent(game);
  const kinds = kindsIn(game.contentSchema);
  const saved = kinds.map(({ key, shape }) => [
    key,
    content[key].map((entry) => valueFrom(shape, typedFrom(shape, entry), key)),
  ]);
  expect(game.contentSchema.parse(JSON.parse(JSON.stringify(Object.fromEntries(saved))))).toStrictEqual(content);

  const facts = kinds.flatMap(({ key, shape }) => content[key].flatMap((entry) => factsOf(shape, entry)));
  expect(facts.filter(({ words }) => /\[object|undefined|[a-z][A-Z]/.test(words))).toStrictEqual([]);
});
