import { z } from "zod";
import { castIn } from "../../kit/cast.ts";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { type Board, fogOf } from "../../kit/maps/board.ts";
import { distanceTo } from "../../kit/maps/crossing.ts";
import { eyeIn, middleOf, MOST_SQUARES, type Point } from "../../kit/maps/plan.ts";
import { type Square, terrainOf } from "../../kit/maps/terrain.ts";
import { bringOn, placeAround } from "./placing.ts";

import { refuse } from "../../kit/refusal.ts";
import { checkHandAt, handling, whyNotAct } from "../characters/able.ts";
import { command, type Decision } from "../engine/decision.ts";
import { boardAt, changeBoard, eyesOf } from "./boards.ts";
import { checkOnMap } from "./commands.ts";
import { groundIn } from "./ground.ts";
import { lightCommands } from "./lights.ts";

const knownTo = ({ state, scene, actor }: Decision, board: Board) =>
  fogOf(board, eyesOf(state.play, scene, board, actor), "explored");

/** Only over ground that the player knows, and past foes that they see, so that a refusal tells nothing of the rest. */
function stepsTo(decision: Decision, board: Board, id: string, from: Point, to: Point): number {
  const ground = groundIn(decision, decision.scene);
  const terrain = terrainOf(board);
  const known = knownTo(decision, board);
  const foes = ground.cast.filter(
    (each) => each.side === "foe" && !each.hidden && ground.bodyOf(each.id).solid && ground.notices(id, each.id),
  );
  const barred = new Set(foes.flatMap((each) => ground.squaresOf(each.id)));
  const wades = ground.bodyOf(id).swims || terrain.isWater(terrain.squareAt(from));
  const allowed = (square: Square) =>
    known.knows(eyeIn(terrain.pointOf(square))) && !barred.has(square) && (wades || !terrain.isWater(square));
  const goal = terrain.squareAt(to);
  for (const { square, steps } of allowed(goal) ? terrain.around(terrain.squareAt(from), allowed) : [])
    if (square === goal) return steps;
  return refuse("no-way", "There is no way there that you know of.");
}

function moveToken(decision: Decision, id: string, to: Point | null): void {
  handling(decision, id);
  const board = boardAt(decision);
  const { game } = decision.rules;
  if (to) checkOnMap(board.plan, to);
  if (!decision.actor.storyteller) {
    const from = board.tokens[id];
    if (!from || !to) refuse("forbidden", "Only the Storyteller puts a token on the map, or takes it off.");
    const distance = stepsTo(decision, board, id, from, to) * board.scale;
    if (game.maps.walk?.(decision.turnOf(game), id, { to, distance }) === "ordered") return;
  }
  changeBoard(decision, { kind: "tokens", key: id, value: to ?? undefined });
}

const move = command({
  type: "move-token",
  summary:
    "Walks a character to a square, which in a fight may be their order. The Storyteller can put one anywhere, or with `null` take one off the map.",
  by: "player",
  fields: { character: field.id, to: field.square.nullable() },
  decide: ({ character, to }, decision) => moveToken(decision, character, to),
});

const offset = field.whole(-MOST_SQUARES, MOST_SQUARES);

const moveTogether = command({
  type: "move-tokens",
  summary: "Moves several characters by the same number of squares, so that they keep their formation.",
  by: "player",
  fields: { characters: z.array(field.id).min(1).max(200), by: z.strictObject({ x: offset, y: offset }) },
  decide({ characters, by }, decision) {
    for (const id of new Set(characters)) {
      const { name } = decision.seen(id);
      const from = groundIn(decision, decision.scene).placeOf(id) ?? refuse("off-map", `${name} is not on this map.`);
      moveToken(decision, id, { x: from.x + by.x, y: from.y + by.y });
    }
  },
});

const bringIntoSight = command({
  type: "bring-on",
  summary: "Puts foes or bystanders on the map a few steps from the party, and reveals them.",
  by: "storyteller",
  fields: { characters: z.array(field.id).min(1).max(200) },
  decide({ characters }, decision) {
    const newcomers = [...new Set(characters)].map((id) => decision.seen(id));
    const stray = newcomers.find(({ side, scene }) => side === "party" || scene !== decision.scene);
    if (stray) refuse("invalid", `${stray.name} is in the party, or in another scene.`);
    bringOn(decision, decision.scene, newcomers);
  },
});

const place = command({
  type: "place-tokens",
  summary:
    "Puts `characters` around a square. Without any, it is the party, and that square is where newcomers appear.",
  by: "storyteller",
  fields: { at: field.square, characters: z.array(field.id).min(1).max(200).optional() },
  decide({ at, characters }, decision) {
    const { scene } = decision;
    const board = boardAt(decision);
    checkOnMap(board.plan, at);
    const here = castIn(decision.state.play.characters, scene);
    const placed = here.filter(({ id, side }) => characters?.includes(id) ?? side === "party").map(({ id }) => id);
    if (characters && placed.length < new Set(characters).size)
      refuse("not-found", "There is no such character in this scene.");
    if (!characters) changeBoard(decision, { kind: "set", fields: { entrance: at } });
    placeAround(decision, scene, placed, at);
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

export const tokenCommands = [move, moveTogether, place, bringIntoSight, door, ...lightCommands];
