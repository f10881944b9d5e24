import { expect, test } from "vitest";
import { dayText, whereItStands } from "./last-played.ts";

const view = { characters: { a: { name: "Maud", side: "party" }, b: { name: "Ogre", side: "foe" } } };
const post = (text, more) => ({ kind: "post", text, rolls: [], ...more });

test.each([
  ["2025-04-10T00:05", "today"],
  ["2025-04-09T23:55", "yesterday"],
  ["2025-04-04T12:00", "on Friday"],
  ["2025-04-03T12:00", "on 3 April"],
  ["2024-12-31T12:00", "on 31 December 2024"],
])("on 10 April 2025, %s was %s", (then, words) => {
  expect(dayText(new Date(then), new Date("2025-04-10T09:00"))).toBe(words);
});

test.each([
  ["Rain.\n\n> A **door** in [[The Mill]] _opens_, [slowly](http://a.test).", "A door in The Mill opens, slowly."],
  [`The wheel has stopped, and nobody knows why. ${"So ".repeat(60)}`, "The wheel has stopped, and nobody knows why."],
  ["word ".repeat(60), `${"word ".repeat(30).trim()}…`],
])("the last paragraph is told plainly and briefly: %#", (text, line) => {
  expect(whereItStands(view, [post("Earlier."), post(text)])).toBe(line);
});

test("a roll in a post is told by its total", () => {
  const rolled = post("[[2d6]] rats come.", { rolls: [{ start: 0, end: 7, total: 9 }] });
  expect(whereItStands(view, [rolled])).toBe("9 rats come.");
});

test("what was whispered, prepared, struck or deleted is passed over", () => {
  const untold = [{ only: ["Ada"] }, { only: [] }, { struck: true }, { deleted: true }].map((each) =>
    post("No.", each),
  );
  expect(whereItStands(view, untold)).toBe("Maud is ready to go on.");
  expect(whereItStands(view, [post("Below.", { only: ["Ada"], apart: true }), ...untold])).toBe("Below.");
});
