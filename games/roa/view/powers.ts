import { knows, type Viewer } from "../../../src/kit/audience.ts";
import { castIn } from "../../../src/kit/cast.ts";
import { canSee, whoKnowsSheet } from "../../../src/kit/character.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import type { CreaturePower } from "../powers/schema.ts";
import { usesLeft, whyNotUse } from "../powers/spending.ts";
import type { World } from "../types.ts";

export interface PowerKnown {
  readonly name: string;
  readonly text: string;
  /** For those who may read the sheet. */
  readonly details?: CreaturePower & { readonly met: boolean; readonly left?: number; readonly whyNot?: string };
}

/** A foe's power stays secret until the party meets it. */
export function powersView(world: World, viewer: Viewer): Keyed<readonly PowerKnown[]> {
  const known = castIn(world.characters, world.scene).flatMap((character) => {
    const { powers = [], powersMet = [] } = character.sheet;
    const open = knows(viewer, whoKnowsSheet(character));
    const shown = (canSee(viewer, character) ? powers : []).flatMap((power): PowerKnown[] => {
      const [{ name, text }, met] = [power, powersMet.includes(power.name)];
      if (!open) return met ? [{ name, text: "" }] : [];
      const whyNot = power.trigger === "action" ? whyNotUse(world, character, name)?.message : undefined;
      return [{ name, text, details: { ...power, met, left: usesLeft(world, character, power), whyNot } }];
    });
    return shown.length > 0 ? [[character.id, shown] as const] : [];
  });
  return Object.fromEntries(known);
}
