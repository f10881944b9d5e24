import { z } from "zod";
import { castIn } from "../../kit/cast.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { blockersOf, type Board, fogOf } from "../../kit/maps/board.ts";
import { eyeIn, middleOf, type Point } from "../../kit/maps/plan.ts";
import { barrierOf, distanceTo } from "../../kit/maps/walls.ts";
import { squaresFrom } from "../../kit/maps/ways.ts";
import { refuse } from "../../kit/refusal.ts";
import { checkHandAt, handling, whyNotAct } from "../characters/able.ts";
import { command, type Decision } from "../engine/decision.ts";
import { boardAt, changeBoard, eyesOf, placeAround } from "./boards.ts";
import { checkOnMap, square } from "./commands.ts";

const knownTo = ({ state, scene, actor }: Decision, board: Board) =>
  fogOf(board, eyesOf(state.play, scene, board, actor), "explored");

/** Only over ground that the player knows, so that a refusal tells nothing of the rest. */
function stepsTo(decision: Decision, board: Board, from: Point, to: Point): number {
  const known = knownTo(decision, board);
  const allowed = (each: Point) => known.knows(eyeIn(each));
  for (const { square, steps } of allowed(to)
    ? squaresFrom(board.plan, from, barrierOf(blockersOf(board)), allowed)
    : []) {
    if (square.x === to.x && square.y === to.y) return steps;
  }
  return refuse("no-way", "There is no way there that you know of.");
}

const move = command({
  type: "move-token",
  summary: "Walks a character to a square. The Storyteller can put one anywhere, or with `null` take one off the map.",
  by: "player",
  fields: { character: field.id, to: square.nullable() },
  decide({ character: id, to }, decision) {
    handling(decision, id);
    const board = boardAt(decision);
    const { game } = decision.rules;
    if (to) checkOnMap(board.plan, to);
    if (!decision.actor.storyteller) {
      const from = board.tokens[id];
      if (!from || !to) refuse("forbidden", "Only the Storyteller puts a token on the map, or takes it off.");

      const steps = stepsTo(decision, board, from, to);
      game.maps.walk?.(decision.turnOf(game), id, steps * board.scale);
    }
    changeBoard(decision, { kind: "tokens", key: id, value: to ?? undefined });
  },
});

const place = command({
  type: "place-tokens",
  summary:
    "Puts `characters` around a square. Without any, it is the party, and that square is where newcomers appear.",
  by: "storyteller",
  fields: { at: square, characters: z.array(field.id).min(1).max(200).optional() },
  decide({ at, characters }, decision) {
    const { scene } = decision;
    const board = boardAt(decision);
    checkOnMap(board.plan, at);
    const here = castIn(decision.state.play.characters, scene);
    const placed = here.filter(({ id, side }) => characters?.includes(id) ?? side === "party").map(({ id }) => id);
    if (characters && placed.length < new Set(characters).size)
      refuse("not-found", "There is no such character in this scene.");
    if (!characters) changeBoard(decision, { kind: "set", fields: { entrance: at } });
    placeAround(decision, scene, board, placed, at);
  },
});

/** In squares, from a token's middle to the nearest part of a door. */
const ARMS_LENGTH = 1.1;

const door = command({
  type: "set-door",
  summary:
    "Opens or shuts a door that one of the seat's characters stands beside. The Storyteller can also lock or hide one.",
  by: "player",
  fields: {
    door: field.id,
    open: z.boolean().optional(),
    locked: z.boolean().optional(),
    secret: z.boolean().optional(),
  },
  decide({ door: key, ...wanted }, decision) {
    const board = boardAt(decision);
    const { actor, state, rules, scene } = decision;
    const old = lookUp(board.doors, key);
    const { x, y } = middleOf(old?.at ?? [0, 0, 0, 0]);
    if (!old || (!actor.storyteller && (old.secret || !knownTo(decision, board).touches(x, y))))
      refuse("not-found", "There is no such door.");
    if (!actor.storyteller) {
      if (wanted.locked !== undefined || wanted.secret !== undefined)
        refuse("forbidden", "Only the Storyteller can do that.");
      checkHandAt(decision, scene);
      const beside = actor.characters.some((id) => {
        const [character, at] = [state.play.characters[id], board.tokens[id]];
        return (
          character?.scene === scene &&
          !whyNotAct(rules, character, "body") &&
          at &&
          distanceTo(old.at, eyeIn(at)) <= ARMS_LENGTH
        );
      });
      if (!beside) refuse("too-far", "Move next to the door first.");
      if (old.locked && !old.open) refuse("locked", "The door is locked.");
    }
    // A door that stands open is neither secret nor locked.
    const value = {
      ...old,
      ...wanted,
      ...(wanted.open && { secret: false, locked: false }),
      ...((wanted.secret ?? wanted.locked) && { open: false }),
    };
    changeBoard(decision, { kind: "doors", key, value });
  },
});

export const tokenCommands = [move, place, door];
