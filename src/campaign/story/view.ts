import { type Section } from "../engine/projection/section.ts";
import type { View } from "../../kit/view.ts";

export const offersSection: Section<View["offersTaken"]> = ({ state, viewer }) =>
  viewer.storyteller ? state.play.offersTaken : {};
