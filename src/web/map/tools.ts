import {
  BrickWall,
  CloudFog,
  DoorClosed,
  Droplets,
  Eraser,
  Fence,
  Hash,
  Lamp,
  MapPin,
  MousePointer2,
  Radio,
  RectangleHorizontal,
  Ruler,
  SquareDashedMousePointer,
  Stamp as StampIcon,
  UsersRound,
} from "lucide-react";
import simplify from "simplify-js";
import { clamp } from "../../kit/arithmetic.ts";
import {
  apart,
  MOST_CORNERS,
  type Point,
  type Room,
  rounded,
  type Screen,
  type Segment,
  type Size,
} from "../../kit/maps/plan.ts";
import type { StampKind } from "../../kit/maps/stamps.ts";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import { centreOf, squareOf } from "./camera.ts";
import { usualSizes } from "./ink/symbols.ts";
import { keyOf } from "./marks.tsx";
import type { PinView } from "./parts.ts";

export const playingTools = {
  move: { name: "Move", Icon: MousePointer2, hint: "Drag a token, or tap it and then a square." },
  select: {
    name: "Select",
    Icon: SquareDashedMousePointer,
    hint: "Drag a box round several tokens, to move them together.",
  },
  ruler: { name: "Ruler", Icon: Ruler, hint: "Drag from one square to another." },
  ping: { name: "Ping", Icon: Radio, hint: "Tap a place to point it out to everyone." },
  place: { name: "Place tokens", Icon: UsersRound, hint: "Tap where they stand." },
  fog: { name: "Fog", Icon: CloudFog, hint: "Brush over the ground." },
  pin: { name: "Add a pin", Icon: MapPin, hint: "Tap where the pin goes." },
};

export const drawingTools = {
  room: {
    name: "Draw a room",
    Icon: RectangleHorizontal,
    hint: "Drag from corner to corner. Rooms that touch are one.",
  },
  wall: { name: "Draw a wall", Icon: BrickWall, hint: "Drag from one end to the other." },
  door: { name: "Draw a door", Icon: DoorClosed, hint: "Tap the side of a square, or drag." },
  screen: { name: "Draw a window or bars", Icon: Fence, hint: "Tap the side of a square, or drag." },
  water: {
    name: "Draw water",
    Icon: Droplets,
    hint: "Drag from corner to corner. Only swimmers and fliers cross deep water.",
  },
  stamp: { name: "Stamp stairs or furniture", Icon: StampIcon, hint: "Tap a square, or drag for a larger one." },
  lamp: { name: "Add a lamp", Icon: Lamp, hint: "Tap a square. It matters where the scene is dark." },
  key: { name: "Number the rooms", Icon: Hash, hint: "Tap each room in turn." },
  erase: { name: "Erase", Icon: Eraser, hint: "Tap anything that was drawn." },
};

export const tools = { ...playingTools, ...drawingTools };

export type Tool = keyof typeof tools;

/** The tool in hand, and how each is set. */
export interface Kit {
  readonly tool: Tool;
  /** `party`, `foes`, or one character. */
  readonly who: string;
  readonly lifted: boolean;
  readonly byRoom: boolean;
  readonly radius: number;
  readonly secret: boolean;
  readonly locked: boolean;
  readonly screen: Screen["kind"];
  readonly shape: "box" | "round" | "rough";
  readonly shallow: boolean;
  readonly stamp: StampKind;
  readonly turn: number;
}

export const firstKit: Kit = {
  tool: "move",
  who: "party",
  screen: "window",
  shape: "box",
  shallow: false,
  stamp: "stairs",
  turn: 0,
  lifted: true,
  byRoom: false,
  radius: 1,
  secret: false,
  locked: false,
};

export function hintFor({ tool, byRoom, shape }: Kit): string {
  if (tool === "fog" && byRoom) return "Tap a room.";
  return (tool === "room" || tool === "water") && shape === "rough" ? "Drag once round its edge." : tools[tool].hint;
}

/** The way that a pointer has come, in squares. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly points: readonly Point[];
  /** The token that it began on. */
  readonly token?: string;
}

/** Whether a drag works the tool. With any other, it moves the map. */
export const draws = ({ tool, byRoom }: Kit): boolean =>
  ["select", "ruler", "room", "wall", "door", "screen", "water", "stamp"].includes(tool) || (tool === "fog" && !byRoom);

export const keptOn = ({ width, height }: Size, { x, y }: Point): Point => ({
  x: rounded(clamp(x, 0, width - 0.01)),
  y: rounded(clamp(y, 0, height - 0.01)),
});

export function roomOf({ from, to }: Stroke): Room {
  const [a, b] = [squareOf(from), squareOf(to)];
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

/** From corner to corner of the grid. A stroke too short for that takes the nearest side of its square. */
export function segmentOf({ from, to }: Stroke): Segment {
  const [x1, y1, x2, y2] = [Math.round(from.x), Math.round(from.y), Math.round(to.x), Math.round(to.y)];
  if (x1 !== x2 || y1 !== y2) return [x1, y1, x2, y2];
  const { x, y } = squareOf(to);
  return Math.abs(to.x - x2) < Math.abs(to.y - y2) ? [x2, y, x2, y + 1] : [x, y2, x + 1, y2];
}

/** As the rules measure range: straight, from square to square. */
export const lengthOf = ({ from, to }: Stroke, scale: number): number =>
  Number((apart(squareOf(from), squareOf(to)) * scale).toFixed(scale < 1 ? 2 : 0));

const MOST_POINTS = 500;

/** In squares: as far as a torch. */
const LAMP_RADIUS = 3;

const thinned = (points: readonly Point[], most: number) =>
  points.filter((_, index) => index % Math.ceil(points.length / most) === 0);

/** Nothing for an outline that goes round no ground. */
function patchOf({ shape }: Kit, stroke: Stroke) {
  if (shape !== "rough") return { ...roomOf(stroke), ...(shape === "round" && { round: true }) };
  const outline = thinned(simplify([...stroke.points], 0.12), MOST_CORNERS);
  return outline.length > 2 ? { outline } : undefined;
}

function stampOf({ stamp: kind, turn, secret }: Kit, stroke: Stroke) {
  const [box, [across, down] = [1, 1]] = [roomOf(stroke), usualSizes[kind]];
  const usual = turn % 2 === 0 ? { width: across, height: down } : { width: down, height: across };
  return { kind, ...box, ...(box.width * box.height === 1 && usual), turn, secret };
}

/** What a stroke changes on the map, with the tools that need nothing else. */
export function commandOf(kit: Kit, stroke: Stroke, pins: readonly PinView[]): AnyCommand | undefined {
  const { tool, lifted, byRoom, radius, secret, locked, screen, shallow } = kit;
  const { points, to } = stroke;
  const patch = patchOf(kit, stroke);
  switch (tool) {
    case "fog": {
      if (byRoom) return { type: "lift-fog", room: to, lifted };
      return { type: "lift-fog", stroke: [...thinned(points, MOST_POINTS - 1), to], radius, lifted };
    }
    case "room":
      return patch && { type: "draw-on-map", rooms: [patch] };
    case "wall":
      return { type: "draw-on-map", walls: [[...segmentOf(stroke)]] };
    case "door":
      return { type: "draw-on-map", doors: [{ at: [...segmentOf(stroke)], secret, locked }] };
    case "screen":
      return { type: "draw-on-map", screens: [{ at: [...segmentOf(stroke)], kind: screen }] };
    case "water":
      return patch && { type: "draw-on-map", water: [{ ...patch, shallow }] };
    case "stamp":
      return { type: "draw-on-map", stamps: [stampOf(kit, stroke)] };
    case "key": {
      const next = 1 + Math.max(0, ...pins.map((pin) => parseInt(keyOf(pin) ?? "") || 0));
      return { type: "set-pin", note: { at: centreOf(squareOf(to)), title: String(next) } };
    }
    case "lamp":
      return { type: "draw-on-map", lamps: [{ at: squareOf(to), radius: LAMP_RADIUS }] };
    case "erase":
      return { type: "erase-on-map", at: to };
    default:
      return undefined;
  }
}
