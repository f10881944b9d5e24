import type { Introduction } from "../../../src/kit/ui/rule.ts";

export const introduction: Introduction = [
  {
    heading: "There are no dice",
    text: "Write what your character does, and name the attribute or skill and the item that they use. Add those up and multiply by your level: that is what the action is worth.",
    rule: "points-tasks",
  },
  {
    heading: "Every obstacle has a secret number",
    text: "Reach it and you succeed. Fall short and the obstacle answers, so think of the approach that suits it best.",
    rule: "points-tasks",
  },
  {
    heading: "Effort runs out",
    text: "A success costs its worth in action points, and a failure only 1. A night’s rest brings them back, and a friend can give you some of theirs.",
    rule: "points-action-points",
  },
  {
    heading: "Pick your fights",
    text: "You act once a round. An attack hits if it is worth the target’s armor rating. If it misses, they strike back for free.",
    rule: "points-combat",
  },
  {
    heading: "Experience buys everything",
    text: "What you overcome earns experience. It raises your level, and a trainer turns it into attributes and skills.",
    rule: "points-levels",
  },
];
