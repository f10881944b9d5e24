import type { SpotView } from "../../../kit/realm/view.ts";

/** An outline, the name of the colour that fills it, and the width and colour of its pen. */
type Stroke = readonly [d: string, fill?: string, width?: number, pen?: string];

/** Some strokes, and where they go. */
export interface Part {
  readonly strokes: readonly Stroke[];
  readonly transform?: string;
}

const at = (x: number, y: number, scale: number, strokes: readonly Stroke[]): Part => ({
  strokes,
  transform: `translate(${x} ${y}) scale(${scale})`,
});
const one = (scale: number, ...strokes: Stroke[]) => [at(0, 0, scale, strokes)];

const house: Stroke[] = [
  ["M-8 5V-1L-4-6L0-1H9V5Z", "wall"],
  ["M-4-6H5.5L9.5-1H0Z", "roof"],
  ["M-4 4.3V2", undefined, 1.8],
];
const spire: Stroke[] = [["M-3.5 5V-9H3.5V5Z", "wall"], ["M-4.5-9L0-19L4.5-9Z", "roof"], ["M0-6v3"]];
const tent: Stroke[] = [["M-11 8L0-10L11 8Z", "wall"], ["M-3 8L0 0L3 8Z", "hole"], ["M-2-13L0-10L2-13"]];
const furrows: Stroke = ["M-10-5.5h24M-11.5-2h24M-13 2h24M-14.5 5.5h24", undefined, 0.7, "furrow"];
const STRIP = "M-10-8h26l-6 16h-26Z";

export const growths = {
  tree: one(
    1,
    ["M0 1V6M0 6h4"],
    ["M-4 2C-8 2-8-3-5.5-4C-6-9-1-11 1.5-8.5C5-10 7.5-6 5.5-3.5C8.5-2 7 2.5 3.5 2Z", "leaf"],
    ["M2 0q2.5-.3 2.6-2.4", undefined, 0.7],
  ),
  pine: one(1, ["M0 2V6"], ["M0-13L3.6-6H2L5-1.5H3.4L6 3H-6L-3.4-1.5H-5L-2-6H-3.6Z", "needle"]),
  snag: one(1, ["M0 6V-9M0 0L-5-5L-5-8M0-2L5-7M3-5l3 1M-3 6h6"]),
  hill: one(
    1,
    ["M-17 5C-10 2-8-9-1-9C6-9 9 2 17 5", "hills"],
    ["M2-6l-2 4M5-3.5l-2.5 5M8 0l-2 4M11 2.5l-1.2 2.3", undefined, 0.7],
  ),
  peak: one(
    1.15,
    ["M-18 7L-9-5L-6-4L0-17L6-7L9-6L18 7", "stone"],
    ["M0-17L-1-8L3-2L1 7H18L9-6L6-7Z", "shade", 0],
    ["M0-17L-1-8L3-2L1 5M0-17L6-7L9-6L18 7"],
  ),
  reeds: one(
    1,
    ["M0 0V-8M-2 0L-4.5-6M2 0L4.5-6M-4 0L-7.5-3.5M4 0L7.5-3.5", undefined, 0.9, "reed"],
    ["M-9 1.5H9M-4 4.5H6", undefined, 0.9, "bank"],
  ),
  grass: one(1, ["M-2 0l-2-4M0 0v-5M2 0l2-4", undefined, 0.9, "furrow"]),
  gorse: one(1, ["M-7 2a3 3 0 0 1 3-4a3.5 3.5 0 0 1 7 0a3 3 0 0 1 3 4", "heather", 0.8, "furrow"]),
  corn: one(1, [STRIP, "corn", 0], furrows),
  fallow: one(1, [STRIP, "fallow", 0], furrows),
  wave: one(1, ["M-8 0q2-3 4 0t4 0t4 0t4 0", undefined, 0.9, "bank"]),
};

export type Growth = keyof typeof growths;

export const landmarks: Record<SpotView["icon"], readonly Part[]> = {
  village: [at(-11, -2, 1.05, house), at(12, -1, 1.05, house), at(-1, 8, 1.15, house)],
  town: [
    at(-8, -7, 1.25, spire),
    at(9, -7, 1.05, house),
    at(-17, 0, 1.05, house),
    at(18, 2, 1.05, house),
    at(0, 3, 1.15, house),
    at(0, 0, 1, [
      ["M-27 14V6h4v2h4V6h4v2h4V6h4v-2h14v2h4v2h4V6h4v2h4V6h4V14Z", "stone"],
      ["M-3 14v-3a3 3 0 0 1 6 0v3Z", "hole"],
    ]),
  ],
  manor: [at(10, 2, 1, spire), at(-3, 3, 1.6, house)],
  castle: one(
    1.15,
    ["M0-19V-30L10-27L0-24", "flag"],
    ["M-7 0V-20h3v3h2.5v-3h3v3H4v-3h3V0Z", "wall"],
    ["M-14 10V-4h4v2h3v-2h4v2h6v-2h4v2h3v-2h4V10Z", "wall"],
    ["M-21 11V-9h8V11ZM13 11V-9h8V11Z", "wall"],
    ["M-22.5-9L-17-18L-11.5-9ZM11.5-9L17-18L22.5-9Z", "roof"],
    ["M-3 10V5a3 3 0 0 1 6 0V10Z", "hole"],
    ["M0-12v4M-17-4v3M17-4v3", undefined, 1.4],
  ),
  abbey: one(
    1.15,
    ["M-8 10V-1H21V10Z", "wall"],
    ["M-8-8H17L22-1H-8Z", "slate"],
    ["M-18 10V-13H-7V10Z", "wall"],
    ["M-19-13L-12.5-25L-6-13Z", "slate"],
    ["M-12.5-25v-7M-15-29.5h5"],
    ["M-1 3v4M5 3v4M11 3v4M16.5 3v4M-12.5-9v4", undefined, 1.7],
    ["M-14.5 10V5a2 2 0 0 1 4 0V10Z", "hole"],
  ),
  tower: one(
    1.15,
    ["M-7 10L-5-13H5L7 10Z", "wall"],
    ["M-7.5-13L0-27L7.5-13Z", "slate"],
    ["M-2.5 10V6a2.5 2.5 0 0 1 5 0V10Z", "hole"],
    ["M0-8v4", undefined, 1.6],
    ["M-13 10H13", undefined, 0.7],
  ),
  ruin: one(
    1.15,
    ["M-16 10V-17h3v3h3v-4l3 6l2 1V-3l4-1l3 3l4-2l2 5l5 1l2 7ZM17 10v-3h4v3", "stone"],
    ["M-1 10V6a3 3 0 0 1 6 0V10Z", "hole"],
    ["M-11-8v4", undefined, 1.6],
    ["M-16 1h4M-11 5h5M8 6h4M-20 10H22", undefined, 0.7],
  ),
  cave: one(
    1.1,
    ["M-22 10L-16-2L-11-4L-6-14L3-16L9-8L15-5L22 10Z", "rock"],
    ["M-8 10C-9-7 8-7 8 10Z", "hole"],
    ["M3-16L2-10M9-8l2 6M-11-4l-2 6M15 2l1 4", undefined, 0.7],
  ),
  mine: one(
    1.1,
    ["M-21 10L-13-6L-3-13L10-9L21 10Z", "rock"],
    ["M-6 10V-2H6V10Z", "hole"],
    ["M-8 10V-2h2V10ZM6 10V-2h2V10ZM-10-5H10v3H-10Z", "wall", 0.8],
  ),
  mound: one(
    1.1,
    ["M-22 10C-14-15 14-15 22 10Z", "leaf"],
    ["M-4 10V2H4V10Z", "hole"],
    ["M-7 10V2h3V10ZM4 10V2h3V10ZM-8-1H8V2H-8Z", "stone", 0.8],
  ),
  stones: one(
    1.15,
    ["M-15 7l1-11l4-1l1 12ZM9 7l1-10l4 1l1 9ZM-6 6V-7h4V6ZM2 6V-7h4V6ZM-8-7v-4H8v4Z", "stone"],
    ["M-19 7.5H19", undefined, 0.7],
  ),
  camp: [at(9, -2, 0.9, tent), at(-7, 2, 1.1, tent)],
  house: one(
    1.15,
    ["M-15 10V-3L-8-13L-1-3H3l2 3l3-2l2 3l5-1V10Z", "stone"],
    ["M-10 10V4h4V10Z", "hole"],
    ["M-8-13H2M-3-13l5 7M3 4v2M9 4v2M-8-5v2"],
    ["M-19 10H19", undefined, 0.7],
  ),
  power: one(
    1.1,
    ["M-15 8a15 4 0 1 0 30 0a15 4 0 1 0-30 0", undefined, 0.7],
    ["M0-18L3-7L13-4L3-1L0 9L-3-1L-13-4L-3-7Z", "corn"],
    ["M-9-13l3 3M9-13l-3 3"],
  ),
};
