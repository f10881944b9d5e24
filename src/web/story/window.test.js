import { expect, test } from "vitest";
import { MOST_HELD, withNewer, withOlder, withUpdate } from "./window.ts";

const posts = (from, count) =>
  Array.from({ length: count }, (_, index) => ({ id: String(from + index), kind: "post" }));
const full = { entries: posts(100, MOST_HELD), before: "100", after: null };
const arriving = { entries: posts(400, 2), struck: [], revised: [] };
const span = ({ entries, before, after }) => [entries[0].id, entries.length, before, after];

test("going back lets go of the end, and coming forward takes it up again", () => {
  const back = withOlder(full, { entries: posts(40, 60), before: "40" });
  expect(span(back)).toStrictEqual(["40", 300, "40", "339"]);
  expect(withUpdate(back, arriving, { following: false }).entries).toStrictEqual(back.entries);
  expect(span(withNewer(back, { entries: posts(340, 60), after: null }))).toStrictEqual(span(full));
});

test("new entries push out the oldest, unless the reader has scrolled back to them", () => {
  expect(span(withUpdate(full, arriving, { following: true }))).toStrictEqual(["102", 300, "102", null]);
  expect(span(withUpdate(full, arriving, { following: false, top: "105" }))).toStrictEqual(["100", 300, "100", "399"]);
  expect(span(withUpdate(full, arriving, { following: false, top: "390" }))).toStrictEqual(["102", 300, "102", null]);
});
