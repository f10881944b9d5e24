import type { Viewer } from "../../kit/audience.ts";
import { partyIn } from "../../kit/cast.ts";
import type { Character } from "../../kit/character.ts";
import { lookUp } from "../../kit/keyed.ts";
import { blockersOf, type Board, type BoardChange, type Eyes } from "../../kit/maps/board.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { eyeIn } from "../../kit/maps/plan.ts";
import { sightFrom } from "../../kit/maps/sight.ts";
import { barrierOf } from "../../kit/maps/walls.ts";
import { squaresFrom } from "../../kit/maps/ways.ts";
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

/** Puts characters on the free squares nearest to one. */
export function placeAround(
  decision: Decision,
  scene: string,
  board: Board,
  ids: readonly string[],
  start = board.entrance,
): void {
  const { characters } = decision.state.play;
  const others = Object.entries(board.tokens).filter(
    ([id]) => !ids.includes(id) && characters[id]?.scene === scene && !characters[id].hidden,
  );
  const waiting = [...ids];
  for (const { square } of start && ids.length > 0
    ? squaresFrom(board.plan, start, barrierOf(blockersOf(board)))
    : []) {
    if (others.some(([, { x, y }]) => x === square.x && y === square.y)) continue;
    changeBoard(decision, { kind: "tokens", key: waiting.shift() ?? "", value: square }, scene);
    if (waiting.length === 0) return;
  }
  // In a cramped place they share a square.
  for (const key of start ? waiting : []) changeBoard(decision, { kind: "tokens", key, value: start }, scene);
}

function look(decision: Decision, { id, scene }: Character): void {
  const board = decision.state.play.maps[scene];
  const [at, old] = [board?.tokens[id], board?.eyes[id]];
  if (!board || !at || (old?.revision === board.revision && old.at.x === at.x && old.at.y === at.y)) return;
  const sight = board.sight > 0 ? String(sightFrom(board.plan, eyeIn(at), blockersOf(board), board.sight)) : "";
  const explored = String(new Fog(board.plan, sight, old?.explored ?? ""));
  changeBoard(decision, { kind: "eyes", key: id, value: { at, revision: board.revision, sight, explored } }, scene);
}

/** After any command: newcomers to a map stand at its entrance, and whoever has a new view looks. */
export function keepSight(decision: Decision): void {
  const { characters, maps } = decision.state.play;
  for (const character of partyIn(characters)) {
    const { id, scene } = character;
    const board = scene in maps ? decision.state.play.maps[scene] : undefined;
    if (board && !(id in board.tokens)) placeAround(decision, scene, board, [id]);
    if (board) look(decision, character);
  }
}
