import type { Viewer } from "../../kit/audience.ts";
import { lookUp } from "../../kit/keyed.ts";
import { type Board, type BoardChange, type Eyes, fogOf, type Seen } from "../../kit/maps/board.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import type { Play } from "../engine/state.ts";

export const boardAt = ({ state, scene }: Decision): Board =>
  lookUp(state.play.maps, scene) ?? refuse("no-map", "This scene has no map.");

export const changeBoard = (decision: Decision, change: BoardChange, scene = decision.scene): void =>
  decision.record({ type: "map-changed", scene, change });

/** Those who have left the scene keep what they explored, and see nothing. */
const eyesAmong = ({ characters }: Play, scene: string, board: Board, among?: readonly string[]): Eyes[] =>
  Object.entries(board.eyes).flatMap(([id, eyes]) => {
    if (among && !among.includes(id)) return [];
    return [characters[id]?.scene === scene && id in board.tokens ? eyes : { ...eyes, sight: "" }];
  });

/** The eyes that a viewer looks through. Where sight is not shared, the shared screen has what the players have in common. */
export function eyesOf(play: Play, scene: string, board: Board, { characters, players }: Viewer): Seen[] {
  if (board.shared) return eyesAmong(play, scene, board);
  if (!players) return eyesAmong(play, scene, board, characters);
  const here = players.filter((played) => played.some((id) => play.characters[id]?.scene === scene));
  if (here.length === 0) return eyesAmong(play, scene, board);
  const common = (which: keyof Seen) =>
    here
      .map((played) => fogOf(board, eyesAmong(play, scene, board, played), which))
      .reduce((all, fog) => all.keep(fog))
      .toString();
  return [{ sight: common("sight"), explored: common("explored") }];
}
