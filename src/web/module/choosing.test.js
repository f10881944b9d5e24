import { expect, test } from "vitest";
import { readText } from "../../documents/styled/read.ts";
import { movedBy } from "./choosing.ts";
import { leavesOf } from "./marks.ts";

const document = readText("# Weir\n\nThree fat eels wait.\n\nA boot floats by.");

function selectedBy(keys) {
  const [leaf] = leavesOf(document);
  const press = (chosen, key) =>
    movedBy({ key: `Arrow${key.replace("+", "")}`, shiftKey: key.startsWith("+") }, chosen, leaf, document.text);
  const { start, end } = keys.split(" ").reduce(press, undefined);
  return document.text.slice(start, end);
}

test.each([
  ["Down Down", "Three fat eels wait."],
  ["Down Down Right +Right +Right", "Three fat eels"],
  ["Right Right Right +Right +Left", "fat"],
  ["Down Down +Down", "Three fat eels wait.\n\nA boot floats by."],
  ["Right Left Up", "Weir"],
])("the arrow keys %s select %j, where + is Shift", (keys, words) => expect(selectedBy(keys)).toBe(words));
