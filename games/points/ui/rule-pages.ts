import type { Chapter } from "../../../src/kit/ui/rule.ts";

export const points: Chapter = {
  title: "The Points game",
  rules: [
    {
      id: "points-creation",
      title: "Buying a character",
      text: `You begin with **2,500 experience** to share among six attributes: Strength, Dexterity, Constitution, Intelligence, Wisdom and Charisma. Every 100 gives one point of the attribute, and one point in that attribute's **pool**.

Pools pay for skills, and paying leaves the attribute as it was. Put 1,050 into Strength and you have Strength 10.5; buy Fast Run for 10, and you still have Strength 10.5, with 0.5 in its pool.

A race moves or caps an attribute, and a class moves or caps skills. Some leave the choice to you. Both bring a kit.`,
      rulings: [
        "A fraction stays on the sheet, and is dropped in every formula.",
        "A race or a class changes an attribute's points and not its pool, and never takes them under 0.",
        "The elves' Willpower is Wisdom. The Farmer's −1 is to the Charisma attribute, though the book files it under skills.",
      ],
      houseRules: [
        "The races, classes, kits, caps, skills, spells and foes are ours. Each one that the book names is there, with its printed modifier.",
        "A setting starts characters at a higher level, with that level's experience and up to that many ranks bought in a skill.",
      ],
      calculators: ["points.attribute-points"],
    },
    {
      id: "points-hit-points",
      title: "Hit points and movement",
      text: `**Hit points** are Strength + Constitution.

**Movement**, in metres, is Dexterity + your best movement skill + your best movement item. A mount counts while it is ridden, so lead it where it cannot carry you.`,
      rulings: [
        "At 0 hit points a character is down. The Storyteller says whether they are dead.",
        "A tile is a metre.",
      ],
      houseRules: ["Hit points and movement are never under 1."],
      calculators: ["points.hit-points", "points.movement"],
    },
    {
      id: "points-slots",
      title: "Slots and containers",
      text: `The body has six regions of **seven slots**: head and neck, chest, back, each arm with its hand, and legs and feet. A two-handed item takes its slots on both sides, and a bulky one takes several.

You can also carry **three containers**, of seven slots each. No container goes inside another.

An item's rank counts while it is on the body, and not while it is packed. Use never wears it down, though the story may change it.`,
      houseRules: [
        "Where each item is worn, and how many slots it blocks, is ours.",
        "Up to ten of one small thing, such as torches, share a slot. Mounts, claws and hides take none.",
      ],
    },
    {
      id: "points-tasks",
      title: "Tasks and obstacles",
      text: `Write what you do, and name one attribute or skill and, if you like, one item. The action is worth **level × (attribute or skill + item)**.

The Storyteller rates each obstacle in the same way, in secret. Reach that difficulty and you succeed: you pay the action's whole worth in action points, and earn the obstacle's experience.

Fall short and you pay 1. The obstacle then answers for free: a trap does its damage, or a puzzle's timer moves on.`,
      rulings: [
        "Meeting the difficulty succeeds.",
        "The book's door example prints 24 where its own formula gives 12. We follow the formula.",
        "An obstacle lists the attributes and skills that it accepts, each with a difficulty. Anything else goes to the Storyteller.",
        "Its experience is earned once, by whoever overcomes it. A setting shares it among all who are present.",
        "An approach that has failed cannot be repeated unchanged.",
      ],
      calculators: ["points.action"],
    },
    {
      id: "points-queue",
      title: "The Storyteller's queue",
      text: `An approach that the Storyteller has prepared for is settled at once, even while they are away. These wait in their queue instead:

- an action on no obstacle, or with a trait that the obstacle does not list;
- an action with an item that is not made for the trait;
- any action on an obstacle where an earlier one still waits;
- by a setting, a blow that would down someone.

The Storyteller names a difficulty, or says outright how it goes. Until then the cost is set aside, and you can withdraw the action for nothing. It lapses if the obstacle is overcome first, or if you fall or leave.`,
      houseRules: ["The queue is ours. At most five actions of one character can wait."],
    },
    {
      id: "points-combat",
      title: "Attacks and armor",
      text: `An attack is worth **level × (attribute + skill + item)**. The attribute is Strength in melee, Dexterity at range and Wisdom for magic.

It meets the target's **armor rating**: level × (Dexterity + their best defensive skill + their best armor against that kind of attack). Defence costs nothing.

A hit costs the attack's worth in action points, and does **level × that cost** in damage. A miss costs 1, and the target strikes back at once, for free.

In a fight, everyone acts once a round, in the order of their posts. The Storyteller's post for the foes ends the round, and anyone who has not acted follows their standing order.`,
      rulings: [
        "Meeting the armor rating hits. An attack worth 0 never does.",
        "One skill and one item count, and no more.",
        "The response is the defender's best attack, with its usual damage. It draws no response in turn.",
        "With damage as printed, nearly every hit from level 2 downs its target.",
      ],
      houseRules: [
        "The setting “By the margin” makes damage the cost − the armor rating + 1.",
        "A ranged attack needs a weapon, and a magic one a spell or an item.",
      ],
      calculators: ["points.attack"],
    },
    {
      id: "points-action-points",
      title: "Action points, rest and aid",
      text: `Actions are paid for from a **pool**, and a **cap** limits what you spend in a day, however often the pool is refilled.

A night's rest resets both. An ally can **boost** you by giving up action points of their own.`,
      rulings: [
        "An action that you cannot pay for is refused before its difficulty is looked at.",
        "A table that counts its day by the encounter can have the Storyteller restore action points at any time.",
      ],
      houseRules: [
        "The pool is 100 × level, and the cap 200 × level.",
        "A night's rest is six unbroken hours. It also heals all wounds.",
        "A boosting skill or item adds up to level × (skill + item), and at most doubles the gift.",
        "Healing restores level × (skill + item) hit points, and costs as many action points.",
      ],
    },
    {
      id: "points-levels",
      title: "Experience and levels",
      text: `Tasks, puzzles, fallen foes and finished missions all earn experience. It goes both to your total and to a pool for spending.

Your **level** follows the total, and rises the moment that you have enough. It multiplies every action from then on. Spending never lowers it.`,
      houseRules: [
        "Level n needs 2,500 + 500 × n × (n − 1) experience: 3,500 for level 2, 5,500 for level 3 and 8,500 for level 4.",
      ],
      calculators: ["points.level"],
    },
    {
      id: "points-training",
      title: "Training and ranks",
      text: `Spending takes a **trainer of your class** in the scene. With one, turn experience into attribute points at 100 each, and buy ranks from the attributes' pools.

A new skill starts at +1. Ranks run to +33, unless your class's guild stops sooner, and the guild has a title for each stretch of the way.`,
      rulings: [
        "Each skill has a price for a rank, 10 unless it says otherwise. The book's 150-point example is on another scale, and is set aside.",
        "Spell ranks are bought from Wisdom.",
        "A skill that was learned today can be raised tomorrow at the soonest.",
      ],
      houseRules: [
        "The guilds' titles and caps are ours.",
        "A character with no class can learn from any trainer. Nobody trains during a fight.",
      ],
    },
  ],
};
