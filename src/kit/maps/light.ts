import { DAY, HOUR } from "../time.ts";

export type Light = "bright" | "dim" | "dark";

/** How a scene is lit, apart from its lamps and what is carried there. */
export const lightings = ["lit", "dim", "dark", "outdoors"] as const;
export type Lighting = (typeof lightings)[number];

const [DAWN, DUSK] = [5 * HOUR, 21 * HOUR];

/** Outdoors, the night sky gives dim light. */
export function lightIn(lighting: Lighting = "lit", time: number): Light {
  if (lighting !== "outdoors") return lighting === "lit" ? "bright" : lighting;
  return time % DAY >= DAWN && time % DAY < DUSK ? "bright" : "dim";
}

/** What a belonging gives once it is lit. It uses up one of its `fuel`, or else itself. */
export interface Burning {
  /** In the game's unit. */
  readonly radius: number;
  readonly seconds: number;
  readonly fuel?: string;
  /** It has a naked flame, to strike with. */
  readonly flame?: boolean;
}

/** A light that someone carries. While it burns it has `until`, and once put out, the seconds `left`. */
export interface CarriedLight extends Pick<Burning, "radius" | "flame"> {
  readonly name: string;
  readonly until?: number;
  readonly left?: number;
}

const usual = [
  [/\btorch(es)?\b/i, 3, HOUR],
  [/\blanterns?\b/i, 5, 6 * HOUR],
  [/\bcandles?\b/i, 1, 4 * HOUR],
] as const;

/** For a thing that the game's packs say nothing of. `square` is six feet, in the game's unit. */
export function usualLight(name: string, square: number): Burning | undefined {
  const [, squares, seconds] = usual.find(([words]) => words.test(name)) ?? [];
  return squares && seconds ? { radius: squares * square, seconds } : undefined;
}
