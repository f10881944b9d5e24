import type { Introduction } from "../../../src/kit/ui/rule.ts";

export const introduction: Introduction = [
  {
    heading: "Say what you do",
    text: "The Storyteller says what happens, and you answer as your character. When the outcome is in doubt, you roll. The table does all the sums.",
  },
  {
    heading: "Roll under your skill",
    text: "A skill is a percentage. Tap it to roll from 1 to 100, and that number or less succeeds. Doubles, such as 44, make a great feat or a fumble.",
    rule: "skill-rolls",
  },
  {
    heading: "Fights are quick",
    text: "Everyone has an order, and each round lands at once. In melee the highest roll that succeeds strikes. At 0 health you fall and bleed, so running away is often wise.",
    rule: "melee",
  },
  {
    heading: "Magic has a price",
    text: "A spell costs its level in mana, and takes that many rounds. You see your chance before you cast. A bad miscast can curse you.",
    rule: "casting",
    ownMagic: true,
  },
  {
    heading: "You learn by doing",
    text: "There are no levels. Each skill grows as you use it, and fastest when the task is hard or dangerous.",
    rule: "experience",
  },
];
