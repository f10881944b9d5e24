import type { Adventure } from "../../documents/adventures/format.ts";
import { changedProgress, type ProgressChange } from "../../documents/adventures/progress.ts";
import { put, updated } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import { FIRST, type Level, type Renaming, type Visit } from "./state.ts";

/** The parts that are written an entry at a time. */
export type Written = "places" | "tables" | "pages";

export type BookletEvent =
  | { type: "adventure-set"; booklet?: string; adventure?: Adventure; renamings?: readonly Renaming[] }
  /** As `splice` takes them. */
  | {
      type: "booklet-written";
      booklet: string;
      part: Written;
      at: number;
      drop: number;
      add: readonly object[];
      renamings?: readonly Renaming[];
    }
  | { type: "levels-set"; booklet: string; levels: readonly Level[] }
  | { type: "visited"; place: string; visit?: Visit }
  | { type: "walked-in"; booklet: string; place: string }
  | { type: "wandered"; scene: string; die: number }
  | { type: "computer-seated"; seated: boolean }
  | { type: "progressed"; change: ProgressChange }
  | { type: "progress-dropped" };

export const bookletEvolvers: Evolvers<BookletEvent> = {
  "adventure-set"({ table: { booklets }, version }, { booklet: id = FIRST, adventure, renamings }) {
    const booklet = adventure && { levels: [], ...booklets[id], id, adventure, renamings, edition: version };
    return { table: { booklets: put(booklets, id, booklet) } };
  },
  "booklet-written": ({ table, version }, { booklet, part, at, drop, add, renamings = [] }) => ({
    table: {
      booklets: updated(table.booklets, booklet, (old) => ({
        ...old,
        adventure: { ...old.adventure, [part]: (old.adventure[part] as readonly object[]).toSpliced(at, drop, ...add) },
        renamings: [...(old.renamings ?? []), ...renamings],
        edition: version,
      })),
    },
  }),
  "levels-set": ({ table }, { booklet, levels }) => ({
    table: { booklets: updated(table.booklets, booklet, (old) => ({ ...old, levels })) },
  }),
  visited: ({ play: { visits } }, { place, visit }) => ({
    play: { visits: put(visits, place, visit && { ...visits[place], ...visit }) },
  }),
  "walked-in": ({ version }, { booklet, place }) => ({ play: { walkedIn: { booklet, place, version } } }),
  wandered: ({ play }, { scene, die }) => ({ play: { wanderings: put(play.wanderings, scene, die) } }),
  "computer-seated": (_, { seated }) => ({ table: { computer: seated } }),
  progressed: ({ play }, { change }) => ({ play: { progress: changedProgress(play.progress, change) } }),
  "progress-dropped": () => ({ play: { progress: undefined } }),
};
