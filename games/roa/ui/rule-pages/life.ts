import type { Chapter } from "../../../../src/kit/ui/rule.ts";

export const life: Chapter = {
  title: "Characters and experience",
  rules: [
    {
      id: "new-characters",
      title: "Making a character",
      text: `The Storyteller says which ways are open, and sets an oldest age and a total for the abilities. Most groups do best to begin as novices.

- **Ready-made:** pick one.
- **Random:** choose a profession, and the dice give the abilities, the age and a life.
- **Point-buy:** share out ability points, and a month of training for each month since you were 12.
- **Life story:** say what you did at each age and for how many hours a week. Each 8 hours is a point of experience.

Children learn nothing before 3, only bodily skills and at a quarter of the rate until 6, and at half the rate until 9.

A beginner in magic knows what their master would teach: spells whose levels add up to their mana, plus one for each branch that they have skill in.

When a character dies, their player makes another at once, and the Storyteller finds any excuse to bring them in. If the whole party dies, begin again with a new adventure.`,
      rulings: ["A year has 52 weeks, and experience keeps its fractions."],
      houseRules: [
        "The book names the random and point-buy methods and leaves them out. Those here are ours, as are the professions.",
        "A week of a life holds at most 72 hours of learning.",
      ],
      calculators: ["roa.background-experience"],
    },
    {
      id: "skill-ratings",
      title: "Where a rating comes from",
      text: "Experience buys percentage points. The first ten cost 1 each, the next ten 2, and the price doubles with each ten until it stays at 128. Multiply by how quickly the skill is learned, then add its governing ability, which is usually Dexterity.",
      rulings: ["Fractions are dropped before the ability is added.", "Magic skills add no ability."],
      calculators: ["roa.skill-rating"],
    },
    {
      id: "experience",
      title: "Earning experience",
      text: `Each skill earns its own experience, from 0 to 5 points at a time. The harder the task is for you, the more it teaches: 1 at a chance of 80%, up to 5 under 20%. Against a person, an equal is worth 3, and each 20 points between you moves that by one.

Ordinary use earns this **each day**. Under stress it is earned **each time**: once for each opponent in a fight, once for each spell cast in one, and for any roll that the Storyteller marks as dangerous.

Skills that are used together, such as sword and shield, each earn in full. Intelligence scales it all, with 10 as the norm; a player's character has 10 unless the Storyteller says otherwise.`,
      rulings: [
        "A chance of 100 or more, or under 0, earns nothing. Nor does an opponent who is 50 or more points weaker.",
        "One exchange with an opponent is enough, in each skill that it used.",
      ],
      houseRules: [
        "An arrow, or a blow at someone who cannot defend, earns by its chance.",
        "A secret roll earns nothing, since the sheet would give it away.",
      ],
      calculators: ["roa.task-experience", "roa.opponent-experience"],
    },
    {
      id: "similar-skills",
      title: "Similar skills and techniques",
      text: `A skill stands in for a close relative at −20, as one sword does for another, and for a merely similar one at −40. The Library gives each skill's family and group.

Skill does not bring knowledge of a technique, such as a foreign way of forging steel. That takes a guide or long experiment, and the Storyteller writes it on the sheet.`,
      rulings: [
        "You roll the higher of your own rating and the borrowed one. A borrowed rating cannot be lent on.",
        "When you first train a skill, it starts from the borrowed rating.",
      ],
    },
    {
      id: "routines",
      title: "Routines",
      text: `Give a character a routine, and the calendar counts their days. A whole day is 8 hours, and part of a day earns its share.

- **Work** earns 1 a day if it is routine, and more if it is hard, as well as any wage.
- **Practice** alone earns 1 a day.
- **Sparring** earns one less than a real fight, so 2 a day against an equal.
- **Study** earns 1 a day, another for each 20 points that the teacher is better, and another if you are the only pupil.

So a guard who spars one day a week earns 2 with his weapon and 2 with his shield, and a champion who does it for six earns 12 with each.`,
      rulings: [
        "Sparring never earns less than practising alone.",
        "A teacher who is no better than you adds nothing.",
      ],
      houseRules: [
        "A week holds at most 70 hours.",
        "Someone who is bedridden does none of it, and teaches nobody.",
        "Someone who is hurt stays in bed until they have healed, unless their routine says otherwise.",
        "A player can find work that is challenging at most, at their profession's wage. The Storyteller can offer better.",
      ],
      calculators: ["roa.opponent-experience", "roa.teaching"],
    },
    {
      id: "ability-training",
      title: "Training an ability",
      text: `Strength, Dexterity and Constitution can each be trained up to 15, plus any genetic advantage. A point takes ten days for each point of the new value, less the advantage. The daily exercise is half an hour for each point over 10.

Every 2 points of Strength bring 1 of Constitution. Every 3 of Constitution bring 1 each of Strength and Dexterity, and 3 of both bring 1 of Appearance. Nothing trains Power.`,
      rulings: [
        "Only trained points bring others with them, and the same ceiling holds for those.",
        "Genetic advantage is set for each ability, and is 0 unless the Storyteller says otherwise.",
      ],
      calculators: ["roa.ability-training"],
    },
    {
      id: "long-lives",
      title: "Long lives",
      text: "Elves and dwarves are seldom masters of everything. After a few decades they tire of a trade and take up another, and the old skill fades. A few stay two or three times as long. The exceptions are what a people lives by: mining and smithing for dwarves, and plant lore for elves.",
      rulings: ["This is the Storyteller's to judge, by raising the oldest age and by overriding what has faded."],
    },
    {
      id: "realm",
      title: "The realm and its prices",
      text: `The world is like Europe in the 1400s, without gunpowder. It takes 100 peasants to keep a knight. A baron has 10 knights, a count 100, a duke 1,000, a king 10,000 and an emperor 100,000.

A third of each harvest is next year's seed and half is the lord's, who also takes half of a peasant's labour and all of the game. Goods go by river, or by mules that are unloaded three times a day. Most trade is barter.

One silver is a labourer's daily pay beside his keep. It buys a day's food for four, or at an inn either a day's meals or a bed for one. Gold is worth 50 times its weight in silver, but its coin is a fifth of the size, so it is worth 10.`,
      houseRules: [
        "10 copper make a silver.",
        "The prices in the Library are ours.",
        "Living at an inn costs 2 silver a day. The Storyteller charges it with Set keep, in the sheet's ⋯ menu.",
      ],
      calculators: ["roa.demographics", "roa.harvest"],
    },
    {
      id: "storytelling",
      title: "Running the game",
      text: "Keep it quick: a fair guess beats a slow sum. Keep it believable: once the dice are down they stand. Keep your maps and secrets to yourself, and keep the party together where you can, so that nobody sits idle.",
      rulings: ["Where a table gives a range, its first number is in it and its last is not."],
    },
  ],
};
