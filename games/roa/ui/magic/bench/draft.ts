import { useDraft } from "../../../../../src/kit/ui/table/context.ts";
import type { ItemPlan } from "../../../magic/items/plan.ts";
import type { Spell } from "../../../magic/spell.ts";
import type { Hero } from "../../types.ts";

export type PowerPlan = ItemPlan["powers"][number];

export interface Draft {
  readonly kind: "potion" | "scroll" | "item";
  /** For a potion or a scroll. */
  readonly spell: string;
  readonly component: string;
  /** For an item. */
  readonly belonging: string;
  readonly plan: ItemPlan;
}

export const blankPower = (spell: string): PowerPlan => ({
  spell,
  activation: "word",
  word: "",
  permanent: false,
  switch: false,
  runes: false,
  lots: 0,
  manaPerCharge: 1,
  shared: false,
  rechargeable: false,
});

export const blankPlan = (spell: string): ItemPlan => ({
  form: "other",
  material: 0,
  powers: [blankPower(spell)],
  wards: [],
  onlyFor: "",
});

export const kinds = [
  { value: "potion", label: "Potion" },
  { value: "scroll", label: "Scroll" },
  { value: "item", label: "Item" },
] as const;

export function useBenchDraft({ id, details }: Hero) {
  const spell = details.sheet.spells[0]?.name ?? "";
  const [draft, keep] = useDraft<Draft>(`bench/${id}`, {
    kind: "potion",
    spell,
    component: "",
    belonging: "",
    plan: blankPlan(spell),
  });
  // What was chosen may since have been used up, or given away.
  const held = (chosen: string) => details.belongings.find((each) => each.id === chosen && each.quantity > 0)?.id ?? "";
  return {
    draft: { ...draft, component: held(draft.component), belonging: held(draft.belonging) },
    set: (change: Partial<Draft>) => keep({ ...draft, ...change }),
    forget: () => keep(undefined),
  };
}

export const spellOptions = (spells: readonly Spell[]) =>
  spells.map(({ name, level }) => ({ value: name, label: `${name} (level ${level})` }));
