import type { Chapter } from "../rule.ts";

export const table: Chapter = {
  title: "At the table",
  rules: [
    {
      id: "dice",
      title: "Dice notation",
      text: `\`3D10 + 2\` is three ten-sided dice, plus 2. In a post, \`[[2d6]]\` rolls in the middle of a sentence, and \`/r 2d6\` on a line of its own. Letter case and spaces do not matter.

- \`d%\` is 1 to 100, and \`dF\` is −1, 0 or 1.
- \`+ - * /\` and brackets work, and division rounds down.
- \`4d6kh3\` keeps the highest three. \`kl\` keeps the lowest; \`dl\` and \`dh\` drop.
- \`3d6!\` rolls another die for each highest face.
- \`2d6ro<2\` rerolls once, and \`2d6rr1\` rerolls until it is gone.
- \`6d6cs>=5\` counts successes.
- \`1D100 <= 45\` gives 1 or 0.
- Words after the dice are a label: \`1d20+6 to leap\`.`,
    },
    {
      id: "physical-dice",
      title: "Physical dice",
      text: "Once the Storyteller allows them in Settings, a player can answer any roll by typing the faces. Tick **I roll my own dice** there to be asked every time. Each card says which faces were typed.",
    },
    {
      id: "impartial-rolls",
      title: "Letting the dice decide",
      text: "When something that matters could go several ways, the Storyteller says how likely each is and rolls. Small things are simply chosen. It is under the dice button, as **Let the dice decide**.",
    },
    {
      id: "last-word",
      title: "Overrides, corrections and rewinds",
      text: `The Storyteller has the last word, in plain sight.

- An **override** sets any number on a sheet.
- A **correction** changes the damage or healing on an old card. Health moves by the difference, and all that followed stands.
- A **rewind** takes play back to before a card or a round. What it undoes stays in the story, struck out, and the dice are rolled afresh. Posts, notes and seats never rewind.`,
    },
    {
      id: "secrets",
      title: "Who sees what",
      text: `The party's sheets are open to everyone at the table. A foe's numbers, hidden foes, secret powers and unshared notes stay on the server.

Where a roll has a secret part, a player sees the chance that follows from what they know, then the dice and the verdict. The Storyteller can read every whisper and every note.`,
    },
  ],
};
