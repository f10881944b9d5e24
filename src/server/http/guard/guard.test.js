import { expect, test } from "vitest";
import { addressOf } from "./address.ts";
import { Buckets } from "./buckets.ts";
import { isForeign } from "./origin.ts";
import { Turns } from "./turns.ts";

test("a bucket gives its burst at once, and then its rate", () => {
  const buckets = new Buckets({ perSecond: 20, burst: 100 });
  const taken = (now) => Array.from({ length: 500 }, () => buckets.take("Ada", 1, now)).filter((wait) => !wait).length;
  expect([0, 1_000, 1_050, 600_000].map(taken)).toStrictEqual([100, 20, 1, 100]);
  expect([buckets.take("Ada", 1, 600_000), buckets.take("Bo", 1, 600_000)]).toStrictEqual([50, 0]);
});

test.for([
  ["a bot", false, { host: "table.test" }],
  ["a phone on the network", false, { host: "192.168.1.5:4993", origin: "http://192.168.1.5:4993" }],
  ["a tunnel", false, { host: "table.test", origin: "https://table.test" }],
  ["a proxy that adds the port", false, { host: "Table.test:443", origin: "https://table.test" }],
  ["a proxy that forwards the host", false, { host: "inner", "x-forwarded-host": "a.test", origin: "https://a.test" }],
  ["a proxy that hides the host", false, { host: "inner", origin: "https://public.test" }],
  ["a browser that vouches", false, { host: "inner", origin: "https://a.test", "sec-fetch-site": "same-origin" }],
  ["another site", true, { host: "table.test", origin: "https://table.test.other.test" }],
  ["another port", true, { host: "localhost:4993", origin: "http://localhost:3000", "sec-fetch-site": "same-site" }],
  ["a sandboxed frame", true, { host: "table.test", origin: "null" }],
])("%s is foreign: %s", ([, foreign, headers]) => {
  expect(isForeign(headers, "https://public.test")).toBe(foreign);
});

test("an IPv6 household is one address, and text that is no address is never repeated", () => {
  const given = ["2001:db8::1", "2001:db8::2:3", "::ffff:192.0.2.1", "a secret", undefined];
  expect(given.map((ip) => addressOf({ ip })).join()).toBe("2001:db8::/64,2001:db8::/64,192.0.2.1,unknown,unknown");
});

test("one key's queue is not in front of another's, and outlives a failure", async () => {
  const [turns, started] = [new Turns(), []];
  const work = (key) => turns.take(key, () => Promise.reject(new Error(started.push(key))));
  await Promise.allSettled(["a", "a", "a", "b"].map(work));
  expect(started).toStrictEqual(["a", "b", "a", "a"]);
});
