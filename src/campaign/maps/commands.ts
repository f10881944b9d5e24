import { z } from "zod";
import * as field from "../../kit/fields.ts";
import { lookUp } from "../../kit/keyed.ts";
import { boundsOf } from "../../kit/maps/board.ts";
import { barrierOf, distanceTo } from "../../kit/maps/crossing.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { isOnPatch } from "../../kit/maps/patches.ts";
import {
  apart,
  clipped,
  isWithin,
  MOST_DOORS,
  MOST_PINS,
  MOST_SQUARES,
  type Segment,
  type Size,
} from "../../kit/maps/plan.ts";
import { regridded, sizeOf } from "../../kit/maps/regrid.ts";
import { roomAround } from "../../kit/maps/ways.ts";
import { refuse } from "../../kit/refusal.ts";
import { command, type Decision } from "../engine/decision.ts";
import { boardAt, changeBoard } from "./boards.ts";
import { checkCount, checkDrawings, drawingFields, drawingOn, point, side } from "./drawing.ts";

// The Storyteller's work on the map of the scene at hand. None of it is told, since all of it may be secret.

const { square } = field;
const off = z.boolean().default(false);
const pin = z.strictObject({ at: point, title: field.name, text: field.text(5000).default(""), shared: off });
const pixels = z.number().min(-100_000).max(100_000);
const grid = {
  pixelsPerSquare: z.number().min(4).max(10_000),
  offset: z.strictObject({ x: pixels, y: pixels }).default({ x: 0, y: 0 }),
};

export function checkOnMap({ width, height }: Size, { x, y }: { x: number; y: number }): void {
  if (x < 0 || y < 0 || x >= width || y >= height) refuse("off-map", "That is off the map.");
}

const set = command({
  type: "set-map",
  summary: "Gives this scene a map, all in fog, in place of any that it has. Everything is in squares.",
  by: "storyteller",
  fields: {
    scene: field.id.optional(),
    width: side,
    height: side,
    picture: z
      .strictObject({ id: field.id, width: z.int().positive(), height: z.int().positive(), ...grid })
      .optional(),
    ...drawingFields,
    pins: z.array(pin).max(MOST_PINS).default([]),
    entrance: square.optional(),
  },
  decide({ scene, doors, pins, entrance, ...plan }, decision) {
    if (scene !== undefined)
      decision.scene = (lookUp(decision.state.play.scenes, scene) ?? refuse("not-found", "There is no such scene.")).id;
    if (entrance) checkOnMap(plan, entrance);
    const byId = <Thing>(things: readonly Thing[]) =>
      Object.fromEntries(things.map((thing) => [decision.newId(), thing]));
    // A bare picture has nothing to stop sight, so its fog is the Storyteller's to lift.
    const sight = plan.picture && plan.walls.length === 0 ? 0 : MOST_SQUARES;
    const { width, height, picture } = plan;
    const drawing = drawingOn(plan, plan);
    checkDrawings(drawing);
    const board = {
      plan: { width, height, ...(picture && { picture }), ...drawing },
      doors: byId(doors.filter(({ at }) => clipped(at, plan))),
      pins: byId(pins),
      tokens: {},
      eyes: {},
      revealed: "",
      entrance,
      revision: 0,
      sight,
      shared: false,
      scale: decision.rules.game.maps.perSquare,
    };
    decision.record({ type: "map-set", scene: decision.scene, board });
    const title = `${decision.state.play.scenes[decision.scene]?.name ?? "The scene"} has a new map`;
    decision.tell({ style: "notice", icon: "pen", audience: "storyteller", title });
  },
});

const remove = command({
  type: "remove-map",
  summary: "Takes this scene's map away.",
  by: "storyteller",
  fields: {},
  decide(_, decision) {
    boardAt(decision);
    decision.record({ type: "map-set", scene: decision.scene });
    decision.tell({ style: "notice", icon: "pen", audience: "storyteller", title: "The scene’s map is gone" });
  },
});

const align = command({
  type: "align-map",
  summary: "Lines the grid up with the picture. `offset` is the pixel at the grid's top left corner.",
  by: "storyteller",
  fields: grid,
  decide({ pixelsPerSquare, offset }, decision) {
    const board = boardAt(decision);
    const old = board.plan.picture ?? refuse("no-picture", "This map has no picture.");
    const picture = { ...old, pixelsPerSquare, offset };
    const { width, height } = sizeOf(picture);
    checkCount(Math.max(width, height), MOST_SQUARES, "squares to a side");
    const { revision, ...fields } = regridded(board, picture);
    changeBoard(decision, { kind: "set", fields });
  },
});

const options = command({
  type: "set-map-options",
  summary:
    "Sets how many squares a character sees (0 for none), whether the party shares its sight, and a square's size.",
  by: "storyteller",
  fields: {
    sight: field.whole(0, MOST_SQUARES).optional(),
    shared: z.boolean().optional(),
    scale: z.number().min(0.01).max(100_000).optional(),
  },
  decide(fields, decision) {
    boardAt(decision);
    changeBoard(decision, { kind: "set", fields });
  },
});

const draw = command({
  type: "draw-on-map",
  summary:
    "Adds rooms, walls, doors, `screens` (windows and bars), `water`, `lamps` and `stamps`. A room or a pool is a box, which may be `round`, or else an `outline`. Rooms that touch are one floor, and a door or a screen makes its own gap in a wall.",
  by: "storyteller",
  fields: drawingFields,
  decide({ doors, ...drawn }, decision) {
    const { plan, doors: old } = boardAt(decision);
    const drawing = drawingOn(plan, drawn);
    checkDrawings(plan, drawing);
    checkCount(Object.keys(old).length + doors.length, MOST_DOORS, "doors");
    if (Object.values(drawing).some(({ length }) => length > 0)) changeBoard(decision, { kind: "drawn", ...drawing });
    for (const value of doors)
      if (clipped(value.at, plan)) changeBoard(decision, { kind: "doors", key: decision.newId(), value });
  },
});

const REACH = 0.3;

const erase = command({
  type: "erase-on-map",
  summary:
    "Takes away the first of these that is at a point: a door, a screen, walls that were drawn, a lamp, a stamp, water, or the newest room.",
  by: "storyteller",
  fields: { at: point },
  decide({ at }, decision) {
    const { plan, doors } = boardAt(decision);
    const [key] = Object.entries(doors).find(([, each]) => distanceTo(each.at, at) < REACH) ?? [];
    if (key !== undefined) {
      changeBoard(decision, { kind: "doors", key });
      return;
    }
    const where = <Thing>(things: readonly Thing[] = [], isThere: (thing: Thing) => boolean) =>
      things.flatMap((thing, place) => (isThere(thing) ? [place] : []));
    const found = Object.entries({
      screens: where(plan.screens, (screen) => distanceTo(screen.at, at) < REACH),
      walls: where(plan.walls, (wall) => distanceTo(wall, at) < REACH),
      lamps: where(plan.lamps, (lamp) => isWithin({ ...lamp.at, width: 1, height: 1 }, at)),
      stamps: where(plan.stamps, (stamp) => isWithin(stamp, at)).slice(-1),
      water: where(plan.water, (pool) => isOnPatch(pool, at)).slice(-1),
      rooms: where(plan.rooms, (room) => isOnPatch(room, at)).slice(-1),
    });
    const [part, places] =
      found.find(([, { length }]) => length > 0) ?? refuse("not-found", "There is nothing there to erase.");
    changeBoard(decision, { kind: "erased", [part]: places });
  },
});

const setPin = command({
  type: "set-pin",
  summary:
    "Adds a pin, rewrites one, or with no `note` takes one away. Players see a `shared` one on ground that they know.",
  by: "storyteller",
  fields: { pin: field.id.optional(), note: pin.optional() },
  decide({ pin: id, note }, decision) {
    const { pins } = boardAt(decision);
    if (id !== undefined && !lookUp(pins, id)) refuse("not-found", "There is no such pin.");
    if (id === undefined) checkCount(Object.keys(pins).length + 1, MOST_PINS, "pins");
    const { marks } = lookUp(pins, id) ?? {};
    changeBoard(decision, {
      kind: "pins",
      key: id ?? decision.newId(),
      value: note && { ...note, ...(marks && { marks }) },
    });
  },
});

function brushed(size: Size, points: readonly z.output<typeof point>[], radius: number): Fog {
  const fog = new Fog(size);
  points.forEach((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.ceil(apart(from, to) / radius) || 1;
    // In short pieces, so that a long diagonal does not go over its whole box.
    for (let step = 0; step < steps; step++) {
      const at = (share: number) =>
        [from.x + ((to.x - from.x) * share) / steps, from.y + ((to.y - from.y) * share) / steps] as const;
      const piece: Segment = [...at(step), ...at(step + 1)];
      const [x, y] = at(step + 0.5);
      const reach = 1.5 * radius;
      fog.paint(
        { x: x - reach, y: y - reach },
        { x: x + reach, y: y + reach },
        1,
        (cell) => distanceTo(piece, cell) <= radius,
      );
    }
  });
  return fog;
}

function shift(decision: Decision, area: Fog, lifted: boolean): void {
  const { plan, revealed, eyes } = boardAt(decision);
  const covered = (text: string) => String(new Fog(plan, text).keep(area, 0));
  const forgetting = () =>
    Object.fromEntries(Object.entries(eyes).map(([id, each]) => [id, { ...each, explored: covered(each.explored) }]));
  const fields = lifted
    ? { revealed: String(new Fog(plan, revealed, String(area))) }
    : { revealed: covered(revealed), eyes: forgetting() };
  changeBoard(decision, { kind: "set", fields });
}

const lift = command({
  type: "lift-fog",
  summary:
    "Lifts the fog for everyone, or brings it back: along a brush's `stroke`, in the `room` around a point, or everywhere.",
  by: "storyteller",
  fields: {
    stroke: z.array(point).min(1).max(500).optional(),
    radius: z.number().min(0.25).max(20).default(1),
    room: point.optional(),
    everywhere: off,
    lifted: z.boolean().default(true),
  },
  decide({ stroke, radius, room, everywhere, lifted }, decision) {
    const board = boardAt(decision);
    if ([stroke, room, everywhere].filter(Boolean).length !== 1)
      refuse("invalid", "Give a stroke, a room, or everywhere.");
    const area = stroke
      ? brushed(board.plan, stroke, radius)
      : room
        ? roomAround(board.plan, room, barrierOf(boundsOf(board)))
        : new Fog(board.plan);
    if (everywhere) area.cells.fill(1);
    shift(decision, area, lifted);
  },
});

export const mappingCommands = [set, remove, align, options, draw, erase, setPin, lift];
