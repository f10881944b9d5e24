import type { Chapter } from "../../../../src/kit/ui/rule.ts";
import { curses } from "../../rules/curses.ts";

export const magic: Chapter = {
  title: "Magic",
  rules: [
    {
      id: "mana",
      title: "Branches and mana",
      text: `Magic has eight branches: sorcery (a priest's is theurgy), conjuration, necromancy, healing, illusion, possession, divination and enchantment. Each is its own skill. Wizards, priests and bards keep separate skills and separate mana.

Mana grows with your best magic skill, slowly from 50% and then faster. Power scales it: 15 gives half as much again as 10.

A magic user is anyone with one of these skills, whether wizard, priest, bard or beast. Everything has mana of some essence, such as fire or sleep. A thing that is drained of it feels dead in a magic user's hand, and is no use as a material, though spells still work on it.

Magic works on the mind of whoever uses it. The greater a wizard, the more jealous and secretive, and that is why there are so few.`,
      rulings: ["Fractions are dropped, so a beginner with Power under 10 has no mana at all."],
      calculators: ["roa.mana"],
    },
    {
      id: "casting",
      title: "Casting a spell",
      text: `A spell costs its level in mana, and takes a round for each level. Roll on the lowest of its branches, at −10 for each level. It cannot be held back once it is done.

- **Haste:** each round saved costs 1 more mana and 10 more points.
- **Chanting** lowers the level: by 1 for a minute (up to level 5), by 2 for ten minutes, by 3 for ten minutes if the spell lasts from an hour to a week, and by 3 for a day per level.
- **Armor** hinders gestures: leather by 10, padding and most metal by 20, plate mail by 30. A bulky load and a heavy load each cost 10 or 20 more.

A spell may need words, gestures and a material. Without any one of them nothing happens, and the material is left dead to magic. Something like it can stand in, with a side effect.

The Storyteller judges the rest. Words have to be said firmly, so neither a whisper nor a shout will do. Gestures take room, and after losing a limb a day to learn them again. A living material has to die in the casting, and a spell that feeds slowly on its material ends when that is destroyed.

A spell goes in a straight line, and walls stop it. One that takes several targets takes the nearest first.`,
      rulings: [
        "The mana is spent whether or not the spell works.",
        "Chants do not add together, and never go under level 1. Haste is counted after them.",
      ],
      houseRules: [
        "In a fight a spell lands after that round's blows. A new order, silence or being knocked senseless breaks it off.",
        "Someone who is bound can cast a spell that needs no gestures.",
        "A spell with no special material uses one of your Spell components.",
        "A map settles range, walls and who is nearest to the first target. Without one the Storyteller judges, and the caster gives the order.",
        "The book spells out only Jolt and the boosts. The other spells are ours.",
      ],
      calculators: ["roa.casting-chance"],
    },
    {
      id: "priests-and-bards",
      title: "Priests and bards",
      text: `A priest's branches are adjusted: healing +40, necromancy −10, theurgy, possession and divination −20, conjuration −30, enchantment −40 and illusion −50.

A prayer is at +20 in the god's prime domain, +10 in a secondary one, and −20 outside them. A friendly god answers at a further −10, and any other not at all. A saint or servant has domains of its own, and grants up to level 3, or 5 in its prime domain.

Priests are taught a whole level of prayers when they are thought ready. One who strays is refused the higher ones until they atone.

A bard has +10 with possession and −40 with everything else, and must succeed at singing and at an instrument too. To the untrained it is only a song.`,
      rulings: ["The adjustment applies to each branch before the lowest is taken."],
      houseRules: [
        "A spell is in a domain if it has that essence. A priest with no god named is outside every domain.",
        "A bard whose music fails has wasted the mana, and risks nothing else.",
      ],
      calculators: ["roa.casting-chance"],
    },
    {
      id: "miscasts",
      title: "When a spell fails",
      text: `If you miss by 10 or less, you can stop in time. Otherwise two dice are rolled where you cannot see them.

1. **Power:** usual, none, erratic, half, double, or on the wrong target.
2. **Effect:** usual, none, part, something related, the opposite, or something weird.

Two 1s are a curse, except for a priest. You know only that something went wrong. You cannot end a miscast spell, and half the time you cannot steer it.

There is a small chance, a tenth of your chance to cast, that you see how to repeat the accident, and so gain a spell.`,
      rulings: [
        "A lone 1 leaves that half of the spell as usual.",
        "With no power, the second die is not rolled.",
        "Under the quick-start setting a failed spell does nothing.",
      ],
      houseRules: [
        "The opposite of harm is healing, and of a bonus a penalty. Other opposites, and related and weird effects, are the Storyteller's to tell.",
        "Part of a spell is its first effect or, if it has only one, half of it.",
      ],
      calculators: ["roa.miscast"],
    },
    {
      id: "curses",
      title: "Curses",
      text: `Only a wish, a god or a demon prince can lift one, though it sleeps where there is no magic. The same curse twice is twice as bad.

${Object.values(curses)
  .map(({ name, text, saps }) => `- **${name}.** ${text}${saps ? ` 1D6 comes off ${saps.join(" or ")}.` : ""}`)
  .join("\n")}`,
      rulings: ["All thirteen are equally likely."],
      houseRules: [
        "The penalties to skills are ours.",
        "A curse sleeps in a place whose mana is dead. Lost points come back while it sleeps or once it is lifted, but years do not.",
        "A curse works from the start, and is named on the sheet once the Storyteller reveals it.",
      ],
    },
    {
      id: "magic-defence",
      title: "Defending against magic",
      text: `A target tries each of these in turn, even while casting.

1. A **counter** made for that very spell undoes it.
2. **Magic Defense:** a magic user who wins a contest of lowest branch skills is untouched. A great feat unravels the spell for everyone. A fumble loses the next step, and a great fumble also doubles the spell.
3. **Magic Resistance:** Power or less on 1D20, if the spell is resistible.
4. A **dodge** or a **block**, if the spell allows it. A spell may make this, or resisting, easier or harder.
5. Once damage is rolled, a magic user can stop 1 point for 1 mana, up to their Power.

A **boost** against a branch adds 5 a level to Magic Defense and stops 5 damage a level, or only 1 from a touch. One against an effect adds 20 and stops 20. Only the strongest counts, and it is then spent.

Whoever escapes a spell saves what they carry too, and feels it if they resisted. Magic Defense also stops a bolt where it strikes, and shelters whatever is straight behind the defender from a burst. The Storyteller says who that is.

Magic Defense can be tried again each round. A spell from an item, or whose caster has gone, opposes it at 10 a level.`,
      rulings: [
        "A tie is a win for the defender.",
        "The book's table for Boost Against Effect holds over its prose.",
        "The unconscious resist everything, healing included, and spend all the mana that they can.",
      ],
      houseRules: [
        "Armor counts against a spell's damage unless the spell says otherwise.",
        "Friends let a harmless spell in. To let any spell in, tap **Stop resisting magic** on the sheet.",
        "An enchantment that is thrown off is only held down, for a day.",
        "Trying again takes a tap: **Fight it**, on the sheet.",
      ],
    },
    {
      id: "lasting-spells",
      title: "Spells that last",
      text: `A spell in force sits on the sheet and ends by the clock. Its caster can end it from nearby, or sustain it by paying its level again each time that it runs out.

Of two spells with the same effect only the stronger works. The weaker is dispelled, or if permanent it waits. Different effects add up.

A spell of level 9 can make another permanent: one of up to level 3 on a person, or of up to level 9 on anything else. Higher levels hold more, in proportion. Even so, a spell goes out for a few hours about every other year. An enchantment does it once in two thousand.

A change that needs no magic to keep it up is a spell of its own: level 1 to mend a thing, and at least 8 to alter a person.`,
      houseRules: [
        "Permanence takes the newest spell on its target that it is strong enough to hold.",
        "Of spells, only those that last a month or more are rolled for flickering. Items are rolled while they are carried, from the campaign's second year.",
      ],
    },
    {
      id: "sensing",
      title: "Sensing magic",
      text: `A magic user feels any spell that is cast nearby: whether it is a priest's or a wizard's, its branches, and at the end its mana. A roll on the lowest of those branches tells which spell it is. A caster who is wholly hidden is felt only when the spell comes out.

Spells already in force take a spell to detect. So does the hollow that casting leaves, which lasts a day for each point of mana, and the imprint by which a caster can be known again.`,
    },
    {
      id: "jolt",
      title: "Jolt",
      text: "A level 1 spell of sorcery and enchantment, cast into a weapon with a metal end: your own or a friend's. For an hour it waits there. The first creature that the weapon hits takes 1D6 more, which metal armor does not stop, and is stunned for a round. The creature can resist.",
      rulings: [
        "A hit discharges it even if armor stops the blow itself.",
        "Leather and cloth count against it. A monster's Armor Class does not say what it is made of, so it does not count.",
      ],
    },
    {
      id: "places-and-times",
      title: "Places and times of power",
      text: `Some days help every spell, and they add up: +5 each month, +10 each quarter, +15 each year, and +20, +25 and +30 once in ten, a hundred and a thousand years.

One place in 100 square miles gives +5, and each further 5 is ten times as rare, up to +35. Most are ten feet across, some help only one essence, and none can be felt from outside. One in 10 shows as a spell effect. One in 20 is a nexus between planes, and a tenth of those can open a gate. A thing can be of power too: it adds 5 to 15, most often in one branch.

A priest has +5 each for their own god's consecrated ground, temple, inner sanctuary and major holy site.`,
      houseRules: [
        "The monthly day is the full moon. The quarter days are 1 February, 1 May, 1 August and 31 October, and the yearly one is 21 December.",
        "Where the mana is dead, spells in force and the powers of items stop. They work again on leaving.",
      ],
      calculators: ["roa.places-of-power"],
    },
  ],
};
