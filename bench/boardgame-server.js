import { ActivePlayers, PlayerView } from "boardgame.io/dist/cjs/core.js";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

// The same move as Realms is given, with nothing but its arithmetic: a D100 against a skill.
const game = {
  name: "bench",
  setup: () => ({ skills: [45, 50, 55, 60, 65], last: null, secret: { foes: 2 } }),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: PlayerView.STRIP_SECRETS,
  disableUndo: true,
  moves: {
    roll({ G, playerID, random }) {
      const face = random.Die(100);
      G.last = { playerID, face, success: face <= G.skills[playerID] };
    },
  },
};

// Given a folder, it keeps its matches there, with no sync. Otherwise it keeps them in memory.
const [dir] = process.argv.slice(2);
const { app, db } = Server({ games: [game], origins: [], db: dir && new FlatFile({ dir }) });
await db.connect();
const listener = app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
