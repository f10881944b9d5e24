import type { Introduction } from "../../../src/kit/ui/rule.ts";

export const introduction: Introduction = [
  {
    heading: "The rules are your group’s own",
    text: "The Storyteller says what happens, and you answer as your character. The table keeps the story, the sheets and the dice, and leaves the judging to you.",
  },
  {
    heading: "Roll anything",
    text: "Tap the dice beside your post, or write [[2d6+1]] in the middle of a sentence. When the Storyteller asks for a roll, it takes one tap.",
    rule: "dice",
  },
  {
    heading: "Keep your own sheet",
    text: "Your hit points, abilities and gear are yours to change. The rest of the party can read them.",
    rule: "secrets",
  },
];
