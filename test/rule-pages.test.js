import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalog } from "../src/kit/testing/catalog.js";
import { manifests } from "../src/web/games.ts";
import { chapters } from "../src/web/rules/chapters.ts";

const { calculators, modules } = catalog;
const rules = chapters.flatMap((chapter) => chapter.rules);

test("the page knows each game as the server does", () => {
  const known = ({ kind, id, name, hasMagic }) => ({ kind, id, name, hasMagic });
  expect(manifests.map(known)).toStrictEqual(modules.map(known));
});

test("every calculator stands beside a rule, and no rule names one that is missing", () => {
  expect(new Set(rules.flatMap((rule) => rule.calculators ?? []))).toStrictEqual(
    new Set(calculators.map(({ name }) => name)),
  );
});

test("every rule that a card links to has a page", () => {
  const sources = ["src/campaign", "games"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).flatMap((file) => (file.endsWith(".ts") ? `${folder}/${file}` : [])),
  );
  const links = sources.flatMap((file) => [
    ...readFileSync(file, "utf8").matchAll(/\brule: (?:.*\? "([a-z-]+)" : )?"([a-z-]+)"/g),
  ]);
  const linked = links.flatMap(([, ...ids]) => ids.filter(Boolean));
  expect(linked.length).toBeGreaterThan(10);
  expect(linked.filter((id) => !rules.some((rule) => rule.id === id))).toStrictEqual([]);
});

test.each(manifests)("$name is introduced in a minute, with links to pages that exist", async ({ introduction }) => {
  const points = await introduction();
  const words = points.flatMap(({ heading, text }) => `${heading} ${text}`.split(" "));
  expect(words.length).toBeGreaterThan(50);
  expect(words.length).toBeLessThan(170);
  expect(points.filter(({ rule }) => rule && !rules.some(({ id }) => id === rule))).toStrictEqual([]);
});

test("each adventure has its cover", () => {
  expect(manifests.flatMap(({ covers = [] }) => covers.map(({ adventure }) => adventure))).toStrictEqual(
    catalog.adventureNames.map((id) => catalog.adventure(id).cover.name),
  );
});
