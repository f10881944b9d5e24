import { listing } from "../engine/projection/section.ts";

export const seatsSection = listing({
  from: ({ state }) => state.table.seats,
  build: (_, { id, name, role, away, ownDice }) => ({ id, name, role, away, ownDice }),
});
