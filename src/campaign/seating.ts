import type { Viewer } from "../kernel/audience.ts";
import { lookUp } from "../kernel/keyed.ts";
import type { Seat, State, Table } from "./state.ts";

/** The players who may act for a character: its own, and whoever has borrowed it. */
export function playersOf(table: Table, character: string): readonly Seat[] {
  const { player, borrower } = lookUp(table.casting, character) ?? {};
  return [borrower, player].flatMap((id) => lookUp(table.seats, id) ?? []).filter(({ role }) => role === "player");
}

export const viewerAt = ({ table, play }: State, seat: Seat): Viewer => ({
  seat: seat.id,
  storyteller: seat.role === "storyteller",
  characters: Object.keys(table.casting).filter((id) => id in play.characters && playersOf(table, id).includes(seat)),
});
