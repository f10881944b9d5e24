import type { Chapter } from "../../kit/ui/rule.ts";

export const table: Chapter = {
  title: "At the table",
  rules: [
    {
      id: "dice",
      title: "Dice notation",
      text: `\`3D10 + 2\` is three ten-sided dice, plus 2. In a post, \`[[2d6]]\` rolls in the middle of a sentence, and \`/r 2d6\` on a line of its own. Letter case and spaces do not matter.

- \`d%\` is 1 to 100, and \`dF\` is −1, 0 or 1.
- \`+ - * /\` and brackets work, and division rounds down. So do \`3d6 x 1,000\` and \`3d6 times 10\`.
- \`4d6kh3\` keeps the highest three. \`kl\` keeps the lowest; \`dl\` and \`dh\` drop, and \`4d6d1\` drops the lowest.
- \`3d6!\` rolls another die for each highest face.
- \`2d6ro<2\` rerolls once, and \`2d6rr1\` rerolls until it is gone.
- \`6d6cs>=5\` counts successes.
- \`1D100 <= 45\` gives 1 or 0.
- Words after the dice are a label: \`1d20+6 to leap\`. One that holds dice or arithmetic goes in square brackets: \`1d8[fire] + 1d6[cold]\`.`,
    },
    {
      id: "by-post",
      title: "Playing by post",
      text: `With the **Pace** setting on By post, each of the Storyteller’s posts calls on the players in the scene. A post in character, a roll or an action answers it. When all have answered, it is the Storyteller’s turn. In a fight, the round does the calling.

A post that begins with \`OOC\` is out of character, and answers nothing. A post can be edited or deleted, but its rolls stand.

With a **Deadline**, play stops waiting when the time is up: open rolls are made, and the round ends on standing orders. **Move on** does the same at once.`,
      houseRules: [
        "After a deadline has ended a round, the next is set only when somebody acts.",
        "With the computer as Storyteller, whoever misses a deadline is away until they next act.",
      ],
    },
    {
      id: "physical-dice",
      title: "Physical dice",
      text: "Once the Storyteller allows them in Settings, a player can answer any roll by typing the faces. Tick **I roll my own dice** there to be asked every time. Each card says which faces were typed. The Storyteller can also type the faces for whatever falls due as time passes.",
    },
    {
      id: "impartial-rolls",
      title: "Letting the dice decide",
      text: "When something that matters could go several ways, the Storyteller says how likely each is and rolls. Small things are simply chosen. It is under the dice button, as **Let the dice decide**.",
    },
    {
      id: "light",
      title: "Light and noticing",
      text: `The Storyteller says whether a scene is lit, dim, dark or outdoors, where it is dim from 21:00 to 05:00. A torch, a lantern or a lamp on the map is bright within its radius and dim for as far again, and walls cast shadows. What you carry burns down on the clock. Put it out, and what is left keeps.

On a map you learn of a creature only when one of the party notices it: by seeing it, or by coming within arm's reach.`,
    },
    {
      id: "calendar",
      title: "The calendar",
      text: `One clock runs everything, from a round to a century. **Pass time** shows what will happen, and then does all that falls due, in order.

Time is spent up and about, in bed, or each at their routine. It stops early for anything that needs an answer, such as bleeding, a death or unpaid keep, and its card offers to pass the rest. A rewind takes it back.`,
      houseRules: ["The months, seasons and moon are our own world's. The Storyteller can rename the months."],
    },
    {
      id: "travel",
      title: "Travel",
      text: "Each day of a journey uses one of the **Rations** for each traveller: their own, or else the stash's or a companion's. The Storyteller sets each day's chance of an encounter, which is rolled in secret. What is met arrives hidden, and the journey waits.",
      houseRules: [
        "Running out of food stops the journey once, and leaves people Hungry. What that costs is the Storyteller's to say.",
      ],
    },
    {
      id: "keep",
      title: "Money, shops and keep",
      text: `10 copper make a silver, and 10 silver a gold. Change is always made. A shop pays half of what a thing costs new.

A hireling's wages, a mount's fodder and anyone's lodging are their **keep**. It mounts up by the day, and on the first of each month it comes out of the master's purse, and then out of the party's.`,
    },
    {
      id: "last-word",
      title: "Overrides, corrections and rewinds",
      text: `The Storyteller has the last word, in plain sight.

- An **override** sets any number on a sheet.
- A **correction** changes the damage or healing on an old card. Health moves by the difference, and all that followed stands.
- A **rewind** takes play back to before a card or a round. What it undoes stays in the story, struck out, and the dice are rolled afresh. Posts, notes and seats never rewind, and a player's character stays in the party.`,
    },
    {
      id: "secrets",
      title: "Who sees what",
      text: `The party's sheets are open to everyone at the table. A foe's numbers, hidden foes, secret powers and unshared notes stay on the server.

Where a roll has a secret part, a player sees the chance that follows from what they know, then the dice and the verdict. The Storyteller can read every whisper and every note.`,
    },
  ],
};
