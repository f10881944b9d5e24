import type { Keyed } from "../../kernel/keyed.ts";
import { onOff, type Setting } from "../../kernel/module.ts";
import type { RuleSet } from "./rules/abilities.ts";

export const settings: readonly Setting[] = [
  {
    key: "roa.rules",
    name: "Rules",
    help: "The quick-start rules check abilities on 3D6 in place of 1D20, and a tower shield covers 30% and not 40%.",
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
];

export interface Options {
  readonly rules: RuleSet;
  readonly doublesBeatPlain: boolean;
  readonly doubleBeforeArmor: boolean;
  readonly socialSkills: boolean;
}

export const optionsOf = (values: Keyed<string>): Options => ({
  rules: values["roa.rules"] === "quick-start" ? "quick-start" : "standard",
  doublesBeatPlain: values["roa.doubles-beat-plain"] === "on",
  doubleBeforeArmor: values["roa.double-before-armor"] === "on",
  socialSkills: values["roa.social-skills"] === "on",
});
