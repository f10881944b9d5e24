import { sidesOf } from "./patches.ts";
import type { Room, Segment } from "./plan.ts";

export const stampKinds = [
  ...(["stairs", "spiral-stairs", "ladder", "trapdoor", "pit", "bridge"] as const),
  ...(["pillar", "statue", "altar", "well", "fountain", "fire"] as const),
  ...(["table", "bench", "chair", "bed", "shelves", "rug"] as const),
  ...(["chest", "barrel", "crate", "sacks", "coffin", "millstone", "wheel", "boat"] as const),
  ...(["rubble", "bones", "rock", "tree", "bush", "reeds"] as const),
] as const;

export type StampKind = (typeof stampKinds)[number];

/** A piece of furniture or scenery, which fills its box. */
export interface Stamp extends Room {
  readonly kind: StampKind;
  /** In quarters, clockwise. */
  readonly turn?: number;
  /** For the Storyteller's eyes alone, as a pit is. */
  readonly secret?: boolean;
}

const SOLID: readonly StampKind[] = ["pillar", "statue", "rock", "tree"];

/** The small wall at the heart of each stamp that stops feet and sight. */
export const coresOf = (stamps: readonly Stamp[] = []): Segment[] =>
  stamps.flatMap(({ kind, secret, x, y, width, height }) => {
    if (secret || !SOLID.includes(kind)) return [];
    // A tree is mostly crown, and its trunk stands in one square.
    const [across, down] = kind === "tree" ? [1, 1] : [width, height];
    const [left, top] = [x + Math.floor((width - across) / 2) + 0.32, y + Math.floor((height - down) / 2) + 0.32];
    const [right, bottom] = [left + across - 0.64, top + down - 0.64];
    return sidesOf([
      { x: left, y: top },
      { x: right, y: top },
      { x: right, y: bottom },
      { x: left, y: bottom },
    ]);
  });
