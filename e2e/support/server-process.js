// The built server, with dice that a test can load. An unloaded percentile roll is 95, and any other die shows 1.
// With `real` its dice are real, and so can be checked. With `seeded` they come from the seed that follows.
import { catalogAt } from "../../dist/node/catalog.js";
import { shippedList } from "../../dist/node/package.js";
import { startServer } from "../../dist/server/server.js";
import { seededDice } from "../../dist/index.js";

const [data, port, kind, seed] = process.argv.slice(2);
const loaded = [];
const dice =
  kind === "seeded"
    ? seededDice(seed)
    : { face: (lowest, highest) => loaded.shift() ?? (highest === 100 ? 95 : lowest) };

const { LIST = shippedList, PAGE } = process.env;

const server = await startServer({
  catalog: await catalogAt(LIST),
  page: PAGE,
  data,
  port: Number(port),
  rateLimit: false,
  rescue: true,
  tunnel: { command: [process.execPath, "test/support/cloudflared.js", data] },
  dice: kind === "real" ? undefined : { open: dice, secret: dice },
});
process.on("message", (faces) => {
  process.send({ unused: loaded.splice(0, Infinity, ...faces) });
});
process.on("disconnect", () => process.exit());
process.send({ port: server.port, hostKey: server.hostKey });
