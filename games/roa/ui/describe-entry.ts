import { moneyText } from "../../../src/kit/money.ts";
import { capitalise, listed } from "../../../src/kit/phrase.ts";
import type { Content } from "../content-schema.ts";
import { describeMagic, describeTraits } from "./gear/describe.ts";
import { spellFigures } from "./magic/words.ts";
import { powerFigures } from "./powers/words.ts";

const figures: { readonly [Kind in keyof Content]?: (entry: Content[Kind][number]) => readonly string[] } = {
  skills: ({ ability, combat, social }) => [ability, combat ? "combat" : "", social ? "social" : ""],
  gear: (gear) => [...describeTraits(gear), gear.like ?? "", ...describeMagic(gear.magic)],
  spells: (spell) => [spellFigures(spell)],
  effects: ({ level, branches }) => [`base level ${level}`, listed(branches)],
  deities: ({ prime }) => [`god of ${listed(prime)}`],
  professions: ({ wage }) => [wage > 0 ? `earns ${moneyText(wage)} a day` : ""],
  powers: (power) => [powerFigures(power)],
  rulings: ({ value }) => [String(value).replace("-", "−")],
  creatures: ({ skill, armor, health, attacks, powers = [], ownPowers = [] }) => [
    `skill ${skill}%`,
    `armor ${armor}`,
    `health ${health}`,
    ...attacks.map(({ name, damage }) => `${name.toLowerCase()} ${damage}`),
    ...powers,
    ...ownPowers.map(({ name }) => name),
  ],
  characters: ({ calling, age }) => [calling, age === undefined ? "" : `aged ${age}`],
};

export const describeEntry = (kind: string, entry: object): string =>
  capitalise((figures[kind as keyof Content]?.(entry as never) ?? []).filter(Boolean).join(" · "));
