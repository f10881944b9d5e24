import type { View } from "../../kit/view.ts";
import type { Section } from "../engine/projection/section.ts";

export const offersSection: Section<View["offersTaken"]> = ({ state, viewer }) =>
  viewer.storyteller ? state.play.offersTaken : {};
