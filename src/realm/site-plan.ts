import type { AdventureMap } from "../documents/adventures/format.ts";
import type { Point } from "../kit/maps/plan.ts";
import type { RoomKind, SiteKind } from "../kit/realm/lore.ts";
import type { Chance } from "./chance.ts";

// A site is laid out on a coarse grid, a room to a cell. Every room covers its cell's middle, so every passage is straight.

export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly secret?: boolean;
  /** Without it, its far end could not be reached. */
  readonly only?: boolean;
}

export interface Layout {
  /** The first is the entrance, and the last is hidden. */
  readonly cells: readonly Point[];
  readonly passages: readonly Passage[];
  readonly heart: number;
}

const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** It starts from a ring of four, so even the smallest has a loop. */
export function layoutOf(chance: Chance, count: number): Layout {
  const side = chance.percent(50) ? 1 : -1;
  const cells: Point[] = [
    { x: 0, y: 0 },
    { x: side, y: 0 },
    { x: side, y: -1 },
    { x: 0, y: -1 },
  ];
  const passages: Passage[] = [0, 1, 2, 3].map((from) => ({ from, to: (from + 1) % 4 }));
  const depths = [0, 1, 2, 1];
  const indexOf = ({ x, y }: Point) => cells.findIndex((each) => each.x === x && each.y === y);
  while (cells.length < count) {
    const free = cells
      .flatMap((cell, from) => STEPS.map((step) => ({ from, x: cell.x + step.x, y: cell.y + step.y })))
      .filter((each) => each.y <= 0 && each.y > -6 && Math.abs(each.x) < 4 && indexOf(each) < 0);
    const { from, x, y } = chance.weighted(free, (each) => 1 + (depths[each.from] ?? 0)) ?? chance.pick(free, "room");
    passages.push({ from, to: cells.length, only: true, secret: cells.length === count - 1 });
    depths.push((depths[from] ?? 0) + 1);
    cells.push({ x, y });
  }
  const open = depths.slice(0, -1);
  const heart = open.lastIndexOf(Math.max(...open));
  for (const [from, cell] of cells.slice(0, -1).entries()) {
    for (const to of STEPS.slice(0, 2).map((step) => indexOf({ x: cell.x + step.x, y: cell.y + step.y }))) {
      const isJoined = passages.some((each) => [each.from, each.to].every((end) => end === from || end === to));
      const isNear = Math.abs((depths[from] ?? 0) - (depths[to] ?? 0)) < 4;
      if (to >= 0 && to < count - 1 && !isJoined && isNear && chance.percent(30))
        passages.push({ from, to, secret: chance.percent(25) });
    }
  }
  return { cells, passages, heart };
}

const CELL = 10;
const tenths = (number: number) => Math.round(10 * number) / 10;

function caveAround(chance: Chance, { x, y }: Point): number[] {
  const [across, down] = [2.9 + chance.share(), 2.9 + chance.share()];
  return Array.from({ length: 14 }, (_, at) => {
    const [angle, swell] = [(2 * Math.PI * at) / 14, 0.88 + 0.24 * chance.share()];
    return [x + 0.5 + swell * across * Math.cos(angle), y + 0.5 + swell * down * Math.sin(angle)].map(tenths);
  }).flat();
}

function tunnel(chance: Chance, from: Point, to: Point): number[] {
  const isAcross = from.y === to.y;
  const bank = (side: number) =>
    Array.from({ length: 6 }, (_, at) => {
      const [x, y, aside] = [
        from.x + ((to.x - from.x) * at) / 5 + 0.5,
        from.y + ((to.y - from.y) * at) / 5 + 0.5,
        side * (0.65 + 0.55 * chance.share()),
      ];
      return (isAcross ? [x, y + aside] : [x + aside, y]).map(tenths);
    });
  return [...bank(1), ...bank(-1).reverse()].flat();
}

/** Squares near a room's middle that are in line with none of its doors. */
const NOOKS = [
  [-2, -1],
  [2, 1],
  [-1, 2],
  [1, -2],
  [2, -1],
  [-2, 1],
  [1, 2],
  [-1, -2],
] as const;

/** The inked map, and the square at the middle of each room. */
export function drawnSite(
  chance: Chance,
  { cells, passages }: Layout,
  rooms: readonly RoomKind[],
  style: SiteKind["layout"],
  name: string,
) {
  const [left, top] = [Math.min(...cells.map(({ x }) => x)), Math.min(...cells.map(({ y }) => y))];
  const middles = cells.map(({ x, y }) => ({ x: (x - left) * CELL + 6, y: (y - top) * CELL + 6 }));
  const map = {
    name,
    width: Math.max(...middles.map(({ x }) => x)) + 7,
    height: Math.max(...middles.map(({ y }) => y)) + 9,
    rooms: [] as number[][],
    roundRooms: [] as number[][],
    caves: [] as number[][],
    shallows: [] as number[][],
    doors: [] as number[][],
    secretDoors: [] as number[][],
    stamps: [] as NonNullable<AdventureMap["stamps"]>,
  } satisfies AdventureMap;

  for (const [at, { x, y }] of middles.entries()) {
    const { round = false, water = false, stamps = [] } = rooms[at] ?? {};
    const [west, east, north, south] = [0, 1, 2, 3].map(() => chance.between(2, 4)) as [number, number, number, number];
    if (style === "caves") map.caves.push(caveAround(chance, { x, y }));
    else if (round) map.roundRooms.push([x - 3, y - 3, 7, 7]);
    else map.rooms.push([x - west, y - north, west + east + 1, north + south + 1]);
    if (water)
      map.shallows.push(
        [x - 1.2, y + 0.2, x + 0.4, y - 0.9, x + 2.1, y - 0.2, x + 2.2, y + 1.6, x + 0.2, y + 2.1].map(tenths),
      );
    const nooks = chance.shuffled(NOOKS);
    for (const [index, kind] of stamps.entries()) {
      const nook = nooks[index];
      if (nook) map.stamps.push({ kind, x: x + nook[0], y: y + nook[1] });
    }
  }
  for (const { from, to, secret } of passages) {
    const [a, b] = [middles[from], middles[to]];
    if (!a || !b) continue;
    const [x, y, isAcross] = [Math.min(a.x, b.x), Math.min(a.y, b.y), a.y === b.y];
    if (style === "caves" && !secret) map.caves.push(tunnel(chance, a, b));
    else {
      map.rooms.push(isAcross ? [x, y, CELL + 1, 1] : [x, y, 1, CELL + 1]);
      map[secret ? "secretDoors" : "doors"].push(
        isAcross ? [x + 5.5, y, x + 5.5, y + 1] : [x, y + 5.5, x + 1, y + 5.5],
      );
    }
  }
  const [{ x, y } = { x: 0, y: 0 }] = middles;
  map.rooms.push([x, y, 1, 8]);
  map.stamps.push({ kind: "stairs", x, y: y + 6, height: 2 });
  return { map, middles };
}
