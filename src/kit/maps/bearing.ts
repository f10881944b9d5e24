const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/** Where y runs south. */
export const bearingOf = (from: { x: number; y: number }, to: { x: number; y: number }): string =>
  COMPASS.at(Math.round((4 * Math.atan2(to.y - from.y, to.x - from.x)) / Math.PI)) ?? "";
