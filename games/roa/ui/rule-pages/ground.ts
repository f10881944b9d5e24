import type { Chapter } from "../../../../src/kit/ui/rule.ts";

export const ground: Chapter = {
  title: "Ground and monsters",
  rules: [
    {
      id: "ground",
      title: "Reach and movement",
      text: `Name a foe, and the table finds the way there. Everyone moves before any blow, the fastest first.

- **Reach** is a neighbouring square, with no wall, shut door, window or bars between.
- **A step** of up to 4 yards still lets you strike. Anything further takes the round, up to your speed: 30 yards for a person, and less under a heavy load.
- **Hold this place** to let foes come to you. You get the first blow at one who runs up.
- **Friends** can be passed, and foes cannot. A large creature fills four squares, and a huge one nine.
- **Leaving a foe's reach** is like fleeing: you only defend, and you go if the round leaves you unwounded.
- **Ready** a spell, and it is held until you cast it or a new foe comes into range. A readied shot that has waited a round is at +10.
- **Wake or help** a friend who is asleep, held, bound or prone. It takes your round.

With no map, everyone is in reach unless the Storyteller gives a distance.`,
      houseRules: [
        "The book leaves all of this to common sense. Its numbers are in the Library, under Rulings.",
        "Against a foe in dim light you are at −20, and in the dark at −40. A missile through bars or past a corner is at −20.",
        "A flier is out of a club's reach, except in a round when it strikes.",
        "The Storyteller can add any other adjustment under Situation, and let a fighter reach anyone.",
      ],
    },
    {
      id: "powers",
      title: "Creatures’ powers",
      text: `A power works with a hit or a wound, as a creature's deed for the round, by its gaze, on all who come near, each round, or always. You learn of one when you meet it.

- **Constitution** withstands poison, disease and paralysis, **Power** gazes, charms and draining, and **Strength** a grab. A breath or a missile is dodged or blocked.
- **A breath** fills a cone or a line, friend and foe alike, and walls stop it.
- **What regenerates** gets up again, and dies only of what it cannot heal. A lit torch or a fire spell keeps a fallen troll down.
- **Silver** is any weapon with that word in its name. A weapon counts as magic if it has a bonus or a charge.`,
      houseRules: ["The book offers these saving throws, and all else here is ours."],
    },
    {
      id: "morale",
      title: "Morale, and what foes do",
      text: `Foes join a fight when they see the party, or hear it within 20 yards. Unless the Storyteller says otherwise they close by the shortest way, shoot when they cannot reach, and use their spells and powers.

A band tests its morale on **1D100** at its first loss and at half its strength, and one who is alone at half health. Those who come after a band is wiped out are a new band. If it fails it flees, and whoever is cornered yields. The Storyteller can overrule either result.`,
      houseRules: ["The book has no rule for this."],
    },
  ],
};
