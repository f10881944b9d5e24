import type { Chapter } from "../../../../src/kit/ui/rule.ts";

export const adnd: Chapter = {
  title: "From AD&D",
  rules: [
    {
      id: "adnd-creatures",
      title: "Creatures from AD&D",
      text: `Paste a stat block under **Bring in**, and it is converted:

- Skill is 5 for each point of THAC0 under 20, plus Dexterity.
- Armor is 10 less the Armor Class.
- Health is 2 for each Hit Die, plus any bonus, plus Constitution.

Monsters attack all out unless told otherwise, and always have their full armor.`,
      rulings: [
        "An ability that the text does not give is 10.",
        "Where there is no THAC0, it is worked out from Hit Dice, and a note says so.",
      ],
      houseRules: ["A monster's further attacks follow the rule for two weapons."],
      calculators: ["adnd.creature"],
    },
    {
      id: "adnd-characters",
      title: "Characters from AD&D",
      text: `Dexterity and Constitution carry over. Power is the better of Intelligence and Wisdom, and Appearance is Comeliness, or else Charisma. Strength is 10 plus its AD&D adjustments to hit and to damage.

Each weapon proficiency gives a skill and its parry, worked out as a creature's skill is and scaled by how fast each is learned. Everyone gets Dodge, and the classes that may carry one get Shield.

A wizard has 40% and 5 more a level in every branch but healing. A priest has the same in every branch but illusion.

Saving throws do not carry over: ask for whichever ability or skill fits.`,
      rulings: [
        "A class level stands for Hit Dice. With several classes, the highest counts.",
        "Strength below 8 or above 18/00 follows the same sum of adjustments.",
      ],
      houseRules: [
        "Rangers, paladins and bards get no magic skill.",
        "Going back to AD&D turns each formula around, and rounds to the nearest THAC0.",
      ],
      calculators: ["adnd.strength", "adnd.caster-skill"],
    },
    {
      id: "adnd-spells",
      title: "Spells from AD&D",
      text: `A spell keeps its level and its text, and the Storyteller narrates what it does. Its schools give its branches:

- Abjuration, alteration, evocation and invocation are sorcery.
- Conjuration and summoning are conjuration, and illusion and phantasm are illusion. Divination is itself.
- Enchantment stays so on objects, and is possession on the living, as charm is.
- Necromancy or abjuration that cures is healing. Other necromancy is itself.

A priest casts a priest's spell without divine favour or disfavour, though domains still count. A wizard's version of it changes level by its branch, unless a wizard's version is in print.`,
      rulings: ["Each segment of casting time is one round."],
      houseRules: [
        "A range or duration that grows by level is fixed at the lowest level that can cast the spell.",
        "A saving throw that negates or halves becomes resisting by Power.",
        "For a wizard's version with several branches, the hardest counts.",
      ],
      calculators: ["adnd.wizard-version"],
    },
    {
      id: "adnd-money",
      title: "Treasure from AD&D",
      text: "Coins step down one metal: a gold piece is a silver here, and a silver piece a copper. Platinum is worth five gold pieces, electrum half of one, and ten copper pieces make one copper.",
      rulings: ["Less than one copper is dropped."],
      calculators: ["adnd.money"],
    },
  ],
};
