import { moneyText } from "../../../src/kit/money.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { spanText } from "../../../src/kit/time.ts";
import type {
  ConvertedCharacter,
  ConvertedCreature,
  ConvertedItem,
  ConvertedSpell,
  ConvertedTreasure,
} from "./conversion.ts";

export function describeSpell({ name, level, branches, entry, wizardLevel, notes }: ConvertedSpell): string[] {
  const { range, duration, castingRounds = level } = entry;
  const facts = [
    `level ${level} ${branches.join(" and ")}`,
    `range ${typeof range === "number" ? `${range} feet` : range}`,
    `duration ${typeof duration === "number" ? spanText(duration) : duration}`,
    `cast in ${counted(castingRounds, "round")}`,
    ...(wizardLevel === undefined ? [] : [`level ${wizardLevel} for a wizard`]),
  ];
  return [`${name}: ${facts.join(", ")}`, ...notes.map((note) => `  ${note}`)];
}

export const describeCharacter = ({ name, abilities, armor, health, magic, purse }: ConvertedCharacter): string[] => [
  `${name}, as a character: armor ${armor}, health ${health}, ${moneyText(purse)}`,
  `  ${Object.entries({ ...abilities, ...magic })
    .map((pair) => pair.join(" "))
    .join(", ")}`,
];

export const describeTreasure = ({ purse, valuables }: ConvertedTreasure): string[] => [
  `Treasure: ${moneyText(purse)}`,
  ...valuables.map(({ name, quantity, price }) => `  ${quantity} × ${name}, at ${moneyText(price)}`),
];

export function describeItem({ name, entry: { magic = {} } }: ConvertedItem): string {
  const { plus, spells = [], charges } = magic;
  const facts = [
    plus && `plus ${plus}`,
    ...spells.map((spell) => `casts ${spell.name}`),
    charges && counted(charges, "charge"),
  ];
  return `${name}: ${facts.filter(Boolean).join(", ") || "for the Storyteller to play"}`;
}

export const describeCreature = ({ name, skill, armor, health, adnd, powers, notes }: ConvertedCreature): string[] => [
  `${name}: skill ${skill}%, armor ${armor}, health ${health}, damage ${adnd.damage.join(" / ") || "not given"}`,
  ...powers.map((power) => `  Power: ${power.name}${power.automatic ? "" : ", as a note"}`),
  ...notes.map((note) => `  ${note}`),
];
