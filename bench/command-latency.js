import { atTable } from "./table.js";

const WARM_UP = 200;
const RUNS = 1000;

/** From sending a command until the last of five seats has its update, mid-fight, with every commit synced to disk. */
export const commandLatency = () =>
  atTable(async ({ tokens, send, view, watch }) => {
    const [storyteller, player] = tokens;
    const attacks = [{ name: "Spear", damage: "1D8" }];
    await send(storyteller, {
      type: "roa.bring-creatures",
      name: "Goblin",
      skill: 15,
      armor: 4,
      health: 11,
      attacks,
      count: 6,
      hidden: 2,
    });
    await send(storyteller, { type: "roa.begin-fight" });
    const [character] = Object.keys((await view()).characters);

    const sockets = await Promise.all(tokens.map(watch));
    const updated = (socket) =>
      new Promise((resolve) => {
        socket.on("message", function hear(data) {
          if (JSON.parse(data).type === "update") resolve(socket.off("message", hear));
        });
      });

    const kinds = {
      "A post": () => [player, { type: "post", text: "I wade in, [[2d6]] paces." }],
      "A skill roll": () => [player, { type: "roa.roll", character, skill: "Noticing" }],
      "A change to a sheet": (run) => [
        storyteller,
        { type: "roa.set-number", character, number: "health", value: 5 + (run % 2) },
      ],
    };
    const results = [];
    for (const [kind, command] of Object.entries(kinds)) {
      const times = [];
      for (let run = 0; run < WARM_UP + RUNS; run++) {
        const start = performance.now();
        const heard = Promise.all(sockets.map(updated)).then(() => performance.now() - start);
        times.push((await Promise.all([heard, send(...command(run))]))[0]);
      }
      const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
      const also = `; 99th percentile ${sorted[RUNS * 0.99].toFixed(1)} ms`;
      results.push({
        what: `${kind} reaches five seats, median`,
        value: sorted[RUNS / 2],
        unit: "ms",
        under: 10,
        also,
      });
    }
    for (const socket of sockets) socket.close();
    return results;
  });
