import { capitalise } from "../../../src/kit/phrase.ts";
import { type Part, tally, type Tally } from "../../../src/kit/tally.ts";

export const attributes = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;

export type Attribute = (typeof attributes)[number];

export type ByAttribute<Value = number> = Readonly<Record<Attribute, Value>>;

export const byAttribute = <Value>(valueOf: (attribute: Attribute) => Value) =>
  Object.fromEntries(attributes.map((attribute) => [attribute, valueOf(attribute)])) as ByAttribute<Value>;

export const EXPERIENCE_PER_POINT = 100;

export const pointsFor = (experience: number): number => experience / EXPERIENCE_PER_POINT;

/** Points come in hundredths. Adding them as such keeps 0.1 + 0.2 from drifting. */
export const sumOfPoints = (a: number, b: number): number => pointsFor(Math.round((a + b) * EXPERIENCE_PER_POINT));

/** A fraction is kept on the sheet, and dropped in every formula. */
export const attributePart = (attribute: Attribute, points: number): Part => ({
  label: capitalise(attribute),
  value: Math.floor(points),
});

function atLeastOne(parts: readonly Part[]): Tally {
  return tally([...parts, { label: "Never under 1", value: Math.max(0, 1 - tally(parts).total) }]);
}

export const hitPoints = ({ strength, constitution }: Pick<ByAttribute, "strength" | "constitution">): Tally =>
  atLeastOne([attributePart("strength", strength), attributePart("constitution", constitution)]);

/** In metres, which are also tiles. */
export const movement = (dexterity: number, help: readonly Part[]): Tally =>
  atLeastOne([attributePart("dexterity", dexterity), ...help]);
