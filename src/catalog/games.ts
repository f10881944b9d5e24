import { campaignCommands } from "../campaign/engine/commands.ts";
import { anaams, anaamsCommands } from "../../games/anaams/game.ts";
import { freeformCommands } from "../../games/freeform/commands.ts";
import { freeform } from "../../games/freeform/game.ts";
import { points, pointsCommands } from "../../games/points/game.ts";
import { roa, roaCommands } from "../../games/roa/game.ts";
import type { Sent } from "../kit/command.ts";
import type { Game, Magic } from "../kit/module.ts";

/** Every game that a campaign can be played by. A campaign hands a game back only what that game made. */
export const games = [roa, points, freeform] as unknown as readonly Game[];

export const magics = [anaams] as unknown as readonly Magic[];

export const allCommands = [
  ...campaignCommands,
  ...roaCommands,
  ...pointsCommands,
  ...freeformCommands,
  ...anaamsCommands,
];

/** Any command, as a client writes it. */
export type AnyCommand = Sent<(typeof allCommands)[number]>;
