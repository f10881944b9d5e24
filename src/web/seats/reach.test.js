import { expect, test } from "vitest";
import { reachFrom } from "./reach.ts";

const alone = { reach: "this-computer", origin: "http://localhost:4993" };
const onLan = { reach: "network", origin: "http://192.168.1.20:4993" };
const published = { reach: "internet", origin: "https://table.example.org" };

test.each([
  [alone, "http://localhost:4993", alone],
  [onLan, "http://localhost:4993", onLan],
  [published, "http://192.168.1.20:4993", published],
  [alone, "https://table.example.org", published],
  [onLan, "http://attic.local:4993", { reach: "network", origin: "http://attic.local:4993" }],
])("a server that says %j, opened at %s", (server, here, expected) => {
  expect(reachFrom(server, new URL(here))).toStrictEqual(expected);
});
