import { expect, test } from "vitest";
import { styledTextOf } from "../../kit/styled-text.ts";
import { nameOf } from "./title.ts";

const named = (...blocks) =>
  nameOf({ opened: { document: styledTextOf(blocks.map(([kind, text]) => ({ kind, runs: [{ text }] }))) } });

test("a module that opens with its running head is named by it, and not by its subtitle", () => {
  expect(named(["noise", "[page 1]"], ["noise", "The Tannery"], ["heading", "For Two Players"])).toBe("The Tannery");
  expect(named(["heading", "The Tannery"], ["noise", "Not for sale"])).toBe("The Tannery");
});
