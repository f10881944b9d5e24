import type { Introduction } from "../../../src/kit/ui/rule.ts";

export const introduction: Introduction = [
  {
    heading: "There is no spell list",
    text: "A mage picks a school, such as Fire, makes a wish, and spends nells of manna on it. One nell floats a book, and four fill a room with flame.",
    rule: "anaams-casting",
  },
  {
    heading: "Big spells go wrong",
    text: "You need your proficiency, less the nells, or lower on 1D20. A failure becomes a mishap of the same size, unless a mage counters it.",
    rule: "anaams-mishaps",
  },
  {
    heading: "Manna comes back slowly",
    text: "Most land gives each school one nell a day, so keep some in hand. A priest has only their own life to spend.",
    rule: "anaams-manna",
  },
];
