import { hasCondition } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { Ground } from "../../../src/kit/maps/ground.ts";
import { March, type Route, type Walker } from "../../../src/kit/maps/march.ts";
import type { Point } from "../../../src/kit/maps/plan.ts";
import { HELD, LEVITATING, MOUNTED, SWALLOWED } from "../character/conditions.ts";
import { helplessness } from "../character/health.ts";
import { isAloft } from "../powers/nature.ts";
import { PRONE } from "../rules/tactics.ts";
import { ruling } from "../rulings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { Turn, World } from "../types.ts";
import { enemiesOf } from "./sides.ts";

/** A move that has been worked out, and not yet made. */
export interface Move {
  readonly yards: number;
  readonly arrives: boolean;
  readonly make: () => void;
}

/** In yards. With no map, those who are this near are in reach. */
const ARMS_LENGTH = 2;

export function speedOf(world: World, character: RoaCharacter): number {
  const { build, load } = character.sheet;
  if (hasCondition(character, LEVITATING) || hasCondition(character, HELD) || hasCondition(character, SWALLOWED))
    return 0;
  const own = hasCondition(character, MOUNTED)
    ? ruling(world, "Riding speed")
    : (build?.speed ?? ruling(world, "Walking speed") - load.weight / 2);
  return hasCondition(character, PRONE) ? own / 2 : own;
}

/** Where everyone stands as a round's moves are made: on the map, or with none along the Storyteller's plain distance. */
export class Footing {
  readonly ground: Ground;
  /** Whether it matters at all where anyone is. */
  readonly measured: boolean;
  private readonly world: World;
  private readonly fight: Fight;
  private readonly march: March | undefined;
  private line: Keyed<number>;

  constructor(world: World, fight: Fight) {
    const ground = world.ground();
    [this.world, this.fight] = [world, fight];
    this.march = ground.terrain && new March(ground.setting);
    this.ground = this.march ?? ground;
    this.line = (this.march ? undefined : fight.line) ?? {};
    this.measured = this.march !== undefined || fight.line !== undefined;
  }

  /** How far one can go and still strike. On a map that is at least a square. */
  get step(): number {
    return Math.max(ruling(this.world, "Step"), this.ground.scale);
  }

  /** The Storyteller has overruled the ground for them. */
  isFree({ id }: RoaCharacter): boolean {
    return this.fight.adjusted?.[id]?.anywhere === true;
  }

  yards(from: RoaCharacter, to: RoaCharacter): number | undefined {
    if (!this.measured || this.isFree(from)) return undefined;
    return this.march
      ? this.march.distance(from.id, to.id)
      : Math.abs((this.line[from.id] ?? 0) - (this.line[to.id] ?? 0));
  }

  inReach(from: RoaCharacter, to: RoaCharacter): boolean {
    if (!this.measured || this.isFree(from)) return true;
    return this.march ? this.march.inReach(from.id, to.id) : (this.yards(from, to) ?? 0) <= ARMS_LENGTH;
  }

  /** As the round began, a step would have brought them together. */
  wasNear(from: RoaCharacter, to: RoaCharacter): boolean {
    if (!this.measured || this.isFree(from)) return true;
    const [ground, { line = {} }] = [this.world.ground(), this.fight];
    if (!this.march) return Math.abs((line[from.id] ?? 0) - (line[to.id] ?? 0)) <= this.step + ARMS_LENGTH;
    return ((ground.stepsApart(from.id, to.id) ?? 0) - 1) * ground.scale <= this.step;
  }

  /** Nothing stops a missile or a spell of that range, in yards. */
  inRange(from: RoaCharacter, to: RoaCharacter, range: number): boolean {
    return this.isFree(from) || ((this.yards(from, to) ?? 0) <= range && this.ground.isOpen(from.id, to.id));
  }

  /** Those whose reach someone cannot simply walk out of. */
  private guardsAgainst(mover: RoaCharacter, foes = enemiesOf(this.world, mover)): RoaCharacter[] {
    return isAloft(mover) ? [] : foes.filter((each) => !helplessness(each) && !hasCondition(each, LEVITATING));
  }

  isPinned(mover: RoaCharacter): boolean {
    return this.guardsAgainst(mover).some((each) => this.yards(mover, each) !== undefined && this.inReach(mover, each));
  }

  /** Someone who is `breaking` away has braved the blows already. */
  private walker(mover: RoaCharacter, yards: number, breaking: boolean): Walker {
    const foes = enemiesOf(this.world, mover);
    const guards = this.guardsAgainst(mover, foes).filter((each) => !breaking || !this.inReach(mover, each));
    const squares = yards > 0 ? Math.max(1, Math.floor(yards / this.ground.scale)) : 0;
    return {
      id: mover.id,
      speed: squares,
      foes: foes.map(({ id }) => id),
      guards: guards.map(({ id }) => id),
      flies: isAloft(mover),
    };
  }

  private along(mover: RoaCharacter, route: Route | undefined): Move | undefined {
    const make = () => route && route.steps > 0 && this.march?.move(mover.id, route.to);
    return route && { yards: route.steps * this.ground.scale, arrives: route.arrives, make };
  }

  private by(mover: RoaCharacter, yards: number, arrives: boolean): Move {
    const make = () => yards !== 0 && (this.line = { ...this.line, [mover.id]: (this.line[mover.id] ?? 0) + yards });
    return { yards: Math.abs(yards), arrives, make };
  }

  /** Towards the nearest of some others: into reach, or within a `range`. At `most` so many yards. */
  towards(
    mover: RoaCharacter,
    others: readonly RoaCharacter[],
    { range = 0, most = Infinity, breaking = false } = {},
  ): Move | undefined {
    const speed = Math.min(most, speedOf(this.world, mover));
    const { march } = this;
    if (march) {
      const route = march.routeTo(
        this.walker(mover, speed, breaking),
        others.map(({ id }) => id),
        range > 0 ? range / march.scale : undefined,
      );
      return this.along(mover, route);
    }
    const [gap] = others
      .map(({ id }) => (this.line[id] ?? 0) - (this.line[mover.id] ?? 0))
      .sort((a, b) => Math.abs(a) - Math.abs(b));
    if (gap === undefined) return undefined;
    const wanted = Math.max(0, Math.abs(gap) - Math.max(range, ARMS_LENGTH));
    const yards = !breaking && this.isPinned(mover) ? 0 : Math.min(speed, wanted);
    // Those who meet stand together, so that the whole of a melee is in reach of itself.
    const together = yards === wanted && range === 0;
    return { ...this.by(mover, together ? gap : Math.sign(gap) * yards, yards === wanted), yards };
  }

  toSquare(mover: RoaCharacter, to: Point, breaking = false): Move | undefined {
    return this.along(mover, this.march?.routeToSquare(this.walker(mover, speedOf(this.world, mover), breaking), to));
  }

  /** It `arrives` unless they are cornered. With no map, nobody is. */
  away(mover: RoaCharacter): Move | undefined {
    const speed = speedOf(this.world, mover);
    if (speed === 0) return this.by(mover, 0, false);
    return this.along(mover, this.march?.routeAway({ ...this.walker(mover, speed, true), guards: [] }));
  }

  /** Records the moves that have been made. */
  record(turn: Turn): void {
    if (this.march?.moves.size) turn.moveTokens(this.march.moves);
    if (!this.march && this.fight.line && this.line !== this.fight.line)
      turn.record({ type: "fight-changed", scene: this.world.scene, fields: { line: this.line } });
  }
}
