import { signed } from "../../../../src/kit/ui/numbers.ts";
import type { Chapter } from "../../../../src/kit/ui/rule.ts";
import { conditions } from "../../character/conditions.ts";
import { tactics } from "../../rules/tactics.ts";

export const combat: Chapter = {
  title: "Combat",
  rules: [
    {
      id: "rounds",
      title: "Rounds and orders",
      text: "A fight goes in rounds of 10 seconds. Everyone has an order, which carries over until it is changed. When the Storyteller calls the round, each player taps their rolls, and then everything lands.",
      houseRules: [
        "A round is simultaneous. Someone who falls in it still strikes their own blow.",
        "An attacker with no target stays with last round's, or takes an enemy who is attacking them, or else the enemy in reach with the fewest attackers.",
        "The Storyteller can order a whole band at once, or run a dull fight on until one of the party is hurt, a foe weakens or an order runs out, for 20 rounds at most.",
        "A hidden foe waits until it is given an order. If it then attacks, players read of “something unseen”.",
      ],
    },
    {
      id: "melee",
      title: "Melee",
      text: `Two who fight each other make one contest a round, and the winner deals damage. Each rolls their **melee skill**, the mean of the attack and defence skills that they are using. Defence is a shield, a parry or a dodge.

- **All-out attack:** your attack skill +20, and no guard. You must still win to hit, but any success hits you.
- **All-out defence:** your defence skill +40, and no attack.
- **Outnumbered:** each further attacker rolls their attack skill against your defence, at −20 for the second, −40 for the third, and so on.
- **Two weapons:** after a hit, roll again at −10 against the same defending roll, for a second hit.
- **Unarmed:** a punch does 0 or 1, and a kick 1 or 2.`,
      rulings: [
        "A tie is a win for both, so both hit.",
        "Against an all-out attacker, a success on doubles is always a great feat.",
        "Only the attacker can do damage against all-out defence or an extra defence.",
        "Dexterity is already inside each skill, and is not added to the mean.",
      ],
      houseRules: [
        "The table uses your best defence of those you have to hand. Fists and feet use Brawling.",
        "If you put away a two-handed weapon to draw a one-handed one, you take up your shield as well.",
      ],
      calculators: ["roa.melee-skill", "roa.contest"],
    },
    {
      id: "tactical-combat",
      title: "Tactical combat",
      text: `In any round you can add a manoeuvre to a melee or all-out attack, whatever your opponent does. It changes your whole roll, and goes with your first weapon.

${Object.values(tactics)
  .map(({ name, chance, effect }) => `- **${name}:** ${signed(chance)}, ${effect}.`)
  .join("\n")}`,
      houseRules: [
        "The book names Tactical Combat and leaves it out. All of this is ours.",
        "Claws and teeth cannot be disarmed. A fallen weapon lies on the ground until someone picks it up.",
      ],
    },
    {
      id: "surprise-and-flight",
      title: "Surprise and flight",
      text: "A side that is surprised can only defend in the first round. Anyone can flee: they defend as usual, and if the round leaves them unwounded they are out of the fight. On a map, foes must not be standing in the only way out.",
      houseRules: ["The book has no rule for either."],
    },
    {
      id: "missiles",
      title: "Thrown weapons and arrows",
      text: "A throw is a contest against the target's defence skill. An arrow is too quick for that: the archer makes a plain skill roll, less the target's cover. A small shield covers 10, a large one 20, and a tower shield 40.",
      rulings: [
        "Winning against a throw does the thrower no harm.",
        "Under the quick-start setting a tower shield covers 30.",
      ],
      houseRules: [
        "Each shot uses an arrow. Thrown weapons are picked up when the fight ends, unless the party was driven off.",
        "Ranges are ours. Past half its range a weapon is at −20.",
      ],
      calculators: ["roa.skill-roll"],
    },
    {
      id: "damage",
      title: "Damage and armor",
      text: "Roll the weapon's dice, add Strength and magic, and take off the target's armor. Damage never goes under 0. A great feat doubles it. Armor runs from 1 for thick clothing, through 3 or 4 for mail, to 9 for the best plate.",
      rulings: [
        "A great feat doubles what is left after armor. That can make plate proof against a sword, so a setting doubles first.",
      ],
      houseRules: ["The book gives the dice of only one weapon, 1D8+1. The rest are ours."],
      calculators: ["roa.damage"],
    },
    {
      id: "health",
      title: "Health, unconsciousness and death",
      text: "Full health equals Constitution. At 0 you fall unconscious, and when your wounds come to twice your full health you are dead.",
      calculators: ["roa.condition"],
    },
    {
      id: "dying",
      title: "Bleeding and first aid",
      text: `At 0 health or less you lose 1 more each minute until someone helps you. Then roll **1D20**. Under your Constitution, you will mend with rest. Otherwise the wound is fatal: you have 1D6 days, and only magic can save you.`,
      rulings: [
        "The check must come up under Constitution, and equal is not enough.",
        "An unnamed foe at 0 is simply out, unless someone tends it.",
      ],
      houseRules: [
        "Anyone can give first aid, without a roll. In a fight it takes their round.",
        "Only the Storyteller knows how many days are left.",
        "Any magical healing stops bleeding and mends a fatal wound. A fresh blow starts the bleeding again.",
      ],
    },
    {
      id: "rest",
      title: "Rest and sleep",
      text: "Four days of rest heal 1 point of health. Eight hours of sleep bring back all mana. The Storyteller passes the time, and the table does the counting.",
      rulings: [
        "Days of rest add up even when broken. Sleep has to be unbroken.",
        "A whole day on the road heals nothing, but it holds a night's sleep.",
      ],
    },
    {
      id: "conditions",
      title: "Conditions",
      text: `The Storyteller can put any condition on anyone, in any words, and any can be set to end by itself. The table acts on these.

${conditions.map(({ name, effect }) => `- **${name}.** ${effect}`).join("\n")}`,
      houseRules: ["The book names no conditions."],
    },
  ],
};
