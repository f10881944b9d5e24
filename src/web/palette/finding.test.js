import { expect, test } from "vitest";
import { ranked } from "./finding.ts";

const findings = [
  { name: "Jolt", where: "Osric · Spells" },
  { name: "Dispel", where: "Rules" },
  { name: "Forge a spell", where: "Osric" },
  { name: "Spell levels", where: "Rules" },
];
const names = (words) => ranked(words, findings).map(({ name }) => name);

test("the start of a name beats the start of a word, the middle of one, and where it comes from", () => {
  expect(names(" SPEL")).toEqual(["Spell levels", "Forge a spell", "Dispel", "Jolt"]);
});

test("every word must be found, in any order", () => {
  expect(names("osric jolt")).toEqual(["Jolt"]);
  expect(names("rules jolt")).toEqual([]);
});
