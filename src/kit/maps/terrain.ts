import QuickLRU from "quick-lru";
import { remembered } from "../remembered.ts";
import { barriersOf, type Board } from "./board.ts";
import { type Barrier, barrierOf, isClearAround } from "./crossing.ts";
import { scan } from "./patches.ts";
import { eyeIn, type Plan, type Point } from "./plan.ts";

/** A square by its number, counted row by row. */
export type Square = number;

/** What lies between two squares. `glass` is seen through, and stops all else. */
export type Line = "clear" | "cover" | "glass" | "wall";

/** Straight ways come first, so that of two paths as short the plainer is taken. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** Nobody looks for a way longer than this, in steps. It is also what an unreached square counts as. */
export const FAR = 120;

/** How many of two lines are stopped, which bow a hair to either side. One is stopped where a corner is grazed. */
function stopped(barrier: Barrier, from: Point, to: Point): number {
  const [a, b] = [eyeIn(from), eyeIn(to)];
  const bow = 0.04 / Math.hypot(b.x - a.x, b.y - a.y);
  return [bow, -bow].filter((by) => {
    const middle = { x: (a.x + b.x) / 2 + by * (a.y - b.y), y: (a.y + b.y) / 2 + by * (b.x - a.x) };
    return barrier(a, middle) || barrier(middle, b);
  }).length;
}

interface Exits {
  /** The squares that can be stepped to. No step cuts a corner. */
  readonly steps: readonly Square[];
  /** Those that a blow can reach, which it can round a doorpost. */
  readonly reach: readonly Square[];
}

/** A map's walls, doors and water, as squares. All of it is worked out when first asked for, and kept. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  private readonly barriers: ReturnType<typeof barriersOf>;
  private readonly water: Uint8Array;
  private readonly exits = new Map<Square, Exits>();
  private readonly blocks = new Map<number, readonly Square[]>();
  private readonly lines = new QuickLRU<number, Line>({ maxSize: 20_000 });
  private readonly fields = new QuickLRU<string, (square: Square) => number>({ maxSize: 32 });

  constructor(plan: Plan, doors: Board["doors"]) {
    const { width, height, water = [] } = plan;
    [this.width, this.height] = [width, height];
    this.barriers = barriersOf({ plan, doors });
    this.water = new Uint8Array(water.length > 0 ? width * height : 0);
    for (const pool of water)
      scan(pool, { width, height, fine: 1 }, (from, to) => this.water.fill(Number(!pool.shallow), from, to));
    for (const stamp of plan.stamps ?? [])
      if (stamp.kind === "bridge" && !stamp.secret)
        scan(stamp, { width, height, fine: 1 }, (from, to) => this.water.fill(0, from, to));
  }

  squareAt({ x, y }: Point): Square {
    return Math.floor(y) * this.width + Math.floor(x);
  }

  pointOf(square: Square): Point {
    return { x: square % this.width, y: Math.floor(square / this.width) };
  }

  holds({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  isWater(square: Square): boolean {
    return this.water[square] === 1;
  }

  /** As the crow flies, in squares. */
  apart(a: Square, b: Square): number {
    const { width } = this;
    return Math.sqrt(((a % width) - (b % width)) ** 2 + (Math.floor(a / width) - Math.floor(b / width)) ** 2);
  }

  /** As the crow would walk: a diagonal is one step. */
  stepsApart(a: Square, b: Square): number {
    const { width } = this;
    return Math.max(Math.abs((a % width) - (b % width)), Math.abs(Math.floor(a / width) - Math.floor(b / width)));
  }

  exitsOf(square: Square): Exits {
    const known = this.exits.get(square);
    if (known) return known;
    const [from, fences] = [this.pointOf(square), barrierOf(this.barriers.fences)];
    const isOpenGround = isClearAround(this.barriers.fences, from);
    const found = { steps: [] as Square[], reach: [] as Square[] };
    for (const [dx, dy] of WAYS) {
      const to = { x: from.x + dx, y: from.y + dy };
      const lines = !this.holds(to) ? 2 : isOpenGround ? 0 : stopped(fences, from, to);
      if (lines === 0) found.steps.push(this.squareAt(to));
      if (lines < 2) found.reach.push(this.squareAt(to));
    }
    this.exits.set(square, found);
    return found;
  }

  /** What a creature fills whose top left square this is. Where walls leave it less room, it squeezes into that. */
  filledBy(corner: Square, size: number): readonly Square[] {
    if (size === 1) return [corner];
    const key = corner * 8 + size;
    const known = this.blocks.get(key);
    if (known) return known;
    const block = new Set([corner]);
    const isInside = (square: Square) =>
      square >= corner && square % this.width >= corner % this.width && this.stepsApart(square, corner) < size;
    for (const square of block) for (const next of this.exitsOf(square).steps) if (isInside(next)) block.add(next);
    this.blocks.set(key, [...block]);
    return this.filledBy(corner, size);
  }

  line(a: Square, b: Square): Line {
    if (a === b) return "clear";
    const key = Math.min(a, b) * this.width * this.height + Math.max(a, b);
    const known = this.lines.get(key);
    if (known) return known;
    const [from, to] = [this.pointOf(Math.min(a, b)), this.pointOf(Math.max(a, b))];
    const { blockers, windows, bars } = this.barriers;
    const [walls, glass, barred] = [blockers, windows, bars].map((each) =>
      each.length > 0 ? stopped(barrierOf(each), from, to) : 0,
    );
    const line = walls === 2 ? "wall" : glass ? "glass" : walls || barred ? "cover" : "clear";
    this.lines.set(key, line);
    return line;
  }

  /** The steps from a square to the nearest of some, with nobody in the way. It searches only as far as it is asked about. */
  stepsTo(goals: readonly Square[], swimming: boolean): (square: Square) => number {
    const key = `${goals.join()} ${String(swimming)}`;
    const known = this.fields.get(key);
    if (known) return known;
    const field = new Uint8Array(this.width * this.height).fill(FAR);
    const queue = [...goals];
    for (const square of queue) field[square] = 0;
    let done = 0;
    const stepsFrom = (wanted: Square) => {
      while (field[wanted] === FAR && done < queue.length) {
        const square = queue[done++] ?? 0;
        const steps = (field[square] ?? FAR) + 1;
        for (const next of this.exitsOf(square).steps) {
          if ((field[next] ?? 0) <= steps || (!swimming && this.isWater(next))) continue;
          field[next] = steps;
          queue.push(next);
        }
      }
      return field[wanted] ?? FAR;
    };
    this.fields.set(key, stepsFrom);
    return stepsFrom;
  }

  /** The squares that can be walked to, nearest first, each with its steps. */
  *around(start: Square, allowed: (square: Square) => boolean = () => true) {
    const found = new Map([[start, 0]]);
    for (const [square, steps] of found) {
      yield { square, steps };
      for (const next of this.exitsOf(square).steps) if (!found.has(next) && allowed(next)) found.set(next, steps + 1);
    }
  }
}

const terrains = remembered((plan: Plan) => remembered((doors: Board["doors"]) => new Terrain(plan, doors)));

export const terrainOf = ({ plan, doors }: Pick<Board, "plan" | "doors">): Terrain => terrains(plan)(doors);
