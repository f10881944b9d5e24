import { expect, onTestFinished, test, vi } from "vitest";
import { withChanges } from "../src/campaign/engine/projection/changes.ts";
import { catalog } from "../src/kit/testing/catalog.js";
import { LiveCampaign } from "../src/server/live/campaign.ts";
import { Uploads } from "../src/node/pictures.ts";
import { picture } from "./support/furnished.js";
import { capturedLog, serve } from "./support/server.js";

/** Makes the next call of a method wait. `reached` says that it has come, and `release` lets it go on. */
function held(prototype, method) {
  const original = prototype[method];
  const gate = {};
  const released = new Promise((resolve) => (gate.release = resolve));
  gate.reached = new Promise((resolve) => {
    const spy = vi.spyOn(prototype, method).mockImplementationOnce(function (...given) {
      resolve();
      return released.then(() => original.apply(this, given));
    });
    onTestFinished(() => spy.mockRestore());
  });
  return gate;
}

test("a table that has stood idle goes on sending each seat the changes to what it last saw", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const storyteller = await (await serve()).found();
  const player = await storyteller.join("Player");
  const other = await storyteller.join("Other");
  const socket = await player.watch();

  for (const [seat, name] of [
    [player, "Maud Ferrer"],
    [other, "Osric Vane"],
  ]) {
    // In steps, so that the socket answers the server's heartbeat.
    for (let seconds = 0; seconds < 180; seconds += 10) {
      vi.advanceTimersByTime(10_000);
      await socket.heard();
    }
    await seat.send({ type: "roa.pick-character", name });
  }

  const [{ view }, ...updates] = await socket.heard();
  const changes = updates.flatMap((update) => update.changes);
  expect(changes.filter(({ section }) => section === "characters")).toHaveLength(2);
  expect({ status: 200, ...withChanges(view, changes) }).toStrictEqual(await player.view());
});

test("a map that takes minutes to read is shown to those who came meanwhile", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const storyteller = await (await serve()).found();
  const reading = held(Uploads.prototype, "read");
  const upload = storyteller.upload("/map", await picture());
  await reading.reached;
  vi.advanceTimersByTime(180_000);
  expect((await storyteller.view()).map).toStrictEqual({});
  reading.release();
  await upload;
  expect((await storyteller.view()).map.board).toBeDefined();
});

test("a poll that is given up while its table is busy leaves nobody present", async () => {
  const storyteller = await (await serve()).found();
  const ada = await storyteller.join("Ada");
  const watching = held(LiveCampaign.prototype, "watch");
  const first = ada.call("/poll", { page: "one" });
  await watching.reached;
  await ada.call("/poll", { page: "one", hidden: true });
  watching.release();
  await first;
  const { messages } = await storyteller.call("/poll", { page: "two" });
  expect(messages.find(({ type }) => type === "presence").online).toStrictEqual([await storyteller.id()]);
});

test("a fault in one seat's view neither fails a saved command nor keeps it from the other seats", async () => {
  const storyteller = await (await serve()).found();
  const ada = await storyteller.join("Ada");
  const [first, second] = [await storyteller.watch(), await ada.watch()];
  const [closed, log] = [new Promise((resolve) => first.once("close", resolve)), capturedLog()];
  const view = vi.spyOn(catalog.rulesFor("roa").game, "view").mockImplementationOnce(() => {
    throw new Error("A planted fault");
  });
  onTestFinished(() => view.mockRestore());
  expect((await ada.attempt({ type: "post", text: "Saved" })).status).toBe(200);
  expect((await second.heard()).at(-1).entries).toMatchObject([{ text: "Saved" }]);
  expect([await closed, log()]).toStrictEqual([1012, expect.stringContaining("A planted fault")]);
});
