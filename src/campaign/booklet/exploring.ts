import { handleOf, playersName } from "../../documents/adventures/places.ts";
import { bearingOf } from "../../kit/maps/bearing.ts";
import type { Board } from "../../kit/maps/board.ts";
import { distanceTo } from "../../kit/maps/crossing.ts";
import { eyeIn, type Point } from "../../kit/maps/plan.ts";
import type { Square, Terrain } from "../../kit/maps/terrain.ts";
import type { Decision } from "../engine/decision.ts";
import { perform } from "../engine/perform.ts";
import { changeBoard } from "../maps/boards.ts";
import { placeAround } from "../maps/placing.ts";
import { enterScene } from "../scenes/enter.ts";
import { roomsOn, terrainWith } from "./rooms.ts";
import { type Pinned, pinnedOf } from "./shelf.ts";
import { type Situation, situationIn } from "./situation.ts";
import { standingIn } from "./stocking.ts";

// A keyed place has no exits. The ways on are read from its map: to each room that can be reached over ground that is done with.

interface Way {
  readonly to: Pinned;
  /** From the party to the room's first square. */
  readonly path: readonly Point[];
}

const isDone = (now: Situation, pinned: Pinned) =>
  now.isMarked(handleOf(pinned.place)) && (pinned.place.wary === true || standingIn(now, pinned).length === 0);

/** Every square that the party could walk to, each with the one before it, and the rooms at which the walk stops. */
function spread(now: Situation, board: Board, terrain: Terrain) {
  const pinned = new Map(pinnedOf(now.state, now.booklet).map((each) => [each.pin.id, each]));
  const rooms = roomsOn(board);
  const [start] = now.party.flatMap(({ id }) => board.tokens[id] ?? []);
  const before = new Map<Square, Square | undefined>(start ? [[terrain.squareAt(start), undefined]] : []);
  const reached = new Map<Pinned, Square>();
  for (const square of before.keys()) {
    const room = pinned.get(rooms.get(square)?.pin ?? "");
    const stops = room !== undefined && room.place !== now.place && (reached.has(room) || !isDone(now, room));
    if (stops && !reached.has(room)) reached.set(room, square);
    if (stops) continue;
    for (const next of terrain.exitsOf(square).steps) if (!before.has(next)) before.set(next, square);
  }
  return { before, reached };
}

function waysOn(now: Situation): Way[] {
  const board = now.state.play.maps[now.scene];
  if (!board) return [];
  const terrain = terrainWith(board, "open");
  const { before, reached } = spread(now, board, terrain);
  return [...reached].map(([to, end]) => {
    const path: Point[] = [];
    for (let square: Square | undefined = end; square !== undefined; square = before.get(square))
      path.unshift(terrain.pointOf(square));
    return { to, path };
  });
}

const MOST_WAYS = 5;

/** What players are offered. A label tells the way, and nothing of what lies there. */
export function exitsOn(now: Situation): { label: string; to: string; minutes: number }[] {
  const ways = waysOn(now).slice(0, MOST_WAYS);
  const labels = ways.map(({ to, path }) => {
    const [from = to.pin.at, end = from] = [path[0], path.at(-1)];
    const bearing = bearingOf(from, end);
    return now.isMarked(handleOf(to.place))
      ? `Go back to ${playersName(to.place)}`
      : path.length > 16
        ? `Go far to the ${bearing}`
        : `Go ${bearing}`;
  });
  const here = ways.map(({ to, path }, at) => {
    const alike = labels.slice(0, at).filter((label) => label === labels[at]).length;
    return {
      label: `${labels[at] ?? ""}${["", ", another way", ", a third way", ", a fourth way", ", a fifth way"][alike] ?? ""}`,
      to: handleOf(to.place),
      minutes: Math.ceil(path.length / 12) * 5,
    };
  });
  const elsewhere = pinnedOf(now.state, now.booklet).filter((each) => each.scene !== now.scene);
  const levels = now.booklet.levels.flatMap(({ scene }, at) => {
    const there = elsewhere.filter((each) => each.scene === scene);
    const [first] = there;
    return first && !there.every((each) => isDone(now, each))
      ? [{ label: `Find the way to level ${at + 1}`, to: handleOf(first.place), minutes: 10 }]
      : [];
  });
  return here.length > 0 ? here : levels;
}

/** Walks the party to a pinned place, opening the doors on its way. Where there is no such way, it is put at the pin. */
export function walkTo(decision: Decision, pinned: Pinned): void {
  const now = situationIn(decision);
  const scene = decision.state.play.scenes[pinned.scene];
  const wayThere = () =>
    pinned.scene === now.scene && !isDone(now, pinned)
      ? waysOn(situationIn(decision)).find(({ to }) => to.place === pinned.place)
      : { path: [] };
  // A written exit may lead through a secret door, which the party has then found.
  const { path = [] } = wayThere() ?? (!now.isKeyed && soundWalls(decision) > 0 ? wayThere() : undefined) ?? {};
  if (scene && pinned.scene !== now.scene) enterScene(decision, scene, now.party);
  decision.scene = pinned.scene;
  for (const [key, door] of Object.entries(decision.state.play.maps[pinned.scene]?.doors ?? {})) {
    const isPassed = path.some((square, at) => {
      const [a, b] = [eyeIn(square), eyeIn(path[at + 1] ?? square)];
      return [a, { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }].some((point) => distanceTo(door.at, point) < 0.3);
    });
    if (isPassed && !door.open && !door.secret)
      changeBoard(decision, { kind: "doors", key, value: { ...door, open: true, locked: false } });
  }
  if (path.length > 1) perform(decision, { type: "lift-fog", stroke: path.slice(-500).map(eyeIn), radius: 0.5 });
  const ids = now.party.map(({ id }) => id);
  placeAround(
    decision,
    pinned.scene,
    ids,
    path.at(-1) ?? { x: Math.floor(pinned.pin.at.x), y: Math.floor(pinned.pin.at.y) },
  );
}

/** Finds every secret door beside ground that the party could walk, and gives how many. */
export function soundWalls(decision: Decision): number {
  const now = situationIn(decision);
  const board = now.state.play.maps[now.scene];
  if (!board) return 0;
  const terrain = terrainWith(board, "open");
  const ground = [...spread(now, board, terrain).before.keys()].map((square) => eyeIn(terrain.pointOf(square)));
  const found = Object.entries(board.doors).filter(
    ([, { secret, at }]) => secret && ground.some((point) => distanceTo(at, point) < 1.1),
  );
  for (const [key, door] of found)
    changeBoard(decision, { kind: "doors", key, value: { ...door, secret: false } }, now.scene);
  return found.length;
}
