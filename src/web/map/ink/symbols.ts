import type { StampKind } from "../../../kit/maps/stamps.ts";
import { noise } from "./hatching.ts";

/** A stamp seen from above, as SVG paths around its middle, at 40 to a square. */
export interface Figure {
  readonly fill: "stone" | "wood" | "leaf" | "water" | "flame" | "none";
  readonly body: string;
  readonly lines?: string;
  /** Filled with ink. */
  readonly dark?: string;
}

const box = (w: number, h: number, x = 0, y = 0) => `M${x - w / 2} ${y - h / 2}h${w}v${h}h${-w}z`;
const disc = (r: number, x = 0, y = 0) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const times = (count: number, draw: (at: number) => string) =>
  Array.from({ length: Math.round(count) }, (_, at) => draw(at)).join("");
const polar = (r: number, turn: number, x = 0, y = 0) =>
  `${(x + r * Math.cos(2 * Math.PI * turn)).toFixed(1)} ${(y + r * Math.sin(2 * Math.PI * turn)).toFixed(1)}`;
const spokes = (count: number, from: number, to: number) =>
  times(count, (at) => `M${polar(from, at / count)}L${polar(to, at / count)}`);
const rungs = (w: number, h: number, gap: number, taper = 0) =>
  times(h / gap, (at) => {
    const half = (w / 2) * (1 - (taper * at * gap) / h);
    return `M${-half} ${(at + 0.5) * gap - h / 2}H${half}`;
  });
const grain = (w: number, h: number) =>
  h > w ? `M${-w / 6} ${-h / 2}v${h}M${w / 6} ${-h / 2}v${h}` : `M${-w / 2} ${-h / 6}h${w}M${-w / 2} ${h / 6}h${w}`;
const lump = (r: number, seed: number, x = 0, y = 0, corners = 6) =>
  `${times(corners, (at) => `${at ? "L" : "M"}${polar(r * (0.72 + 0.4 * noise(seed, at, 5)), at / corners, x, y)}`)}z`;
const cloud = (r: number, seed: number, lobes: number) =>
  `M${polar(r, 0)}${times(lobes, (at) => {
    const bulge = (3.4 * r) / lobes;
    return `A${bulge} ${bulge} 0 0 1 ${polar(at + 1 === lobes ? r : r * (0.88 + 0.2 * noise(seed, at, 6)), (at + 1) / lobes)}`;
  })}z`;
const scattered = (
  w: number,
  h: number,
  each: number,
  seed: number,
  draw: (x: number, y: number, at: number) => string,
) =>
  times((each * w * h) / 1600, (at) =>
    draw((w - 10) * (noise(seed, at, 7) - 0.5), (h - 10) * (noise(seed, at, 8) - 0.5), at),
  );

/** `w` and `h` are its box, and `r` the radius that fits that. `seed` varies what is not made by hands. */
type Draw = (size: { w: number; h: number; r: number }, seed: number) => Figure;

const planks = (w: number, h: number): Figure => ({ fill: "wood", body: box(w, h), lines: grain(w, h) });

export const symbols: Record<StampKind, Draw> = {
  stairs: ({ w, h }) => ({ fill: "none", body: rungs(w - 4, h, 8, 0.55) }),
  "spiral-stairs": ({ r }) => ({ fill: "stone", body: disc(r - 2), lines: spokes(12, 0, r - 2), dark: disc(r / 6) }),
  ladder: ({ h }) => ({
    fill: "none",
    body: `M-7 ${2 - h / 2}v${h - 4}M7 ${2 - h / 2}v${h - 4}${rungs(14, h - 4, 7)}`,
  }),
  trapdoor: ({ w, h }) => ({ ...planks(w - 12, h - 12), dark: disc(2, 0, h / 2 - 12) }),
  pit: ({ w, h }) => ({
    fill: "none",
    body: box(w - 10, h - 10),
    lines: `M${5 - w / 2} ${5 - h / 2}L${w / 2 - 5} ${h / 2 - 5}M${w / 2 - 5} ${5 - h / 2}L${5 - w / 2} ${h / 2 - 5}`,
  }),
  bridge: ({ w, h }) => ({
    fill: "wood",
    body: box(w - 6, h),
    lines: rungs(w - 6, h, 8),
    dark: box(2.5, h, 3 - w / 2) + box(2.5, h, w / 2 - 3),
  }),
  pillar: ({ r }) => ({ fill: "stone", body: disc(r - 10), lines: disc(r - 11), dark: disc((r - 10) / 2.2) }),
  statue: ({ r }) => ({
    fill: "stone",
    body: disc(r - 6),
    dark: `${times(10, (at) => `${at ? "L" : "M"}${polar((r - 9) / (at % 2 ? 2.4 : 1), at / 10 - 0.25)}`)}z`,
  }),
  altar: ({ w, h }) => ({
    fill: "stone",
    body: box(w - 6, h - 16),
    lines: box(w - 13, h - 23),
    dark: disc(1.8, 11 - w / 2) + disc(1.8, w / 2 - 11),
  }),
  well: ({ r }) => ({ fill: "stone", body: disc(0.9 * r), lines: spokes(12, 0.55 * r, 0.9 * r), dark: disc(0.55 * r) }),
  fountain: ({ r }) => ({
    fill: "water",
    body: disc(r - 3),
    lines: disc(r - 6) + spokes(8, r / 3, r / 2),
    dark: disc(r / 7),
  }),
  fire: ({ r }, seed) => ({
    fill: "flame",
    body: lump(r / 2, seed, 0, 0, 10),
    lines: times(9, (at) => lump(3, seed + at, 0.7 * r * Math.cos(0.7 * at), 0.7 * r * Math.sin(0.7 * at))),
  }),
  table: ({ w, h }) => planks(w - 12, h - 12),
  bench: ({ w, h }) => (w > h ? planks(w - 6, 11) : planks(11, h - 6)),
  chair: () => ({ fill: "wood", body: box(16, 16), dark: box(16, 3, 0, -8) }),
  bed: ({ w, h }) => ({
    fill: "wood",
    body: box(w - 10, h - 6),
    lines: `${box(w - 20, 9, 0, 11 - h / 2)}M${5 - w / 2} ${20 - h / 2}h${w - 10}m0 4h${10 - w}`,
  }),
  shelves: ({ w, h }) => ({
    fill: "wood",
    body: box(w - 4, 13, 0, 9 - h / 2),
    lines: times(w / 5 - 1, (at) => `M${5 * at + 5 - w / 2} ${4 - h / 2}v${7 + (at % 3)}`),
  }),
  rug: ({ w, h }) => ({
    fill: "wood",
    body: box(w - 8, h - 8),
    lines: `${box(w - 16, h - 16)}M0 ${12 - h / 2}L${w / 2 - 12} 0L0 ${h / 2 - 12}L${12 - w / 2} 0z`,
  }),
  chest: () => ({ fill: "wood", body: box(26, 17), lines: "M-8 -8.5v17M8 -8.5v17", dark: box(5, 4, 0, 8) }),
  barrel: () => ({ fill: "wood", body: disc(11), lines: `${disc(8)}M-2.7 -7.500v15M2.700 -7.500v15` }),
  crate: () => ({ fill: "wood", body: box(24, 24), lines: `${box(18, 18)}M-9 -9L9 9M9 -9L-9 9` }),
  sacks: ({ w, h }, seed) => ({
    fill: "wood",
    body: times((w * h) / 1600, (at) => {
      const [x, y] = [((40 * at) % w) + 20 - w / 2, 40 * Math.floor((40 * at) / w) + 20 - h / 2];
      return lump(9, seed + at, x - 8, y + 7, 9) + lump(9, seed - at, x + 9, y + 6, 9) + lump(9, seed + 9, x, y - 9, 9);
    }),
  }),
  coffin: ({ h }) => ({
    fill: "stone",
    body: `M-6 ${2 - h / 2}H6L11 ${-h / 4}L7 ${h / 2 - 2}H-7L-11 ${-h / 4}z`,
    lines: "M0 -11V7M-5 -5H5",
  }),
  millstone: ({ r }) => ({
    fill: "stone",
    body: disc(r - 4),
    lines: times(10, (at) => `M${polar(r / 4, at / 10)}L${polar(r - 4, at / 10 + 0.08)}`),
    dark: box(r / 4, r / 4),
  }),
  wheel: ({ w, h }) => ({
    fill: "wood",
    body: box(w - 12, h - 2),
    lines: rungs(w - 12, h - 2, 6) + box(w - 19, h - 2),
    dark: box(w, 5),
  }),
  boat: ({ w, h }) => ({
    fill: "wood",
    body: `M0 ${2 - h / 2}Q${w / 1.8} ${-h / 6} ${w / 4} ${h / 2 - 3}H${-w / 4}Q${-w / 1.8} ${-h / 6} 0 ${2 - h / 2}z`,
    lines: rungs(w / 1.7, h / 2, h / 4),
  }),
  rubble: ({ w, h }, seed) => ({
    fill: "stone",
    body: scattered(w, h, 8, seed, (x, y, at) => lump(1.6 + 4 * noise(seed, at, 9) ** 2, seed + at, x, y, 5)),
  }),
  bones: ({ w, h }, seed) => ({
    fill: "stone",
    body: disc(4.5),
    dark: disc(1.1, -1.7) + disc(1.1, 1.7),
    lines: scattered(w, h, 5, seed, (x, y, at) => `M${polar(5, at / 7, x, y)}L${polar(5, at / 7 + 0.5, x, y)}`),
  }),
  rock: ({ r }, seed) => ({
    fill: "stone",
    body: lump(r - 3, seed, 0, 0, 8),
    lines: `M${-r / 3} ${-r / 4}L0 0L${r / 2.5} ${-r / 6}M0 0v${r / 2.5}`,
  }),
  tree: ({ r }, seed) => ({ fill: "leaf", body: cloud(0.85 * r, seed, 9), lines: cloud(0.42 * r, seed + 1, 6) }),
  bush: ({ r }, seed) => ({ fill: "leaf", body: cloud(0.55 * r, seed, 7) }),
  reeds: ({ w, h }, seed) => ({
    fill: "none",
    body: "",
    lines: scattered(w, h, 4, seed, (x, y) => `M${x} ${y + 4}v-10m-2 10l-3 -7m7 7l3 -7`),
  }),
};

/** How large each is when it is stamped with a tap, in squares. The rest fill one. */
export const usualSizes: Partial<Record<StampKind, readonly [number, number]>> = {
  stairs: [1, 2],
  "spiral-stairs": [2, 2],
  bridge: [1, 2],
  altar: [2, 1],
  fountain: [2, 2],
  table: [2, 1],
  bench: [2, 1],
  bed: [1, 2],
  rug: [2, 2],
  millstone: [2, 2],
  wheel: [1, 3],
  boat: [1, 2],
};
