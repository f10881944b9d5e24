import { rmSync } from "node:fs";
import { fill } from "./long-story.js";
import { startRealms, temporaryFolder } from "./server.js";
import { median, timed } from "./timing.js";

const RUNS = 400;

/** Each in a database of its own, turn and turn about, so that both meet the same noise. */
export async function oldCampaign() {
  const campaigns = [];
  for (const entries of [1_000, 100_000]) {
    const data = temporaryFolder();
    let server = await startRealms(data);
    const [other, { id, tokens }] = [await server.seatTable(), await server.seatTable()];
    await server.stop();
    await fill(data, id, entries + 150);
    const opening = [];
    for (let start = 0; start < 3; start++) {
      server = await startRealms(data);
      // The packs are read once for a server, and not for a campaign.
      await server.tableAt(other.id).ask("/view", other.tokens[1]);
      const asks = () => ["/view", "/journal?limit=60"].map((path) => server.tableAt(id).ask(path, tokens[1]));
      await timed(opening, () => Promise.all(asks()));
      if (start < 2) await server.stop();
    }
    campaigns.push({ data, server, table: server.tableAt(id), tokens, opening, commands: [], undoings: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { table, tokens, commands, undoings } of campaigns) {
      const { entries } = await timed(commands, () => table.send(tokens[1], { type: "roll", notation: "2d6" }));
      await timed(undoings, () => table.send(tokens[0], { type: "rewind", entry: entries[0].id }));
    }
  }
  for (const { server, data } of campaigns) await server.stop().then(() => rmSync(data, { recursive: true }));
  const [young, old] = campaigns;
  const slowing = (what, kind) => ({
    what: `${what} after 100,000 entries, against after 1,000`,
    ...{ value: median(old[kind]) / median(young[kind]), unit: "times as slow", under: 1.5 },
    also: `; ${median(old[kind]).toFixed(1)} ms`,
  });
  return [
    slowing("A command", "commands"),
    slowing("An undo", "undoings"),
    { what: "100,000 entries open cold", value: median(old.opening), unit: "ms", under: 200 },
  ];
}
