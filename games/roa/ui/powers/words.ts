import { capitalise, counted, listed } from "../../../../src/kit/phrase.ts";
import { spanText } from "../../../../src/kit/time.ts";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import type { Build, CreaturePower } from "../../powers/schema.ts";
import { areaText, effectText } from "../magic/words.ts";

const triggers = {
  hit: "on a hit",
  wound: "on a wound",
  action: "takes its round",
  gaze: "by gaze",
  aura: "to all who come near",
  round: "each round",
  always: "always",
};

export function powerFigures(power: CreaturePower & { readonly left?: number }): string {
  const { trigger, attack, effects, area, range, defence, half, bonus, duration, uses, left = uses, unless } = power;
  const saving = `${defence === "dodge" ? "dodge or block" : capitalise(defence)}${bonus ? ` at ${signed(bonus)}` : ""}${half ? " for half" : ""}`;
  const figures = [
    `${triggers[trigger]}${attack === undefined ? "" : ` by ${attack.toLowerCase()}`}`,
    ...effects.map(effectText),
    area ? areaText(area) : range && `${range} feet`,
    typeof duration === "number" && spanText(duration),
    defence !== "none" && saving,
    unless?.length && `but not ${listed(unless, "or")}`,
    left !== undefined && `${counted(left, "use")} a day`.replace(" a day", left === uses ? " a day" : " left"),
  ];
  return capitalise(figures.filter(Boolean).join(" · "));
}

const senseWords = { "dark-sight": "sees in the dark", keen: "keen hearing" };

export const buildFigures = ({ size, speed, senses = [], swims, morale }: Build): string[] => [
  ...(size && size !== "medium" ? [size] : []),
  ...(speed === undefined ? [] : [`speed ${speed} yards`]),
  ...senses.map((sense) => senseWords[sense]),
  ...(swims ? ["swims"] : []),
  ...(morale === undefined ? [] : [morale < 100 ? `morale ${morale}%` : "never flees"]),
];
