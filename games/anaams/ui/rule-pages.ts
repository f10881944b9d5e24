import type { Chapter } from "../../../src/kit/ui/rule.ts";
import { conditions } from "../rules/hindrances.ts";

export const anaams: Chapter = {
  title: "Anaams",
  rules: [
    {
      id: "anaams-proficiencies",
      title: "Mages and proficiencies",
      text: `Anaams has no spell list. A mage is proficient in some **schools**, and has a pool of **manna** for each, counted in **nells**.

Earth, Air, Fire and Water are common schools. Light, Lightning, Plants and Animals are esoteric, and Space and Time are treacherous. The Storyteller can write rarer ones in the Library.

Proficiencies form a tree. A **derived** one stands at a distance from its parent, and moves when the parent does. Each school is derived from **Magic Use**, so a point of Magic Use is a point in them all. Any other skill can be kept the same way.

There is no experience. The Storyteller hands out **advancement** when the story has earned it.`,
      rulings: [
        "A mage needs Intelligence 9.",
        "The book starts Magic Use at 2, a school 2 below it, and a pool at 1 nell. That is our novice, whose score of 0 cannot cast anything.",
        "Being proficient in a school brings its pool, full, whatever the score.",
        "Wind is the school of Air.",
      ],
      houseRules: [
        "A pupil has two schools at 6, with pools of 4. A journeyman has three at 10, with pools of 8 and Identify Magic 10. A master has five at 16, with pools of 16 and Identify Magic 16.",
        "A setting says how far along a player may begin. They choose once.",
      ],
      calculators: ["anaams.derived-proficiency"],
    },
    {
      id: "anaams-casting",
      title: "Casting a simple spell",
      text: `Choose a school, the nells to spend, and what you wish for. Roll **1D20**: the spell works on your **proficiency less the nells**, or lower. So the larger the spell, the likelier it is to go wrong.

When it works, the Storyteller says what comes of it. The wish must suit the school, and each school has a guide to what so much manna can do.`,
      rulings: [
        "A roll equal to the number needed succeeds, as in the book's example.",
        "A spell takes at least 1 nell, and the manna is spent even if it fails.",
      ],
      houseRules: [
        "The guides are ours, drawn between three points: 1 nell floats a book, 4 fill a room with fire, and 12 wreck an army.",
        "To harm or heal, the suggestion is one of the school's dice for each nell, up to 100 dice. One roll falls on each target in full.",
        "In a fight, a spell or a prayer is the round's one action. In the Points game, a foe that it downs earns the usual experience. A counter is free.",
        "By a setting, the suggested effect lands without waiting for the Storyteller.",
        "By a setting, mages tire: they can cast past an empty pool by spending life manna, all but its last point.",
      ],
      calculators: ["anaams.cast"],
    },
    {
      id: "anaams-mishaps",
      title: "Mishaps",
      text: `A failed spell becomes a **mishap**, with as many nells as were spent. It hangs until it is countered or borne. Until then its caster can begin no other spell, and time cannot pass.

Any mage in the scene can **counter** it, with any school and the usual roll. A success cancels as many nells as it spends. Whatever is left is then **borne**.`,
      houseRules: [
        "Each school has a table, read by 1D6 + the nells. A mishap has at most 20 nells.",
        "One that harms does 1D4 for each nell left. A condition lasts a minute for each. The worst maim or blind until the Storyteller ends the condition.",
        "Each mage has one try. A failed counter costs its manna, and makes no new mishap.",
      ],
    },
    {
      id: "anaams-conditions",
      title: "Hindered casters",
      text: `Conditions make spells and a duel's dodges harder, whether a mishap, the game or the Storyteller set them. Their penalties add up.

${conditions.map(({ name, effect }) => `- **${name}:** ${effect.replace(" in Anaams", "")}`).join("\n")}`,
      houseRules: [
        "The book gives no conditions, so all of these are ours. A simple spell needs only the will, so a bound mage can still cast one.",
        "Whoever cannot cast also cannot pray, identify a spell or use an item of manna.",
        "The clock stands still in a duel, so a condition outlasts it unless the Storyteller ends it.",
      ],
    },
    {
      id: "anaams-manna",
      title: "Manna from the land",
      text: `Pools fill by themselves, whatever their owner is doing. Ordinary land gives each school **1 nell a day**, and what a full pool cannot hold is lost.

Each scene has a **land**. A volcano is rich in Fire, and a coast's Water follows the tide. A **dead zone** gives nothing, a sapping one takes manna away, and in a few places nothing can be cast.

Some items speed recovery, and some fill every pool once. A mage can also drain a helpless victim's life into a pool.`,
      rulings: [
        "Manna builds up steadily, but only whole nells can be spent.",
        "A sapped pool stops at 0.",
        "Each pool fills by the land where its owner is.",
      ],
      houseRules: [
        "The rates of the ready lands are ours, apart from the plain's and the volcano's Fire.",
        "An item that speeds recovery adds nothing where the land gives nothing.",
      ],
      calculators: ["anaams.pool-recovery"],
    },
    {
      id: "anaams-study",
      title: "Learning magic",
      text: `A first **apprenticeship** takes at least four years. After it, a mage can study for a point in a school, a new school, a deeper pool or a point of Magic Use.

A **teacher** is safe, and names a price. A **book** may teach nothing, and may be trapped. Studying **alone** is slow and dangerous.

Study goes on while time is spent at routine, and stops while the student is down or bedridden.`,
      houseRules: [
        "An apprenticeship usually takes five years, and makes a pupil of one school.",
        "A point takes 90 days with a teacher, 120 from a book and 365 alone. Magic Use takes three times as long. The Storyteller can set other terms.",
        "A teacher needs no roll. A book needs Intelligence or less on 1D20, and studying alone needs half of that.",
        "Alone, a failed roll of 16 or more is a mishap of 2 to 6 nells. A trapped book teaches nothing, and ends in a mishap of 8.",
      ],
    },
    {
      id: "anaams-rituals",
      title: "Complex spells",
      text: `A **complex spell** weaves several schools, and is learned from a tome. Its caster's pools must each have a least capacity.

It can take far more manna than the pools hold. They are emptied into it at the start, and what they would regain follows, day by day, into a **vessel** such as an object or a diagram. The sheet gives the date on which it will be ready, and the calendar stops there.

**Helpers** add their own manna of its schools, and share a failure. The work waits while its caster is elsewhere or down. If it is abandoned, all its manna is lost.`,
      rulings: ["Only complex spells need least capacities."],
      houseRules: [
        "Roll 1D20 on the lowest of its schools, less its difficulty, and less 2 for each aid or helper that is missing.",
        "Stored manna is no penalty, or a spell of months could never work.",
        "A failure is a mishap of its first school, with all the nells that were stored, up to 20.",
        "The twelve spells are ours. Players cannot read one until they are taught it.",
      ],
    },
    {
      id: "anaams-circles",
      title: "Circles",
      text: `Mages of one school can cast as one. The leader **calls a circle** and says the wish. Each of the others gives a share of manna, or stays out. The spell has all their nells together.

If it fails, all who joined share the mishap equally.`,
      houseRules: [
        "The most proficient member rolls, less the largest single share.",
        "Nobody's manna is taken without their consent, and silence is a refusal. Nothing is spent until the leader casts.",
      ],
    },
    {
      id: "anaams-duels",
      title: "Duels",
      text: `The attacker **commits in secret** to a school and its nells. The defender may try **Identify Magic** once, and then gives one of five answers:

- **Counter** with a spell, which cancels as many nells as it spends.
- **Dodge**, and spend nothing.
- **Strike back** with an assault, and take the hit.
- **Dodge and strike**, for half the harm.
- **Stand fast**.

Both spells are rolled, harm lands, and the two change sides. It ends when one yields or falls.

A **prepared item** holds a spell that needs no roll and no manna, once. A **formal** duel forbids items.`,
      houseRules: [
        "Identify Magic is a roll of 1D20, 4 harder for a school that the defender lacks. It tells the school and the rough size.",
        "A dodge needs Dexterity less the assault's nells on 1D20. Someone with no Dexterity counts as 10. A school that crosses no space cannot be dodged.",
        "An assault does one of its school's dice for each nell that gets through.",
        "A counter is spent even on an assault that fails. A mishap in a duel lands at once.",
        "With a timer, a player who is too slow holds back as the attacker, and dodges if they can as the defender.",
        "When the defender types their own dice, the harm waits for them to roll that too.",
      ],
    },
    {
      id: "anaams-priests",
      title: "Priests and life manna",
      text: `A priest has one pool, **life manna**, with a nell for each point of Constitution. At 0 they die.

They roll nothing. They **pray**, offering some nells, and their god grants all, some or none. Small miracles and devout priests are the likeliest to be answered.

Life comes back a point at a time, and the lowest points are the slowest: point *n* takes **21 − n days** in bed, and twice that up and about. Below half, a priest is **bedridden**, and mends only in bed with a nurse.`,
      rulings: [
        "A point takes at least a day. A setting halves the whole table, as the book suggests.",
        "At exactly half a priest can walk, which gives the 58 days of the book's example.",
        "Only what is granted is spent, and the last point needs the player's confirmation.",
        "After each day below half without care, the Storyteller says how much more life is lost.",
      ],
      houseRules: [
        "The suggested answer is nothing for the wicked, 1 nell for the ordinary, 3 for the devout, 7 with sacrifices, and any number after extraordinary service.",
        "A miracle harms or heals 1D8 for each nell granted.",
      ],
      calculators: ["anaams.life-recovery"],
    },
    {
      id: "anaams-vessels",
      title: "Vessels, stolen life and madness",
      text: `A priest can **invest** life manna in a being or an object. The body may then die, but the priest lasts while any **vessel** does, and can pray from it.

Life can also be **stolen** from the helpless. Gods loathe it, and may smite the thief.

Both lead to **madness**.`,
      rulings: ["Invested points leave the body, which must keep one."],
      houseRules: [
        "Each month, madness deepens on 1D20 if it comes to the risk or less: 1 for each vessel, and 1 for each victim who was not pure. If no vessel has senses add 2, or 6 once the body is dead.",
        "A mind goes from sound to troubled, haunted, unhinged and raving. The next step destroys the priest and every vessel.",
        "Each stolen nell is a point of harm to the victim, up to their Constitution. A priest who steals for their own life loses all devotion.",
        "Smiting does 1D8 for each nell that was reached for.",
      ],
    },
  ],
};
