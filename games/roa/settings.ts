import type { Keyed } from "../../src/kit/keyed.ts";
import { capitalise } from "../../src/kit/phrase.ts";
import { remembered } from "../../src/kit/remembered.ts";
import { onOff, type Setting } from "../../src/kit/settings.ts";
import { creationSettings } from "./creation/limits.ts";
import type { RuleSet } from "./rules/abilities.ts";
import { type Rarity, rarityNames } from "./rules/realm.ts";

export const settings: readonly Setting[] = [
  {
    key: "roa.rules",
    name: "Rules",
    help: "The quick-start rules check abilities on 3D6 in place of 1D20, a tower shield covers 30% and not 40%, and a failed spell does nothing.",
    options: [
      { value: "standard", label: "Standard" },
      { value: "quick-start", label: "Quick start" },
    ],
  },
  {
    key: "roa.doubles-beat-plain",
    name: "Doubles win contests",
    help: "A success on doubles beats any plain success, even a higher one.",
    options: onOff,
  },
  {
    key: "roa.double-before-armor",
    name: "Great feats pierce armor",
    help: "A great feat doubles the blow before armor comes off. Without this, a sword may never get through plate.",
    options: onOff,
  },
  {
    key: "roa.social-skills",
    name: "Social skills",
    help: "The party may roll to bargain, bribe or lie. Without this, the players do their own talking.",
    options: onOff,
  },
  {
    key: "roa.luck",
    name: "Heroic luck",
    help: "After a failed or lost roll, a hero may spend a point of luck to roll again.",
    options: onOff,
  },
  {
    key: "roa.rounds",
    name: "Rolling a round",
    help: "All at once is quicker. Players who tap their own rolls have more to do.",
    options: [
      { value: "tapped", label: "Players tap their rolls" },
      { value: "at-once", label: "All at once" },
    ],
  },
  {
    key: "roa.rarity",
    name: "Magic in this world is",
    help: "This sets how long research takes, how many magic users there are, and what their work costs.",
    options: (["rare", "near-mythical", "very-rare", "uncommon", "common"] as const).map((value) => ({
      value,
      label: capitalise(value.replace("-", " ")),
    })),
  },
  {
    key: "roa.practice-rolls",
    name: "Practising magic is risky",
    help: "Each day's practice rolls its castings. Half of all wizards of skill 50 are then cursed within 25 days.",
    options: onOff,
  },
  ...creationSettings,
];

export interface Options {
  readonly rules: RuleSet;
  readonly doublesBeatPlain: boolean;
  readonly doubleBeforeArmor: boolean;
  readonly socialSkills: boolean;
  readonly luck: boolean;
  readonly rarity: Rarity;
  readonly practiceRolls: boolean;
  readonly roundsAtOnce: boolean;
}

export const optionsOf = remembered((values: Keyed<string>): Options => ({
  rules: values["roa.rules"] === "quick-start" ? "quick-start" : "standard",
  doublesBeatPlain: values["roa.doubles-beat-plain"] === "on",
  doubleBeforeArmor: values["roa.double-before-armor"] === "on",
  socialSkills: values["roa.social-skills"] === "on",
  rarity: rarityNames.find((each) => each === values["roa.rarity"]) ?? "rare",
  practiceRolls: values["roa.practice-rolls"] === "on",
  luck: values["roa.luck"] === "on",
  roundsAtOnce: values["roa.rounds"] === "at-once",
}));
