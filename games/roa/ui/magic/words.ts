import { capitalise, listed } from "../../../../src/kit/phrase.ts";
import { spanText } from "../../../../src/kit/time.ts";
import { signed } from "../../../../src/kit/ui/numbers.ts";
import type { AreaOfEffect, Effect } from "../../magic/effect.ts";
import type { Spell } from "../../magic/spell.ts";
import { casterSkill } from "../../rules/adnd-magic.ts";
import { ROUND_SECONDS } from "../../rules/combat.ts";

export const rangeText = (range: Spell["range"]): string =>
  range === "caster" ? "the caster" : range === "touch" ? "touch" : `${range.toLocaleString("en")} feet`;

const durationText = (duration: Spell["duration"]): string =>
  typeof duration === "number" ? spanText(duration) : duration;

const componentNames: Record<string, string> = { I: "words", G: "gestures", M: "materials" };

export const areaText = ({ shape, feet }: AreaOfEffect): string =>
  shape === "circle" ? `${feet} feet around` : `a ${shape} of ${feet} feet`;

export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case "harm":
      return `${effect.damage} damage${effect.through ? ` through ${effect.through} armor` : ""}`;
    case "heal":
      return `heals ${effect.healing}`;
    case "change":
      return `${signed(effect.by)} ${effect.which ?? effect.number}`;
    case "condition":
      return `${effect.condition.toLowerCase()}${effect.damage ? `, with ${effect.damage} damage every ${spanText(effect.every ?? ROUND_SECONDS)}` : ""}`;
    case "drain":
      return "drains skill and health";
    case "immune":
      return `immune to ${listed(effect.to)}${effect.unless.length > 0 ? `, but for ${listed(effect.unless)}` : ""}`;
    case "light":
      return `lights ${effect.feet} feet around`;
    case "summon":
      return `${effect.creature.name} × ${effect.count}`;
    case "protect":
      return `wards off ${effect.which ?? "magic"}`;
    case "dispel":
      return `ends spells up to level ${effect.level}`;
    case "charge":
      return `on a hit: ${listed(effect.then.map(effectText))}`;
    default:
      return "";
  }
}

/** A spell's figures, in one line. From an item it needs none of a caster's words, gestures or materials. */
export function spellFigures(spell: Spell, { inItem = false } = {}): string {
  const { level, branches, effects, range, duration, targets, components, material } = spell;
  const bonuses = { resistible: spell.resistBonus, dodgeable: spell.dodgeBonus, blockable: spell.blockBonus };
  const defences = (["resistible", "dodgeable", "blockable"] as const).flatMap((kind) => {
    const at = bonuses[kind] ? ` at ${signed(bonuses[kind])}` : "";
    return spell[kind] === "no" ? [] : [`${kind}${at}${spell[kind] === "half" ? " for half" : ""}`];
  });
  const needs = Array.from(components, (letter) =>
    letter === "M" && material ? material : (componentNames[letter] ?? ""),
  );
  const figures = [
    `level ${level} ${listed(branches)}`,
    ...effects.map(effectText),
    rangeText(range),
    durationText(duration),
    ["0", "1"].includes(targets) ? "" : `takes ${targets}`,
    spell.area ? `on a map, ${areaText(spell.area)}` : "",
    spell.mostHealth === undefined ? "" : `only on those of health ${spell.mostHealth} or less`,
    spell.growth && !inItem ? `grows past skill ${casterSkill(spell.growth.from)}` : "",
    ...defences,
    spell.deadly && !inItem ? "a miscast kills the caster" : "",
    inItem ? "" : needs.length > 0 ? `needs ${listed(needs)}` : "by thought alone",
  ];
  return capitalise(figures.filter(Boolean).join(" · "));
}
