import type { Keyed } from "../../src/kit/keyed.ts";
import type { Setting } from "../../src/kit/settings.ts";
import type { DamageRule } from "./rules/actions.ts";

export const damageSetting: Setting = {
  key: "points.damage",
  name: "Damage",
  help: "As printed, damage is level × the attack’s cost, so from level 2 nearly every hit downs its target. By the margin, it is the cost − the armor rating + 1.",
  options: [
    { value: "printed", label: "As printed" },
    { value: "margin", label: "By the margin" },
  ],
};

export const settings: readonly Setting[] = [
  damageSetting,
  {
    key: "points.downing",
    name: "A blow that would down someone",
    help: "It can wait in the Storyteller’s queue, to be let through or softened.",
    options: [
      { value: "lands", label: "Lands at once" },
      { value: "party", label: "Waits, if it is one of the party" },
      { value: "anyone", label: "Always waits" },
    ],
  },
  {
    key: "points.experience",
    name: "Experience goes to",
    help: "This is for obstacles overcome and foes downed.",
    options: [
      { value: "doer", label: "Whoever earned it" },
      { value: "shared", label: "All who are present, in shares" },
    ],
  },
  {
    key: "points.starting-level",
    name: "New characters: level",
    help: "A new character has that level’s experience to spend.",
    options: ["1", "2", "3", "5", "10"].map((value) => ({ value, label: value })),
  },
];

export interface Options {
  readonly damage: DamageRule;
  readonly downingWaitsFor: string | undefined;
  readonly sharedExperience: boolean;
  readonly startingLevel: number;
}

export const optionsOf = (values: Keyed<string>): Options => ({
  damage: values["points.damage"] === "margin" ? "margin" : "printed",
  downingWaitsFor: values["points.downing"],
  sharedExperience: values["points.experience"] === "shared",
  startingLevel: Number(values["points.starting-level"] ?? 1),
});
