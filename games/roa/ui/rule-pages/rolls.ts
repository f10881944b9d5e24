import type { Chapter } from "../../../../src/kit/ui/rule.ts";

export const rolls: Chapter = {
  title: "Abilities and skills",
  rules: [
    {
      id: "ability-checks",
      title: "Abilities and ability checks",
      text: `Everyone has five abilities: Strength, Dexterity, Constitution, Appearance and Power, which is a gift for magic. People have 3 to 18 in each, and 10 is ordinary. The same rules hold for the party and for everyone they meet.

To test one, roll **1D20**. You pass on the ability or less. The Storyteller can make a check harder or easier by a few points: a swollen door might be Strength, 3 harder.`,
      rulings: [
        "The book checks abilities in two ways. 1D20 is the default; the quick-start setting uses 3D6, which favours high scores more.",
        "The book adds its adjustment to the dice, so that plus is harder, the opposite of a skill roll. The table says “harder” and “easier” for both.",
      ],
      calculators: ["roa.ability-check"],
    },
    {
      id: "strength",
      title: "Strength",
      text: "Each point of Strength over 10 adds 1 to damage, and each point under takes 1 off. A throw carries a tenth of the weapon's range for each point. A bow loses range in the same way, but gains it only if it was built for a strong archer. You can press your Strength squared, in pounds.",
      rulings: [
        "The book's table gives 20 pounds for Strength 5. That is a misprint for 25.",
        "The damage rule makes no exception for bows, so Strength counts for arrows too.",
      ],
      calculators: ["roa.strength"],
    },
    {
      id: "skill-rolls",
      title: "Skill rolls and difficulty",
      text: `A skill is a percentage: your chance at a hard task. Roll **1D100** and succeed on that number or less. With physical dice, one ten-sided die gives the tens and another the ones, and 00 is 100.

Other tasks move the number, by plain addition:

- Simple +50
- Easy +40
- Challenging +20
- Hard, no change
- Very hard −20
- Extremely hard −40
- Impossible −50

Among successes, higher is better. A skill over 100 cannot fail.`,
      rulings: [
        "The book gives each difficulty a band of 20 points. The table offers the middle of each, and takes any number that you type.",
      ],
      houseRules: ["Someone who has never learned a skill rolls on its governing ability alone."],
      calculators: ["roa.skill-roll"],
    },
    {
      id: "feats-and-fumbles",
      title: "Great feats and fumbles",
      text: "Doubles (11, 22 and so on, up to 99 and 00) make any result remarkable. On a success they are a **great feat**, and on a failure a **fumble**. A fumble is rolled again, and if that roll fumbles too it is a **great fumble**.",
      rulings: [
        "Doubles are read off the dice, and success is judged against the skill after adjustments.",
        "A fumble changes no number by itself. The card names it, and the Storyteller says what goes wrong.",
      ],
      houseRules: [
        "The card offers the Storyteller a few consequences, each one tap: lost balance, a fall, a dropped weapon or 1D3 damage.",
      ],
      calculators: ["roa.skill-roll"],
    },
    {
      id: "contests",
      title: "Contests",
      text: "When skills are set against each other, everyone rolls, and the **highest roll that succeeds** wins. Equal rolls share the win. If all fail, nobody wins. Each full 10 points of skill over 100 adds 10 to that person's roll.",
      rulings: [
        "Only a winner's doubles are a great feat.",
        "The book also says that a great feat outdoes any plain success. By default the higher roll still wins; a setting lets doubles win.",
      ],
      calculators: ["roa.contest"],
    },
    {
      id: "exact-odds",
      title: "Knowing the odds",
      text: `These count every way that the dice can fall, with the rules that the table itself uses.

- A **contest** is one roll each.
- A **duel** is two fighters in melee until one falls. The edge counts in every round, so a small one grows.
- A **casting** may work, be stopped in time, or be miscast, and a miscast may bring a curse.
- An **enchantment** needs each of its castings in turn.

For a fight with more than two in it, the Storyteller has **Forecast the fight**, under the foes.`,
      calculators: ["roa.contest-odds", "roa.duel", "roa.casting-odds", "roa.enchanting-odds"],
    },
    {
      id: "luck",
      title: "Heroic luck",
      text: "With this setting on, each hero has a tenth of their best magic or melee skill in luck. A point buys one reroll, and can buy another after it. One point comes back each day. Monsters have none, and other people only if the Storyteller makes them heroes.",
      rulings: [
        "You are asked after a roll that fails or loses, before it takes effect. Luck plays no part in downtime.",
      ],
      houseRules: ["Nobody is asked about a roll that the Storyteller makes in secret."],
    },
    {
      id: "social-skills",
      title: "Talking your way through",
      text: "The party has no skills for bargaining, bribing or lying. Players say what their characters say, and the Storyteller answers as the listener would. A setting allows such skills, for groups who would rather roll.",
    },
  ],
};
