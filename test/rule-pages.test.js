import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { calculators } from "../src/catalog/calculators.ts";
import { chapters } from "../src/web/rules/pages/index.ts";

const rules = chapters.flatMap((chapter) => chapter.rules);

test("every calculator stands beside a rule, and no rule names one that is missing", () => {
  expect(new Set(rules.flatMap((rule) => rule.calculators ?? []))).toStrictEqual(
    new Set(calculators.map(({ name }) => name)),
  );
});

test("every rule that a card links to has a page", () => {
  const sources = readdirSync("src", { recursive: true }).filter((file) => /^(campaign|games).*\.ts$/.test(file));
  const links = sources.flatMap((file) => [
    ...readFileSync(`src/${file}`, "utf8").matchAll(/\brule: (?:.*\? "([a-z-]+)" : )?"([a-z-]+)"/g),
  ]);
  const linked = links.flatMap(([, ...ids]) => ids.filter(Boolean));
  expect(linked.length).toBeGreaterThan(10);
  expect(linked.filter((id) => !rules.some((rule) => rule.id === id))).toStrictEqual([]);
});
