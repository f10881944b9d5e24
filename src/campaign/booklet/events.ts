import type { Adventure } from "../../documents/adventures/format.ts";
import { changedProgress, type ProgressChange } from "../../documents/adventures/progress.ts";
import type { Evolvers } from "../engine/state.ts";
import type { Renaming } from "./state.ts";

export type BookletEvent =
  | { type: "adventure-set"; adventure?: Adventure; renamings?: readonly Renaming[] }
  | { type: "computer-seated"; seated: boolean }
  | { type: "progressed"; change: ProgressChange }
  | { type: "progress-dropped" };

export const bookletEvolvers: Evolvers<BookletEvent> = {
  "adventure-set": ({ table }, { adventure, renamings }) => ({
    table: { adventure, renamings, editions: (table.editions ?? 0) + 1 },
  }),
  "computer-seated": (_, { seated }) => ({ table: { computer: seated } }),
  progressed: ({ play }, { change }) => ({ play: { progress: changedProgress(play.progress, change) } }),
  "progress-dropped": () => ({ play: { progress: undefined } }),
};
