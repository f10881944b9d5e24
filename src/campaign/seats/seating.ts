import { SCREEN } from "../../kit/roles.ts";
import { knows, onlooker, type Viewer } from "../../kit/audience.ts";
import { partyIn } from "../../kit/cast.ts";
import { type Character, whoKnowsSheet } from "../../kit/character.ts";
import { lookUp } from "../../kit/keyed.ts";
import { refuse } from "../../kit/refusal.ts";
import { remembered } from "../../kit/remembered.ts";
import type { Play, State, Table } from "../engine/state.ts";
import type { CharacterAssignment, Seat } from "./state.ts";

/**
 * Who plays a character now. Nobody plays one outside the party, though a rewind may bring it back, and a loan ends
 * with its lender's seat.
 */
export function assignmentOf(table: Table, character: Character | undefined): CharacterAssignment {
  const { player, borrower } = (character?.side === "party" && table.casting[character.id]) || {};
  const seated = (id: string | undefined) => (lookUp(table.seats, id)?.role === "player" ? id : undefined);
  return seated(player) === undefined ? {} : { player, borrower: seated(borrower) };
}

export const assignmentFor = ({ table, play }: State, id: string): CharacterAssignment =>
  assignmentOf(table, lookUp(play.characters, id));

/** The players who may act for a character: its own, and whoever has borrowed it. */
export function playersOf(state: State, character: string): readonly Seat[] {
  const { player, borrower } = assignmentFor(state, character);
  return [borrower, player].flatMap((id) => lookUp(state.table.seats, id) ?? []);
}

export function viewerAt(state: State, seat: Seat): Viewer {
  const { casting, seats } = state.table;
  if (seat.id === SCREEN) {
    const players = Object.values(seats).filter(({ id, role }) => role === "player" && id !== SCREEN);
    return { ...onlooker, seat: SCREEN, players: players.map((each) => viewerAt(state, each).characters) };
  }
  const plays = ({ player, borrower }: CharacterAssignment = {}) => player === seat.id || borrower === seat.id;
  const cast = seat.role === "player" ? Object.keys(casting) : [];
  const characters = cast.filter((id) => plays(casting[id]) && plays(assignmentFor(state, id)));
  return { seat: seat.id, storyteller: seat.role === "storyteller", characters };
}

/** The scenes with members of the party in them. */
export const openScenes = ({ characters }: Play): readonly string[] => scenesOfParty(characters);

const scenesOfParty = remembered((characters: Play["characters"]) => [
  ...new Set(partyIn(characters).map(({ scene }) => scene)),
]);

/** A scene, if the party is there. Otherwise the one that it entered last. */
export function partyScene(play: Play, scene: string): string | undefined {
  const open = openScenes(play);
  return [scene, play.scene].find((id) => open.includes(id)) ?? open[0];
}

/** The scene that a seat is looking at. A player's is one where they have a character: their own, unless they chose. */
export function sceneOf(state: State, seat: Seat): string {
  const { table, play } = state;
  const chosen = lookUp(play.scenes, seat.looking);
  // While a split party has no scene in common, the shared screen looks at none.
  if (seat.id === SCREEN) return chosen?.id ?? "";
  if (seat.role === "storyteller") return chosen?.id ?? play.scene;
  const played = viewerAt(state, seat).characters.flatMap((id) => play.characters[id] ?? []);
  if (played.length === 0) return chosen && openScenes(play).includes(chosen.id) ? chosen.id : play.scene;
  const there = played.find(({ scene }) => scene === chosen?.id);
  const own = played.findLast(({ id, follower }) => !follower && table.casting[id]?.player === seat.id);
  return (there ?? own ?? played[0])?.scene ?? play.scene;
}

/** A character whose sheet a seat may read. Any other is refused like one that does not exist. */
export function sheetKnownTo(state: State, seat: Seat, id: string): Character {
  const character = lookUp(state.play.characters, id);
  return character && knows(viewerAt(state, seat), whoKnowsSheet(character))
    ? character
    : refuse("not-found", "There is no such character.");
}
