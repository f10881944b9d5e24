import { named } from "../../../../../src/kit/phrase.ts";
import { messageOf } from "../../../../../src/kit/ui/api.ts";
import type { Content } from "../../../content-schema.ts";
import type { BaseEffect, Design, Spell } from "../../../magic/spell.ts";
import { forge, usualMeasures, whichOf } from "../../../magic/study/forge.ts";
import { branches, type Magic } from "../../../rules/magic.ts";

export interface Draft extends Design {
  readonly source: "new" | "library";
  /** The library's spell, to be researched as it stands. */
  readonly spell?: string;
  readonly magic?: Magic;
}

export const blank: Draft = { source: "new", name: "", text: "", parts: [], area: 1, components: "IGM" };

export type Part = Design["parts"][number];

/** What each part of the forge is given. */
export interface Editing {
  readonly design: Design;
  readonly library: Content;
  readonly set: (change: Partial<Draft>) => void;
}

export const basesOf = ({ effects }: Content, parts: readonly Part[]): BaseEffect[] =>
  parts.flatMap(({ effect }) => named(effects, effect) ?? []);

/** The measures that the forge starts from, once there is an effect. */
export const usualOf = ([first, ...others]: readonly BaseEffect[]) => first && usualMeasures([first, ...others]);

/** Leaves out what does not apply just now. The draft keeps it, for when a slider moves back. */
export function designOf(library: Content, draft: Draft): Design {
  const { name, text, range, resistible, components } = draft;
  const parts = draft.parts.filter(({ effect }) => named(library.effects, effect));
  const usual = usualOf(basesOf(library, parts));
  return {
    name,
    text,
    parts,
    range,
    resistible,
    components,
    duration: typeof usual?.duration === "number" ? draft.duration : undefined,
    area: (range ?? usual?.range) === "caster" ? 1 : draft.area,
    material: components.includes("M") ? draft.material : undefined,
  };
}

/** The spell that a design comes to, or the forge's reason why there is none. */
export function forged(library: Content, design: Design): Spell | string {
  try {
    return forge(library, design);
  } catch (error) {
    return messageOf(error);
  }
}

/** The names that an effect can be pointed at. */
export function choicesFor(library: Content, base: BaseEffect): string[] {
  const kind = whichOf(base);
  if (kind === undefined) return [];
  const names = {
    branch: branches,
    essence: library.spells.flatMap(({ essences }) => essences),
    spell: library.spells.map(({ name }) => name),
    skill: library.skills.map(({ name }) => name),
  };
  return [...new Set(names[kind])].sort();
}
