import { cornersOf, isOnPatch, isShaped, reachOf, scan, sidesOf } from "./patches.ts";
import { clipped, middleOf, type Plan, type Point, type Room, rounded, type Segment } from "./plan.ts";

type Floor = Pick<Plan, "width" | "height" | "rooms">;

/** Whether a square is in any of the rooms that are plain boxes. */
function boxesOf({ width, height, rooms }: Floor): (x: number, y: number) => boolean {
  const floor = new Uint8Array(width * height);
  for (const room of rooms)
    if (!isShaped(room)) scan(room, { width, height, fine: 1 }, (from, to) => floor.fill(1, from, to));
  return (x, y) => x >= 0 && x < width && floor[y * width + x] === 1;
}

const meets = ([x1, y1, x2, y2]: Segment, { x, y, width, height }: Room) =>
  Math.max(x1, x2) >= x && Math.min(x1, x2) <= x + width && Math.max(y1, y2) >= y && Math.min(y1, y2) <= y + height;

/** A segment in pieces, cut wherever any of some others meets it. */
function cut([x1, y1, x2, y2]: Segment, knives: readonly Segment[]): Segment[] {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const shares = [0, 1];
  for (const knife of knives) {
    const [kx, ky] = [knife[2] - knife[0], knife[3] - knife[1]];
    const [ox, oy, turn] = [knife[0] - x1, knife[1] - y1, dx * ky - dy * kx];
    const [own, other] = [(ox * ky - oy * kx) / turn, (ox * dy - oy * dx) / turn];
    if (own > 0 && own < 1 && other >= 0 && other <= 1) shares.push(own);
  }
  const points = shares
    .sort((a, b) => a - b)
    .map((share) => [rounded(x1 + share * dx), rounded(y1 + share * dy)] as const);
  return points.flatMap((from, index): Segment[] => {
    const to = points[index + 1];
    return to && to.join() !== from.join() ? [[...from, ...to]] : [];
  });
}

function divides(segment: Segment, isFloor: (at: Point) => boolean): boolean {
  const [[x1, y1, x2, y2], { x, y }] = [segment, middleOf(segment)];
  const aside = 0.004 / Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [aside * (y1 - y2), aside * (x2 - x1)];
  return isFloor({ x: x + dx, y: y + dy }) !== isFloor({ x: x - dx, y: y - dy });
}

/** Where the rooms' joint floor ends. The boxes give sides of squares, and then each other shape is cut into those. */
export function edgesOf(floor: Floor): Segment[] {
  const { width, height, rooms } = floor;
  const isBoxed = boxesOf(floor);
  let edges: Segment[] = [];
  for (let y = 0; rooms.length > 0 && y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      if (isBoxed(x, y) !== isBoxed(x, y - 1)) edges.push([x, y, x + 1, y]);
      if (isBoxed(x, y) !== isBoxed(x - 1, y)) edges.push([x, y, x, y + 1]);
    }
  }
  const shaped = rooms.filter(isShaped);
  shaped.forEach((room, index) => {
    const [box, sides, earlier] = [reachOf(room), sidesOf(cornersOf(room)), shaped.slice(0, index)];
    const wasFloor = (at: Point) =>
      isBoxed(Math.floor(at.x), Math.floor(at.y)) || earlier.some((each) => isOnPatch(each, at));
    const near = edges.filter((edge) => meets(edge, box));
    const pieces = [...near.flatMap((edge) => cut(edge, sides)), ...sides.flatMap((side) => cut(side, near))];
    edges = edges
      .filter((edge) => !meets(edge, box))
      .concat(pieces.filter((piece) => divides(piece, (at) => isOnPatch(room, at) || wasFloor(at))));
  });
  return shaped.length === 0 ? edges : edges.map((edge) => clipped(edge, floor)).filter((edge) => edge !== undefined);
}
