import type { Viewer } from "../../kit/audience.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { Board, BoardChange, Eyes } from "../../kit/maps/board.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import type { Play } from "../engine/state.ts";

export const boardAt = ({ state, scene }: Decision): Board =>
  lookUp(state.play.maps, scene) ?? refuse("no-map", "This scene has no map.");

export const changeBoard = (decision: Decision, change: BoardChange, scene = decision.scene): void =>
  decision.record({ type: "map-changed", scene, change });

/** The eyes that a viewer looks through. Those who have left the scene keep what they explored, and see nothing. */
export function eyesOf({ characters }: Play, scene: string, board: Board, viewer: Pick<Viewer, "characters">): Eyes[] {
  return Object.entries(board.eyes).flatMap(([id, eyes]) => {
    if (!board.shared && !viewer.characters.includes(id)) return [];
    return [characters[id]?.scene === scene && id in board.tokens ? eyes : { ...eyes, sight: "" }];
  });
}
