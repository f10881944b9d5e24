import { expect, onTestFinished, test, vi } from "vitest";
import { withChanges } from "../src/campaign/engine/projection/changes.ts";
import { serve } from "./support/server.js";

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
