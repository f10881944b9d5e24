export const regionNames = {
  head: "Head and neck",
  chest: "Chest",
  back: "Back",
  right: "Right arm and hand",
  left: "Left arm and hand",
  legs: "Legs and feet",
} as const;

export type Region = keyof typeof regionNames;

export const regions = Object.keys(regionNames) as Region[];

export const isRegion = (place: string): place is Region => Object.hasOwn(regionNames, place);

/** Where an item has to be when it is on the body. */
export const waysToWear = ["head", "chest", "back", "legs", "one-hand", "two-hands"] as const;

export const SLOTS = 7;

const positions = [1, 2, 3] as const;

/** Where a container itself hangs, and the inside of the one that hangs there. */
export const containerPositions = positions.map((at) => ({ hook: `container-${at}`, inside: `in-${at}` }) as const);

export const places = [
  ...regions,
  "hands" as const,
  ...containerPositions.flatMap(({ hook, inside }) => [hook, inside]),
];

export type Place = (typeof places)[number];
