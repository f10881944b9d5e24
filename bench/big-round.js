import { atTable } from "./table.js";
import { once } from "node:events";

const SIDE = 100;

/** 5,000 short walls around an open field, in the middle of the map. */
const walls = Array.from({ length: 5000 }, (_, index) => {
  const [x, y] = [((index * 37) % 997) / 10, ((index * 61) % 797) / 10];
  const top = y > 40 ? y + 20 : y;
  return [x, top, x + 0.3, top + 0.2];
});

/** From the command until the last of five seats has it. Each fight begins 20 squares apart, so all of it is timed. */
export const bigRound = () =>
  atTable(async ({ tokens: [storyteller, ...players], send, view, watch }) => {
    const tell = (command) => send(storyteller, command);
    const sockets = await Promise.all([storyteller, ...players].map(watch));
    for (const name of ["Brother Aldous", "Gudrun Hale"]) await tell({ type: "roa.pick-character", name });
    await tell({ type: "choose-setting", key: "roa.rounds", value: "at-once" });
    await tell({ type: "describe-scene", scene: (await view()).campaign.now.scene, lighting: "dark" });
    const lamps = [30, 40, 50, 60, 70].flatMap((x) => [45, 55].map((y) => ({ at: { x, y }, radius: 5 })));
    await tell({ type: "set-map", width: SIDE, height: SIDE, walls, lamps, entrance: { x: 40, y: 50 } });
    await tell({ type: "roa.bring-from-bestiary", creature: "Goblin", count: 40 });
    const characters = Object.values((await view()).characters).flatMap(({ id, side }) => (side === "foe" ? [id] : []));
    await tell({ type: "place-tokens", at: { x: 60, y: 50 }, characters });
    const times = [];
    for (let fight = 0; fight < 12; fight++) {
      const { entries } = await tell({ type: "roa.begin-fight" });
      for (let round = 0; round < 3; round++) {
        const [start, heard] = [performance.now(), sockets.map((socket) => once(socket, "message"))];
        await Promise.all([tell({ type: "roa.fight-round" }), ...heard]);
        if (fight > 1) times.push(performance.now() - start);
      }
      await tell({ type: "rewind", entry: entries[0].id });
    }
    for (const socket of sockets) socket.close();
    times.sort((a, b) => a - b);
    const also = `; the slowest of ${times.length} took ${Math.round(times.at(-1))} ms`;
    return [
      {
        what: "A round of 6 against 40 on a lit map of 5,000 walls, to all seats",
        value: times[times.length / 2],
        unit: "ms",
        under: 100,
        also,
      },
    ];
  });
