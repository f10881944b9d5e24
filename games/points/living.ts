import type { Living } from "../../src/kit/realm/living.ts";
import type { PointsTypes } from "./types.ts";

/** The library's obstacles that could stand in a doorway. */
const IN_THE_WAY = /door|gate|portcullis|runes|cellar|vault/i;

export const living: Living<PointsTypes> = {
  // Every class needs its trainers.
  magicFolk: (_, peasants) => ({ wizard: peasants / 1000, priest: Infinity }),
  slaying: 0.8,
  reward: (characters, worth) => ({ type: "points.award", characters, experience: 50 * worth }),
  obstacles: ({ obstacles }) =>
    obstacles
      .filter(({ name }) => IN_THE_WAY.test(name))
      .map(({ name, text, approaches, success, failure, damage }) => ({
        name,
        is: "door",
        terrains: [],
        seasons: [],
        layouts: [],
        text: [text],
        ways: approaches.map(({ trait }) => ({
          label: `Try ${trait}`,
          knack: trait,
          say: [success],
          fail: [failure],
          harm: damage > 0 ? String(damage) : undefined,
        })),
        difficulties: approaches.map(({ level, rank, equipment }) => level * (rank + equipment)),
      })),
};
