import { castIn } from "../cast.ts";
import type { Character } from "../character.ts";
import type { Keyed } from "../keyed.ts";
import { type Area, covers, originOf } from "./areas.ts";
import type { Board } from "./board.ts";
import type { Light } from "./light.ts";
import type { Lamp, Point } from "./plan.ts";
import { type Line, type Square, type Terrain, terrainOf } from "./terrain.ts";

/** What a map needs to know of a character. */
export interface Body {
  /** In squares to a side. */
  readonly size: number;
  /** Keeps others off its squares, as nobody does who is down. */
  readonly solid: boolean;
  /** Can cross deep water. */
  readonly swims: boolean;
  readonly eyes: "usual" | "dark" | "none";
  readonly invisible: boolean;
  /** The radius of the light that it gives, in the game's unit. */
  readonly glow: number;
}

export interface Setting {
  readonly scene: string;
  readonly characters: Keyed<Character>;
  readonly board?: Board;
  readonly light: Light;
  readonly bodyOf: (character: Character) => Body;
}

const NOBODY: Body = { size: 1, solid: false, swims: false, eyes: "none", invisible: false, glow: 0 };
const CLEAREST: readonly Line[] = ["clear", "cover", "glass", "wall"];

/** Who stands where in a scene, and what each can reach and see. Whoever is on no map is in reach and sight of all. */
export class Ground {
  readonly setting: Setting;
  readonly terrain: Terrain | undefined;
  /** A square's side, in the game's unit. */
  readonly scale: number;
  protected readonly filled = new Map<string, readonly Square[]>();
  protected knownLamps: readonly Lamp[] | undefined;
  private readonly bodies = new Map<string, Body>();

  constructor(setting: Setting) {
    this.setting = setting;
    this.terrain = setting.board && terrainOf(setting.board);
    this.scale = setting.board?.scale ?? 1;
  }

  get cast(): readonly Character[] {
    return castIn(this.setting.characters, this.setting.scene);
  }

  placeOf(id: string): Point | undefined {
    const { board, characters, scene } = this.setting;
    return board && characters[id]?.scene === scene ? board.tokens[id] : undefined;
  }

  bodyOf(id: string): Body {
    const known = this.bodies.get(id);
    if (known) return known;
    const character = this.setting.characters[id];
    const body = character ? this.setting.bodyOf(character) : NOBODY;
    this.bodies.set(id, body);
    return body;
  }

  /** None for someone who is not on the map. */
  squaresOf(id: string): readonly Square[] {
    const { terrain } = this;
    const known = terrain ? this.filled.get(id) : NONE;
    if (known) return known;
    const at = this.placeOf(id);
    const squares = at && terrain ? terrain.filledBy(terrain.squareAt(at), this.bodyOf(id).size) : NONE;
    this.filled.set(id, squares);
    return squares;
  }

  /** The least of some measure between any square of one and any of the other. Nothing unless both are on the map. */
  private least(
    a: string,
    b: string,
    measure: (terrain: Terrain, from: Square, to: Square) => number,
  ): number | undefined {
    const { terrain } = this;
    if (!terrain) return undefined;
    let least = Infinity;
    for (const from of this.squaresOf(a))
      for (const to of this.squaresOf(b)) least = Math.min(least, measure(terrain, from, to));
    return least === Infinity ? undefined : least;
  }

  /** In the game's unit. */
  distance(a: string, b: string): number | undefined {
    const squares = this.least(a, b, (terrain, from, to) => terrain.apart(from, to));
    return squares && Math.round(squares * this.scale);
  }

  /** Whatever lies between. Neighbours are 1 apart. */
  stepsApart(a: string, b: string): number | undefined {
    return this.least(a, b, (terrain, from, to) => terrain.stepsApart(from, to));
  }

  inReach(a: string, b: string): boolean {
    return !this.least(a, b, (terrain, from, to) => Number(from !== to && !terrain.exitsOf(from).reach.includes(to)));
  }

  line(a: string, b: string): Line {
    return CLEAREST[this.least(a, b, (terrain, from, to) => CLEAREST.indexOf(terrain.line(from, to))) ?? 0] ?? "wall";
  }

  /** A missile or a spell can get from one to the other. */
  isOpen(a: string, b: string): boolean {
    return isOpen(this.line(a, b));
  }

  /** Those that stand on the map, and those that are carried on it. */
  get lamps(): readonly Lamp[] {
    return (this.knownLamps ??= [
      ...(this.setting.board?.plan.lamps ?? []),
      ...this.cast
        .filter(({ id }) => this.bodyOf(id).glow > 0)
        .flatMap(({ id }) => {
          const at = this.placeOf(id);
          return at ? [{ at, radius: this.bodyOf(id).glow / this.scale }] : [];
        }),
    ]);
  }

  /** With no map, one torch lights everyone. */
  lightOn(id: string): Light {
    const { terrain } = this;
    let { light } = this.setting;
    if (light === "bright") return light;
    const squares = this.squaresOf(id);
    if (!terrain || squares.length === 0)
      return this.cast.some((each) => this.bodyOf(each.id).glow > 0) ? "bright" : light;
    for (const { at, radius } of this.lamps) {
      const lamp = terrain.squareAt(at);
      for (const square of squares) {
        const apart = terrain.apart(lamp, square);
        if (apart > 2 * radius || terrain.line(lamp, square) === "wall") continue;
        if (apart <= radius + 0.5) return "bright";
        light = "dim";
      }
    }
    return light;
  }

  /** How well one can make the other out, if no wall is in the way. */
  lightFor(seer: string, seen: string): Light {
    const { eyes } = this.bodyOf(seer);
    return eyes === "usual" ? this.lightOn(seen) : eyes === "dark" ? "bright" : "dark";
  }

  /** By sight or, within arm's reach, by any sense. */
  notices(seer: string, seen: string): boolean {
    if (this.inReach(seer, seen)) return true;
    const range = this.setting.board?.sight || Infinity;
    if (this.bodyOf(seen).invisible || (this.stepsApart(seer, seen) ?? 0) > range) return false;
    return this.line(seer, seen) !== "wall" && this.lightFor(seer, seen) !== "dark";
  }

  /** Whether any of the party could watch someone, as they can wherever there is no map. */
  isWatched({ id, side, hidden }: Character): boolean {
    const watches = (each: Character) => each.side === "party" && this.line(each.id, id) !== "wall";
    return !hidden && (side === "party" || !this.terrain || this.cast.some(watches));
  }

  /** Everyone whom an area reaches, friend and foe, the nearest to its origin first. */
  caughtIn(area: Area): Character[] {
    const { terrain } = this;
    if (!terrain) return [];
    const origin = terrain.squareAt(originOf(area));
    const nearness = ({ id }: Character) =>
      Math.min(
        ...this.squaresOf(id)
          .filter((square) => covers(area, terrain.pointOf(square)) && isOpen(terrain.line(origin, square)))
          .map((square) => terrain.apart(origin, square)),
      );
    return this.cast
      .map((character) => ({ character, apart: nearness(character) }))
      .filter(({ apart }) => apart < Infinity)
      .sort((a, b) => a.apart - b.apart)
      .map(({ character }) => character);
  }
}

const NONE: readonly Square[] = [];

export const isOpen = (line: Line): boolean => line === "clear" || line === "cover";
