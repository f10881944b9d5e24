import type { Evolvers } from "../engine/state.ts";

export type TimeEvent = { type: "months-named"; months: readonly string[] } | { type: "time-passed"; time: number };

export const timeEvolvers: Evolvers<TimeEvent> = {
  "months-named": (_, { months }) => ({ table: { months } }),
  "time-passed": (_, { time }) => ({ play: { time } }),
};
