// Runs the built server for one test after another, each on a folder of its own, so that it is loaded and warmed once.
// An unloaded percentile roll is 95, and any other die shows 1. Real dice can be checked, and a seed gives its own.
import { seededDice } from "../../dist/index.js";
import { catalogAt } from "../../dist/node/catalog.js";
import { shippedList } from "../../dist/node/package.js";
import { startServer } from "../../dist/server/server.js";

const catalogs = new Map();
let loaded = [];
let server;

const orders = {
  async start({ data, port, realDice, diceSeed, list = shippedList, page }) {
    loaded = [];
    const dice = diceSeed
      ? seededDice(diceSeed)
      : { face: (lowest, highest) => loaded.shift() ?? (highest === 100 ? 95 : lowest) };
    if (!catalogs.has(list)) catalogs.set(list, await catalogAt(list));
    server = await startServer({
      catalog: catalogs.get(list),
      page,
      data,
      port,
      rateLimit: false,
      rescue: true,
      tunnel: { command: [process.execPath, "test/support/cloudflared.js", data] },
      dice: realDice ? undefined : { open: dice, secret: dice },
    });
    return { port: server.port, hostKey: server.hostKey };
  },
  load: (faces) => ({ unused: loaded.splice(0, Infinity, ...faces) }),
  stop: () => server.close().then(() => ({})),
};

process.on("message", async ([order, details]) => process.send(await orders[order](details)));
process.on("disconnect", () => process.exit());
process.send("ready");
