import { Plus } from "lucide-react";
import { Choice, Text, Tick } from "../../../../../src/kit/ui/fields.tsx";
import { signed } from "../../../../../src/kit/ui/numbers.ts";
import { type ItemPlan, MOST_IN_PLAN } from "../../../magic/items/plan.ts";
import type { Spell } from "../../../magic/spell.ts";
import { forms, materialBonus } from "../../../rules/enchanting.ts";
import { wardWords } from "../items/words.ts";
import { blankPower } from "./draft.ts";
import { PowerFields } from "./power-fields.tsx";

const formHints = {
  other: undefined,
  ring: "Helps to make a power permanent.",
  wand: `Holds ${forms.wand.stores} mana, of one kind of magic.`,
  staff: `Holds ${forms.staff.stores} mana.`,
};

const formOptions = (["other", "ring", "wand", "staff"] as const).map((value) => ({ value, label: forms[value].name }));

const materials = [1, 0, -1, -2, -3, -4, -5, -6, -7, -8].map((levels) => ({
  value: String(levels),
  label: levels === 0 ? "Ordinary" : `${levels > 0 ? "Unsuited" : "Suited"}: ${signed(materialBonus(levels))}%`,
}));

interface Props {
  readonly spells: readonly Spell[];
  /** It is made outright, so nothing is asked that only helps a casting. */
  readonly finished?: boolean;
  readonly plan: ItemPlan;
  readonly onChange: (plan: ItemPlan) => void;
}

export function ItemFields({ spells, finished, plan, onChange }: Props) {
  const set = (change: Partial<ItemPlan>) => onChange({ ...plan, ...change });
  const { form, material, powers, wards, onlyFor } = plan;
  return (
    <>
      <div className="grid">
        <Choice
          label="Its form"
          hint={formHints[form]}
          options={formOptions}
          value={form}
          onChange={(form) => set({ form })}
        />
        {!finished && (
          <Choice
            label="Its material"
            hint="As the Storyteller judges."
            options={materials}
            value={String(material)}
            onChange={(levels) => set({ material: Number(levels) })}
          />
        )}
      </div>
      {powers.map((power, index) => (
        <PowerFields
          key={index}
          title={`Power ${index + 1}`}
          spells={spells}
          finished={finished}
          power={power}
          onChange={(changed) => set({ powers: powers.with(index, changed) })}
          onRemove={powers.length > 1 ? () => set({ powers: powers.toSpliced(index, 1) }) : undefined}
        />
      ))}
      {powers.length < MOST_IN_PLAN && (
        <button
          type="button"
          className="quiet"
          onClick={() => set({ powers: [...powers, blankPower(powers[0]?.spell ?? "")] })}
        >
          <Plus /> Add a power
        </button>
      )}
      <details className="fold">
        <summary>Wards</summary>
        <div className="stack tight">
          {(["eternal", "indestructible", "trapped"] as const).map((ward) => (
            <Tick
              key={ward}
              {...wardWords[ward]}
              value={wards.includes(ward)}
              onChange={(ticked) => set({ wards: ticked ? [...wards, ward] : wards.filter((each) => each !== ward) })}
            />
          ))}
          <Text
            label="Only for"
            placeholder="Elves"
            maxLength={80}
            value={onlyFor}
            onChange={(onlyFor) => set({ onlyFor })}
          />
        </div>
      </details>
    </>
  );
}
