import { describe, expect, test } from "vitest";
import { examples } from "./support/examples.js";
import { catalog } from "../src/kit/testing/catalog.js";
import { fieldsOf, valueFrom } from "../src/kit/typed-fields.ts";
import { calculate } from "../src/library/calculate.ts";

const { calculators } = catalog;

/** Sums of chances differ in their last bits with the order of adding. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) => (typeof part === "number" ? Number(part.toPrecision(12)) : part));

describe.each(calculators)("$name", (calculator) => {
  test("gives every known answer", () => {
    const known = [...examples("rules.jsonl"), ...examples("more-rules.jsonl")].filter(
      ({ rule }) => rule === calculator.name,
    );
    expect(known.length).toBeGreaterThan(0);
    for (const { input, expect: answer } of known) {
      expect(rounded(calculate(calculator.name, input)), JSON.stringify(input)).toMatchObject(rounded(answer));
    }
  });

  test("works out the example that its form starts with", () => {
    const input = Object.fromEntries(fieldsOf(calculator).map((field) => [field.key, valueFrom(field, field.example)]));
    expect(calculate(calculator.name, input).working.join()).toMatch(/\d/);
  });
});

test("a typed field reads numbers as people type them, alone, in a list or by name", () => {
  const typed = (kind, text) => valueFrom({ kind, label: "Experience", fractions: false }, text);
  expect([
    typed("number", "1,500"),
    typed("numbers", "４，100,100、−5"),
    typed("named-numbers", "health 1,500,skill ６０％, attribute 10.5, weapon 1d8+1"),
  ]).toStrictEqual([1500, [4, 100, 100, -5], { health: 1500, skill: 60, attribute: 10.5, weapon: "1d8+1" }]);
  expect(() => typed("number", "1.500")).toThrow("Experience is unclear: “1.500” could be 1500 or 1.5.");
});

test.each([
  ["roa.manna", {}, "There is no rule called “roa.manna”."],
  ["roa.mana", {}, "In the input to roa.mana, “skill” is missing."],
  ["roa.mana", { skill: "70" }, /“skill” must be a whole number/],
  ["roa.mana", { skill: 70, pwer: 14 }, "The input to roa.mana has no field called “pwer”."],
  ["roa.mana", null, "The input to roa.mana must be a set of named fields."],
  ["roa.skill-roll", { skill: 50, dice: [101] }, "101 is not on a d100, which shows 1 to 100."],
  ["roa.skill-roll", { skill: 50, dice: [66] }, /needs another face/],
  ["roa.damage", { weapon: "1d" }, /“weapon” is no roll/],
])("%s refuses %j", (name, input, message) => {
  expect(() => calculate(name, input)).toThrow(message);
});
