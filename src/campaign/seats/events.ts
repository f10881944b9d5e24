import { put, updated, without } from "../../kit/keyed.ts";
import type { Evolvers } from "../engine/state.ts";
import type { CharacterAssignment, Knock, Seat } from "./state.ts";

export type SeatEvent =
  | { type: "seat-added"; seat: Seat }
  | { type: "seat-changed"; seat: string; fields: Partial<Omit<Seat, "id">> }
  | { type: "seat-removed"; seat: string }
  | { type: "knocked"; id: string; knock?: Knock }
  | { type: "cast"; character: string; casting: CharacterAssignment };

export const seatEvolvers: Evolvers<SeatEvent> = {
  "seat-added": ({ table }, { seat }) => ({ table: { seats: put(table.seats, seat.id, seat) } }),
  "seat-changed": ({ table }, { seat, fields }) => ({
    table: { seats: updated(table.seats, seat, (old) => ({ ...old, ...fields })) },
  }),
  "seat-removed": ({ table }, { seat }) => ({ table: { seats: without(table.seats, seat) } }),
  knocked: ({ table }, { id, knock }) => ({ table: { knocks: put(table.knocks, id, knock) } }),
  cast: ({ table }, { character, casting }) => ({ table: { casting: put(table.casting, character, casting) } }),
};
