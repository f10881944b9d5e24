import { expect, test } from "vitest";
import { roa } from "../games/roa/index.ts";
import { contentFrom } from "./packs.ts";

const read = (...texts) =>
  contentFrom(
    roa,
    texts.map((text, index) => ({ name: `pack${index + 1}.yaml`, text })),
  );

test("packs are joined, whatever their line endings", () => {
  const { skills } = read("\uFEFFskills:\r\n  - name: Seiðr & Co\r\n", "", "skills: [{ name: Rowing }]");
  expect(skills.map(({ name }) => name)).toStrictEqual(["Seiðr & Co", "Rowing"]);
});

test.each([
  ["gear: [{ name: Seiðr & Co, colour: red }]", "In pack1.yaml, “gear › 1” has no field called “colour”."],
  ["gear: [{ name: Axe, weapon: { skill: Axe, damage: 1D } }]", /“gear › 1 › weapon › damage” is no roll/],
  ["gear: [", /^pack1.yaml is not YAML: .* at line 1/],
])("%s is refused with its cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
