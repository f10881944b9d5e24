import { distanceTo } from "./crossing.ts";
import { Ground, isOpen } from "./ground.ts";
import { eyeIn, type Point } from "./plan.ts";
import { FAR, type Square, type Terrain } from "./terrain.ts";

/** Someone who is about to move. */
export interface Walker {
  readonly id: string;
  /** In squares. */
  readonly speed: number;
  /** Those who cannot be passed. */
  readonly foes: readonly string[];
  /** Those whose reach cannot be left, once it is entered. */
  readonly guards: readonly string[];
  /** Goes over its foes. */
  readonly flies?: boolean;
}

/** As far towards something as a walker can get. */
export interface Route {
  readonly to: Point;
  readonly steps: number;
  readonly arrives: boolean;
}

/** Ground on which moves are tried one after another, before any is recorded. */
export class March extends Ground {
  readonly moves = new Map<string, Point>();
  private standing: Map<Square, string> | undefined;

  override placeOf(id: string): Point | undefined {
    return this.moves.get(id) ?? super.placeOf(id);
  }

  /** A hidden creature is in the way only of others who are hidden, or it would be given away. */
  private standerOn(square: Square, walker: string): string | undefined {
    const { characters } = this.setting;
    if (!this.standing) {
      this.standing = new Map();
      for (const hidden of [true, false]) for (const each of this.cast) if (each.hidden === hidden) this.stand(each.id);
    }
    const id = this.standing.get(square);
    return id === undefined || id === walker || (characters[id]?.hidden && !characters[walker]?.hidden)
      ? undefined
      : id;
  }

  private stand(id: string): void {
    if (this.bodyOf(id).solid) for (const square of this.squaresOf(id)) this.standing?.set(square, id);
  }

  move(id: string, to: Point): void {
    for (const square of this.squaresOf(id)) if (this.standing?.get(square) === id) this.standing.delete(square);
    this.moves.set(id, to);
    this.filled.delete(id);
    this.knownLamps = undefined;
    this.stand(id);
  }

  /** Whether someone could stand with their top left corner there. */
  hasRoom(id: string, corner: Square): boolean {
    const squares = this.terrain?.filledBy(corner, this.bodyOf(id).size) ?? [];
    return squares.every((square) => this.standerOn(square, id) === undefined);
  }

  /** By square: a bit for each of some who can reach it. */
  private reachOf(terrain: Terrain, ids: readonly string[]): Map<Square, number> {
    const reach = new Map<Square, number>();
    ids.forEach((id, at) => {
      for (const square of this.squaresOf(id))
        for (const next of terrain.exitsOf(square).reach) reach.set(next, (reach.get(next) ?? 0) | (1 << (at % 31)));
    });
    return reach;
  }

  /** The nearest square that `isThere`, or else the one that costs least. Nothing for someone off the map. */
  private route(
    { id, speed, foes, guards, flies }: Walker,
    isThere: (squares: readonly Square[]) => boolean,
    costs: () => (square: Square) => number,
  ): Route | undefined {
    const [{ terrain }, [start], { size, swims }] = [this, this.squaresOf(id), this.bodyOf(id)];
    if (!terrain || start === undefined) return undefined;
    const threats = this.reachOf(terrain, guards);
    const barred = new Set<Square>();
    for (const foe of flies ? [] : foes)
      if (this.bodyOf(foe).solid) for (const square of this.squaresOf(foe)) barred.add(square);
    const threatOn = (corner: Square) =>
      size === 1
        ? (threats.get(corner) ?? 0)
        : terrain.filledBy(corner, size).reduce((bits, square) => bits | (threats.get(square) ?? 0), 0);
    const isBarred = (corner: Square) =>
      size === 1 ? barred.has(corner) : terrain.filledBy(corner, size).some((square) => barred.has(square));
    const found = new Map([[start, 0]]);
    for (const square of found.keys()) {
      const steps = found.get(square) ?? 0;
      if (isThere(terrain.filledBy(square, size)) && (steps === 0 || this.hasRoom(id, square)))
        return { to: terrain.pointOf(square), steps, arrives: true };
      if (steps >= speed) continue;
      const threat = threatOn(square);
      // Whoever is in deep water already can flounder out.
      const wades = swims || terrain.isWater(square);
      for (const next of terrain.exitsOf(square).steps) {
        if (found.has(next) || (!wades && terrain.isWater(next)) || (threat !== 0 && (threat & ~threatOn(next)) !== 0))
          continue;
        if (!isBarred(next)) found.set(next, steps + 1);
      }
    }
    const cost = costs();
    let best = start;
    for (const square of found.keys()) if (cost(square) < cost(best) && this.hasRoom(id, square)) best = square;
    return { to: terrain.pointOf(best), steps: found.get(best) ?? 0, arrives: false };
  }

  private stepsTo(id: string, goals: readonly Square[]): (square: Square) => number {
    return this.terrain?.stepsTo(goals, this.bodyOf(id).swims) ?? (() => FAR);
  }

  /** Into reach of any of some others or, with a `range` in squares, to where one is in range and in the open. */
  routeTo(walker: Walker, others: readonly string[], range?: number): Route | undefined {
    const { terrain } = this;
    if (!terrain) return undefined;
    const [reach, goals] = [this.reachOf(terrain, others), others.flatMap((id) => this.squaresOf(id))];
    const hits = (square: Square) =>
      range === undefined
        ? reach.has(square)
        : goals.some((goal) => terrain.apart(square, goal) <= range && isOpen(terrain.line(square, goal)));
    return this.route(
      walker,
      (squares) => squares.some(hits),
      () => this.stepsTo(walker.id, goals),
    );
  }

  routeToSquare(walker: Walker, to: Point): Route | undefined {
    const goal = this.terrain?.squareAt(to) ?? 0;
    return this.route(
      walker,
      ([corner]) => corner === goal,
      () => this.stepsTo(walker.id, [goal]),
    );
  }

  /** Away from the walker's foes. It `arrives` unless they stand between it and all open ground, doors and edges. */
  routeAway(walker: Walker): Route | undefined {
    const { terrain, setting } = this;
    if (!terrain) return undefined;
    const steps = this.stepsTo(
      walker.id,
      walker.foes.flatMap((id) => this.squaresOf(id)),
    );
    const doors = Object.values(setting.board?.doors ?? {}).filter(({ locked, secret }) => !locked && !secret);
    const isWayOut = ([square = 0]: readonly Square[]) => {
      const at = terrain.pointOf(square);
      const isEdge = at.x % (terrain.width - 1) === 0 || at.y % (terrain.height - 1) === 0;
      return steps(square) >= CLEAR_AWAY || isEdge || doors.some((door) => distanceTo(door.at, eyeIn(at)) < 0.6);
    };
    const getsOut = (flies = false) =>
      this.route({ ...walker, speed: 3 * CLEAR_AWAY, flies }, isWayOut, () => () => 0)?.arrives;
    // A room with no way out at all has one that the map does not show, such as a ladder.
    const arrives = getsOut(walker.flies) === true || getsOut(true) === false;
    const route = this.route(
      { ...walker, speed: Math.min(walker.speed, CLEAR_AWAY) },
      () => false,
      () => (square) => -steps(square),
    );
    return route && { to: route.to, steps: route.steps, arrives };
  }
}

/** In steps from the nearest foe. */
const CLEAR_AWAY = 5;
