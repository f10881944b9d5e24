import type { Chapter } from "../../../../src/kit/ui/rule.ts";

export const study: Chapter = {
  title: "Study and enchantment",
  rules: [
    {
      id: "magic-experience",
      title: "Learning magic",
      text: `Until you have cast one spell you need a teacher. After that:

- A day of practice, or any day that uses more than half your mana, earns 1 in one branch.
- Research earns 1 a day in each of the spell's branches, or 2 if it has only one.
- Enchanting, brewing and scribing earn 2 a day.
- A new spell earns 30 a level.

A branch that is more than 10 ahead of your lowest learns at half the rate.`,
      rulings: [
        "Only branches that you have some skill in are compared.",
        "A new spell's experience is shared among its branches.",
        "Practice rolls no castings, unless a setting says so.",
      ],
    },
    {
      id: "spell-forge",
      title: "The level of a new spell",
      text: `Each effect has a base level. Twice the power, range, duration or area is twice the level, and each halving takes off 1, though never under the base. From the caster to a touch is one doubling of range, and from a touch to 10 feet another. Each step harder to resist doubles it too, or at a touch adds half.

Leaving out gestures or the material adds a half, leaving out words adds 5, and leaving out all three adds 10. A material that is very like the spell takes off 1 and an unlike one adds 1. A strong one takes off up to 7, and is the only way under the base.

A spell of several effects adds up their levels. One effect cannot be cut in two to count twice.`,
      rulings: [
        "Multiply first, then take off the halvings, add for components, and last count the material. Round up once, at the end.",
        "Several effects start from the longest range, the longest duration and the most targets among them, and each pays for what it gains by that.",
      ],
      houseRules: ["The base effects are ours. The Storyteller can add to them in the Library."],
      calculators: ["roa.spell-level"],
    },
    {
      id: "research",
      title: "Research",
      text: `Research takes 1D10 × 1D20 months, divided by a tenth of your chance to cast the spell. Only the Storyteller knows how long. Where magic is rarer or commoner, read decades, years, weeks or days for months. You can stop and start again.

It costs 100 silver a level each month, and one of any special material. Each week you roll your chance to cast, and a failure is a miscast.`,
      rulings: [
        "A month is 30 days, and is paid for when it begins.",
        "With a chance under 10 it cannot be done.",
        "The book's printed chance is that of a safe week.",
      ],
      calculators: ["roa.research"],
    },
    {
      id: "books",
      title: "Books",
      text: `- A wizard's **journal** gives 10 experience a day, and up to 2,000 in all.
- A beginner's **manual** gives 1D6 × 100 in two weeks, to those under 50%.
- A **fragment** from the ancients gives 50 a day, and up to 5,000, to those who know the language. A whole work is worth ten times that.

The experience is shared among the book's branches, in proportion to its author's skills. A copy by a scribe who knew no magic takes twice as long, for half as much.

Most books on sale are fakes, and the good fakes fool all but a skill roll. One journal in five has a trap, and so do a few of the rest. A skill roll avoids it, at −50 for the ancients'.`,
      rulings: ["A manual cannot lift a skill past 50%."],
      houseRules: [
        "Eight in ten books on sale are fakes, and a week's reading shows it.",
        "A trap does 2D6, or the ancients' 6D6, and half the time a journal then burns.",
      ],
    },
    {
      id: "magic-items",
      title: "Magic items",
      text: `Anyone can use one. Its power is always on, or is cast at a command word, a thought or a touch, with no roll and no mana.

A charged power uses its level in stored mana, rounded up to whole charges. The maker sets the mana in a charge. A **rechargeable** one is filled by casting the same spell into it, and a shared store wants one of each of its spells. One that **replenishes** fills by itself, twice as fast for each +5 of a place of power. One that **regenerates** draws on one thing, such as moonlight, a gem or a sacrifice.

Only a potion or a scroll can be dispelled. Breaking an item ends its magic, unless it is eternal. An item that is only for one people or group does nothing for anyone else.`,
      houseRules: [
        "An always-on power works while the item is in use.",
        "In a fight an item's spell works at once, and is its holder's deed for the round.",
        "Whoever learns of a power, as from its runes, learns its word too.",
        "A wrong word and a spent item get the same silence as a plain one.",
        "Replenishing gives back one use in its period. A place of power speeds it only while the item is carried there.",
        "A regenerating power gains one use from a common source, and twice as many for each level that the source would take off a spell. Moonlight comes once in each full moon, and anything else is drained.",
        "A character is of a people or a group if their name or profession says so, or the Storyteller does.",
        "A secret power works like any other, and appears in nothing that a player is sent.",
      ],
    },
    {
      id: "enchanting",
      title: "Enchanting",
      text: `A **potion** or a **scroll** takes a day for each level and one rare, magical component. Both the casting and a roll of Alchemy or Illumination must succeed, each at −10 a level.

An **item** begins with Enchant Object, which a priest precedes with rites. Then come each power's enhancements, and the power itself. Every casting takes a day for each level. A power's runes add 10 to its castings, and tell any magic user of it. A well-suited material adds 5 for each level that it would take off a spell. A ring adds 20 to making one power permanent, or 10 to several, and a staff adds 5. A wand holds 300 mana of one essence up to level 9, and a staff 100.

Leave the work for more than a day, or fail one casting, and the item takes no more until it is disenchanted. One miscast in six does worse: an enhancement is tangled with the item's powers, or a power goes off on the spot. To go on after a failure is **uncontrolled magic**: every casting fails, every power is flawed, and a 1 on either die is a curse.`,
      rulings: [
        "Enchant Object is level 6.",
        "An enhancement that fails is missing from its power, if the work goes on.",
        "A wand's or a staff's room is divided among its stores.",
        "Uncontrolled magic curses 11 times in 36, and not the printed 1 in 6.",
      ],
      houseRules: [
        "Whoever knows Enchant Object can cast the enhancements.",
        "The levels of a switch, a trigger, a trap and a restriction are ours. Regenerating is 4 levels over its power.",
        "A power that is flawed by uncontrolled magic comes out as the same miscast at every use.",
      ],
      calculators: ["roa.enhancement-level"],
    },
    {
      id: "magic-prices",
      title: "What magic costs",
      text: `A spell costs 10 silver a level, and more past level 10 or if it is dangerous. A day of a specialist's time costs a silver for each point of skill, or 4 for each point over 100, and a generalist asks double.

An item costs 4,000 silver for a power of level 1, and twice as much for each level above. Anyone who cannot deal with the enchanter pays seven times that. A commission that is sure to succeed costs three attempts.

About one person in a hundred owns a magic item. One lasts some 200 years, and half are the work of priests.

Healing can go wrong like any spell, so the few priests who are sure of it are sought from far away.`,
      rulings: [
        "The powers' prices add up.",
        "Each step rarer makes magic ten times as dear, and each step commoner a tenth.",
      ],
      calculators: ["roa.casting-price", "roa.daily-wage", "roa.item-price", "roa.magic-folk"],
    },
    {
      id: "gods-and-worlds",
      title: "Gods, worlds and long life",
      text: `Gods live on mana: 1 a day from a follower, 2 from the devout, 4 from a priest or a fanatic, and 1 for each prayer, up to the worshipper's Power. What they do not use they hoard. Each person has one chief god. A god watches one place at a time, and is likeliest to notice passion, wavering faith or mortal danger. Miracles are dear, no god can bend a will, and gods can be killed.

Most of the universe is poor in mana. Where it is thin a spell costs double, and in a desert there is none. Gateways join worlds of like mana, and mostly lead one way.

Youth held by an ordinary spell lasts until the spell flickers. The only lasting way is Enchant Living with a great necromancy, which leaves one undead, or on a failure dead.`,
      houseRules: ["Undeath can be stopped in time like any spell. Any other failure is death."],
      calculators: ["roa.divine-mana"],
    },
  ],
};
