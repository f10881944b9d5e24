import { odds } from "../../../../src/dice/index.ts";
import { looselyNamed } from "../../../../src/kit/phrase.ts";
import { refuse } from "../../../../src/kit/refusal.ts";
import { branches } from "../../rules/magic.ts";
import { counterLevel, levelOfEffect, similarities, spellLevel } from "../../rules/spell-level.ts";
import { scaled, scaledDice } from "../casting/scaling.ts";
import type { BaseEffect, Design, Spell } from "../spell.ts";

interface Library {
  readonly effects: readonly BaseEffect[];
  readonly spells: readonly Spell[];
}

/** From the caster to a touch, and from a touch to 10 feet, each count as a doubling. */
export const feetOf = (range: Spell["range"]): number => (range === "caster" ? 2.5 : range === "touch" ? 5 : range);

/** What `which` has to name for an effect, if anything. */
export function whichOf({ does }: BaseEffect): "branch" | "essence" | "spell" | "skill" | undefined {
  if (does.kind === "protect") return does.which === undefined ? does.against : undefined;
  return does.kind === "change" && does.number === "skill" && does.which === undefined ? "skill" : undefined;
}

function baseFor(library: Library, { effect, which }: Design["parts"][number]): BaseEffect {
  const base =
    looselyNamed(library.effects, effect) ?? refuse("not-found", `The library has no effect called “${effect}”.`);
  const wanted = whichOf(base);
  if (!wanted || (base.does.kind !== "protect" && base.does.kind !== "change")) return base;
  if (which === undefined) refuse("invalid", `${base.name} needs to be told which ${wanted}.`);
  const does = { ...base.does, which };
  if (wanted === "spell") {
    const spell =
      looselyNamed(library.spells, which) ?? refuse("unknown-spell", `There is no spell called “${which}” to counter.`);
    return {
      ...base,
      level: counterLevel(spell.level),
      branches: spell.branches,
      does: { ...does, which: spell.name },
    };
  }
  if (wanted !== "branch") return { ...base, does };
  const branch =
    branches.find((each) => each === which.toLowerCase()) ?? refuse("invalid", `“${which}” is not a branch of magic.`);
  return { ...base, branches: [branch], does: { ...does, which: branch } };
}

/** Each step from yes towards no doubles the level, or at a touch adds half. Only harm has the step between. */
function forResistance(base: BaseEffect, resistible: Spell["resistible"], range: Spell["range"]): number {
  const steps = base.does.kind === "harm" ? { yes: 0, half: 1, no: 2 } : { yes: 0, half: 1, no: 1 };
  return (range === "touch" ? 1.5 : 2) ** Math.max(0, steps[resistible] - steps[base.resistible]);
}

const meanOf = (targets: string): number => (/^\d+$/.test(targets) ? Number(targets) : odds(targets).mean);

/** The first of the highest. Ties go by name, so that the order of a spell's effects changes nothing. */
const highest = (bases: readonly [BaseEffect, ...BaseEffect[]], measure: (base: BaseEffect) => number): BaseEffect =>
  bases.reduce((best, each) =>
    (measure(each) - measure(best) || best.name.localeCompare(each.name)) > 0 ? each : best,
  );

const secondsOf = ({ duration }: BaseEffect) =>
  typeof duration === "number" ? duration : duration === "permanent" ? 0.5 : 0;

/** What a spell has unless its design says otherwise: the most of each measure that any of its effects has. */
export function usualMeasures(bases: readonly [BaseEffect, ...BaseEffect[]]) {
  const most = <Key extends "resistible" | "dodgeable" | "blockable">(key: Key) =>
    highest(bases, (base) => ["no", "half", "yes"].indexOf(base[key]))[key];
  return {
    range: highest(bases, ({ range }) => feetOf(range)).range,
    duration: highest(bases, secondsOf).duration,
    targets: highest(bases, ({ targets }) => meanOf(targets)).targets,
    resistible: most("resistible"),
    dodgeable: most("dodgeable"),
    blockable: most("blockable"),
  };
}

/** The spell that a design comes to, with its level and the working. */
export function forge(library: Library, design: Design): Spell {
  const parts = design.parts.map((part) => ({ base: baseFor(library, part), power: part.power }));
  const bases = parts.map(({ base }) => base);
  // Each copy would have the material and the halvings taken off again.
  const marks = bases.map(({ name, does }) => `${name}/${"which" in does ? (does.which ?? "") : ""}`.toLowerCase());
  const twice = bases.find((_, index) => marks.indexOf(marks[index] ?? "") < index);
  if (twice) refuse("invalid", `${twice.name} is in the spell twice. Raise its power instead.`);
  const [first = refuse("invalid", "A spell needs an effect."), ...others] = bases;
  const usual = usualMeasures([first, ...others]);
  const { name, text, area, components, material, range = usual.range, resistible = usual.resistible } = design;
  if (design.duration !== undefined && typeof usual.duration !== "number")
    refuse("invalid", `${first.name} has no duration to change.`);
  if (material && !components.includes("M")) refuse("invalid", "A special material needs the material component.");
  if (area > 1 && range === "caster") refuse("invalid", "A spell on the caster alone has no area to widen.");
  const duration = design.duration ?? usual.duration;

  const levels = parts.map(({ base, power }) => {
    const { level, working } = levelOfEffect({
      base: base.level,
      effect: power,
      range: feetOf(range) / feetOf(base.range),
      duration: typeof duration === "number" && typeof base.duration === "number" ? duration / base.duration : 1,
      // An effect that is cast on nobody takes no more room for the others' targets.
      area: base.targets === "0" ? area : (area * meanOf(usual.targets)) / meanOf(base.targets),
      resistance: forResistance(base, resistible, range),
      components,
      material: material ? similarities[material.similarity] + material.strength : 0,
    });
    return { level, working: `${base.name}: ${working}` };
  });
  const filled = bases.find((base) => base.area)?.area;
  const level = spellLevel(levels.map((each) => each.level));
  if (level > 1000) refuse("limit", "No spell is over level 1,000.");
  return {
    name,
    text: text || bases.map((base) => base.text).join(" "),
    level,
    branches: [...new Set(bases.flatMap((base) => base.branches))],
    essences: [...new Set(bases.flatMap((base) => base.essences))].slice(0, 10),
    range,
    duration,
    targets: scaledDice(usual.targets, area),
    // Twice the area is not twice as far across, but for a line.
    ...(filled && {
      area: { ...filled, feet: Math.ceil(filled.feet * (filled.shape === "line" ? area : Math.sqrt(area))) },
    }),
    resistible,
    dodgeable: usual.dodgeable,
    blockable: usual.blockable,
    ...(bases.some(({ deadly }) => deadly) && { deadly: true }),
    components,
    material: material?.name,
    effects: parts.map(({ base, power }) => scaled(base.does, power)),
    working: levels.map((each) => each.working),
  };
}
