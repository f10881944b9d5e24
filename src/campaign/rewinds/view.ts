import { knows } from "../../kit/audience.ts";
import { listing } from "../engine/projection/section.ts";

export const correctionsSection = listing({
  from: ({ state }) => state.play.corrections,
  shown: ({ viewer }, { audience }) => knows(viewer, audience),
  build: (_, { amount }) => amount,
});
