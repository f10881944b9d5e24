import { type ViewSource, listing } from "../engine/projection/section.ts";
import type { SceneView } from "../../kit/view.ts";

const follows = ({ open, viewer }: ViewSource, scene: string) => viewer.storyteller || open[scene] !== "elsewhere";

export const scenesSection = listing({
  from: ({ state }) => state.play.scenes,
  shown: ({ viewer }, { prepared }) => viewer.storyteller || !prepared,
  build(sight, { id, name, text, prepared, keptOpen = false, shared = false }): SceneView {
    const open = sight.open[id];
    // The Storyteller may be rewriting a place that the party has left, so its words go only to those who follow it.
    const readable = sight.viewer.storyteller || id === sight.scene || (open !== undefined && follows(sight, id));
    const apart = open && open !== "together" && { apart: open };
    return { id, name, text: readable ? text : "", keptOpen, shared, prepared, open: open !== undefined, ...apart };
  },
});
