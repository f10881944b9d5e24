import type { Viewer } from "../../../kernel/audience.ts";
import type { GearTraits } from "../content.ts";
import type { BonusTarget, Traits } from "../sheet.ts";

export type PowerView = { readonly id: string; readonly name: string; readonly known: boolean } & (
  | { readonly kind: "always-on"; readonly to: BonusTarget; readonly value: number }
  | { readonly kind: "on-command"; readonly spell: string; readonly word?: string }
);

export interface TraitsView extends GearTraits {
  readonly powers: readonly PowerView[];
}

export function traitsView({ weapon, armor, shield, powers = [] }: Traits, viewer: Viewer, held: boolean): TraitsView {
  return {
    weapon,
    armor,
    shield,
    powers: powers
      .filter(({ known }) => known || viewer.storyteller)
      .map(({ id, name, known, ...does }) =>
        does.kind === "always-on"
          ? { id, name, known, kind: does.kind, to: does.to, value: does.value }
          : { id, name, known, kind: does.kind, spell: does.spell.name, word: held ? does.word : undefined },
      ),
  };
}
