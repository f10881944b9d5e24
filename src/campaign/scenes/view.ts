import type { SceneView } from "../../kit/view.ts";
import { listing } from "../engine/projection/section.ts";

export const scenesSection = listing({
  from: ({ state }) => state.play.scenes,
  shown: ({ viewer }, { prepared }) => viewer.storyteller || !prepared,
  build(sight, { id, name, text, lighting, prepared, keptOpen = false, shared = false }): SceneView {
    const open = sight.open[id];
    // The Storyteller may be rewriting a place that the party has left, so its words go only to those who follow it.
    const readable = id === sight.scene || (open !== undefined && open !== "elsewhere");
    const apart = open && open !== "together" && { apart: open };
    return {
      id,
      name,
      ...(readable && { text, ...(lighting && { lighting }) }),
      keptOpen,
      shared,
      prepared,
      open: open !== undefined,
      ...apart,
    };
  },
});
