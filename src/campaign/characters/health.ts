import type { Character } from "../../kit/character.ts";
import type { Rules } from "../engine/rules.ts";

export const healthMeters = ({ game }: Rules, character: Character) =>
  game.glance(character).meters.filter(({ kind }) => kind === "health");

export const isHurt = (rules: Rules, character: Character): boolean =>
  healthMeters(rules, character).some(({ value, full }) => value < full);
