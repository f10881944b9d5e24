import { put } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { Evening } from "./state.ts";

export type StoryEvent =
  /** The store opens the scene's entries to everyone. */
  | { type: "story-shared"; scene: string }
  | { type: "evening-set"; evening: Evening }
  | { type: "offer-taken"; key: string };

export const storyEvolvers: Evolvers<StoryEvent> = {
  "story-shared": () => ({}),
  "evening-set": (_, { evening }) => ({ table: { evening } }),
  "offer-taken": ({ play }, { key }) => ({ play: { offersTaken: put(play.offersTaken, key, true) } }),
};
