import type { View } from "../../kit/view.ts";
import { listing, type Section } from "../engine/projection/section.ts";

export const seatsSection = listing({
  from: ({ state }) => state.table.seats,
  build: (_, { id, name, role, away, ownDice }) => ({ id, name, role, away, ownDice }),
});

/** Where the computer is the Storyteller, any seat may be the host's. */
export const knocksSection: Section<View["knocks"]> = ({ state: { table }, viewer }) =>
  Object.fromEntries(
    Object.entries(viewer.storyteller || table.computer ? table.knocks : {}).flatMap(
      ([id, { seat, code, allowed }]) => {
        const { name = "", role } = table.seats[seat] ?? {};
        return allowed || role !== "player" ? [] : [[id, { name, code }]];
      },
    ),
  );
