import type { Chapter } from "../rule.ts";

export const magic: Chapter = {
  title: "Magic",
  game: "roa",
  rules: [
    {
      id: "mana",
      title: "Branches and mana",
      text: `Wizards and priests each have eight branches of magic: sorcery (a priest's is theurgy), conjuration, necromancy, healing, illusion, possession, divination and enchantment. Each branch is its own skill, and someone who is both wizard and priest keeps two sets of skills and two pools of mana.

Mana grows with your best magic skill, slowly from 50% and then faster. Power scales it: 15 gives half as much again as 10.`,
      rulings: ["Fractions are dropped, so a beginner with Power under 10 has no mana at all."],
      calculators: ["roa.mana"],
    },
    {
      id: "casting",
      title: "Casting a spell",
      text: `You can cast a spell that you know if you have as much mana as its level. Make a skill roll on the lowest of its branches, at −10 for each level. If you fail, nothing happens.

A priest's branches are adjusted first: healing +40, necromancy −10, theurgy, possession and divination −20, conjuration −30, enchantment −40 and illusion −50.

Some spells can be resisted, by rolling Power or less on 1D20.`,
      rulings: ["The mana is spent whether or not the spell works."],
      houseRules: [
        "In a fight a spell is your order for the round, and it lands after that round's blows.",
        "Every spell but Jolt is ours.",
      ],
      calculators: ["roa.skill-roll"],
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
      id: "magic-items",
      title: "Magic items",
      text: "An item's power is either always on, or cast when someone speaks its command word. The Storyteller gives powers from the item's line on a sheet. A secret power works like any other, and appears in nothing that a player is sent.",
      houseRules: [
        "An always-on power works while the item is in use.",
        "A command word needs no roll and no mana. A wrong word gets the same silence as a plain item.",
      ],
    },
  ],
};
