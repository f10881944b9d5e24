import { expect, test } from "vitest";
import { languages } from "../../test/support/languages.js";
import { ranked } from "./palette/finding.ts";
import { rulesAt, rulesWith } from "./rules/search.ts";
import { hasWords } from "../kit/search.ts";

test.each(languages)("the page finds its way in %s", (text, hits, misses) => {
  expect([...hits, ...misses].filter((typed) => hasWords(typed, text))).toStrictEqual(hits);
});

test("the palette puts a name first that differs only in its accents", () => {
  const findings = ["Old Lodzer", "Lodzer", "Łódź"].map((name) => ({ name, where: "Character" }));
  expect(ranked("LODZ ", findings).map(({ name }) => name)).toStrictEqual(["Łódź", "Lodzer", "Old Lodzer"]);
});

test("the rules are found by full-width typing", () => {
  expect(rulesWith("ｄｉｃｅ　ｎｏｔａｔｉｏｎ", rulesAt())[0].title).toBe("Dice notation");
});
