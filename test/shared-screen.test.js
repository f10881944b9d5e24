import { expect, test } from "vitest";
import { serve } from "./support/server.js";

test("a screen's link is no seat, and stops working when it is withdrawn or a seat is removed", async () => {
  const server = await serve();
  const storyteller = await server.found();
  const link = async () => (await storyteller.call("/screen", {})).token;
  const looks = async (token) => (await server.call(`/campaigns/${storyteller.campaign}/view`, token)).status;

  const [first, second] = [await link(), await link()];
  expect([await looks(first), await looks(second)]).toStrictEqual([200, 200]);
  expect(Object.keys((await storyteller.call("/view")).seats)).toHaveLength(1);
  await storyteller.call("/screen/off", {});
  expect([await looks(first), await looks(second)]).toStrictEqual([401, 401]);

  const { seat } = await storyteller.call("/seats", { name: "Eve", role: "player" });
  const third = await link();
  expect(await looks(third)).toBe(200);
  await storyteller.send({ type: "remove-seat", seat });
  expect(await looks(third)).toBe(401);
});
