import {
  BrickWall,
  CloudFog,
  DoorClosed,
  Droplets,
  Eraser,
  Fence,
  Hand,
  Lamp,
  MapPin,
  Radio,
  RectangleHorizontal,
  Ruler,
  SquareDashedMousePointer,
  UsersRound,
} from "lucide-react";
import { apart, type Point, type Room, rounded, type Screen, type Segment, type Size } from "../../kit/maps/plan.ts";
import type { AnyCommand } from "../../kit/ui/table/commands.ts";
import { squareOf } from "./camera.ts";

export const tools = {
  move: { name: "Move", Icon: Hand, hint: "Drag a token, or tap it and then a square." },
  select: {
    name: "Select",
    Icon: SquareDashedMousePointer,
    hint: "Drag a box round several tokens, to move them together.",
  },
  ping: { name: "Ping", Icon: Radio, hint: "Tap a place to point it out to everyone." },
  ruler: { name: "Ruler", Icon: Ruler, hint: "Drag from one square to another." },
  place: { name: "Place tokens", Icon: UsersRound, hint: "Tap where they stand." },
  fog: { name: "Fog", Icon: CloudFog, hint: "Brush over the ground." },
  room: {
    name: "Draw a room",
    Icon: RectangleHorizontal,
    hint: "Drag from corner to corner. Rooms that touch are one.",
  },
  wall: { name: "Draw a wall", Icon: BrickWall, hint: "Drag from one end to the other." },
  door: { name: "Draw a door", Icon: DoorClosed, hint: "Tap the side of a square, or drag." },
  screen: { name: "Draw a window or bars", Icon: Fence, hint: "Tap the side of a square, or drag." },
  water: {
    name: "Draw deep water",
    Icon: Droplets,
    hint: "Drag from corner to corner. Only swimmers and fliers cross it.",
  },
  lamp: { name: "Add a lamp", Icon: Lamp, hint: "Tap a square. It matters where the scene is dark." },
  erase: { name: "Erase", Icon: Eraser, hint: "Tap anything that was drawn." },
  pin: { name: "Add a pin", Icon: MapPin, hint: "Tap where the pin goes." },
};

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
}

export const firstKit: Kit = {
  ...{ tool: "move", who: "party", screen: "window" },
  ...{ lifted: true, byRoom: false, radius: 1, secret: false, locked: false },
};

export const hintFor = ({ tool, byRoom }: Kit): string => (tool === "fog" && byRoom ? "Tap a room." : tools[tool].hint);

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
  ["select", "ruler", "room", "wall", "door", "screen", "water"].includes(tool) || (tool === "fog" && !byRoom);

export const keptOn = ({ width, height }: Size, { x, y }: Point): Point => ({
  x: rounded(Math.max(0, Math.min(width - 0.01, x))),
  y: rounded(Math.max(0, Math.min(height - 0.01, y))),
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

/** What a stroke changes on the map, with the tools that need nothing else. */
export function commandOf(
  { tool, lifted, byRoom, radius, secret, locked, screen }: Kit,
  stroke: Stroke,
): AnyCommand | undefined {
  const { points, to } = stroke;
  switch (tool) {
    case "fog": {
      if (byRoom) return { type: "lift-fog", room: to, lifted };
      const every = Math.ceil(points.length / (MOST_POINTS - 1));
      return { type: "lift-fog", stroke: [...points.filter((_, index) => index % every === 0), to], radius, lifted };
    }
    case "room":
      return { type: "draw-on-map", rooms: [roomOf(stroke)] };
    case "wall":
      return { type: "draw-on-map", walls: [[...segmentOf(stroke)]] };
    case "door":
      return { type: "draw-on-map", doors: [{ at: [...segmentOf(stroke)], secret, locked }] };
    case "screen":
      return { type: "draw-on-map", screens: [{ at: [...segmentOf(stroke)], kind: screen }] };
    case "water":
      return { type: "draw-on-map", water: [roomOf(stroke)] };
    case "lamp":
      return { type: "draw-on-map", lamps: [{ at: squareOf(to), radius: LAMP_RADIUS }] };
    case "erase":
      return { type: "erase-on-map", at: to };
    default:
      return undefined;
  }
}
