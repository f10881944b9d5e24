import { X } from "lucide-react";
import { counted, named } from "../../../../../src/kit/phrase.ts";
import { Choice, Text, Tick } from "../../../../../src/kit/ui/fields.tsx";
import { Switcher } from "../../../../../src/kit/ui/switcher.tsx";
import { isSteady, MOST_IN_CHARGE } from "../../../magic/items/plan.ts";
import type { Spell } from "../../../magic/spell.ts";
import { chargesFor } from "../../../magic/types.ts";
import { RUNES } from "../../../rules/enchanting.ts";
import { Refilling } from "../items/refilling.tsx";
import { type PowerPlan, spellOptions } from "./draft.ts";

const supplies = [
  { value: "once", label: "One use" },
  { value: "charges", label: "Charges" },
  { value: "permanent", label: "Permanent" },
] as const;

const activations = [
  { value: "word", label: "A word" },
  { value: "will", label: "The holder’s will" },
  { value: "touch", label: "A touch" },
] as const;

const stores = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30].map((lots) => ({
  value: String(lots),
  label: `${2 * lots}D10 more, about ${11 * lots}`,
}));

const chargeSizes = Array.from({ length: MOST_IN_CHARGE }, (_, index) => ({
  value: String(index + 1),
  label: `${index + 1} mana`,
}));

interface Props {
  readonly title: string;
  readonly spells: readonly Spell[];
  readonly finished?: boolean;
  readonly power: PowerPlan;
  readonly onChange: (power: PowerPlan) => void;
  readonly onRemove?: () => void;
}

export function PowerFields({ title, spells, finished, power, onChange, onRemove }: Props) {
  const set = (change: Partial<PowerPlan>) => onChange({ ...power, ...change });
  const { permanent, lots, manaPerCharge, shared, activation, word } = power;
  const spell = named(spells, power.spell);
  const alwaysOn = permanent && spell !== undefined && isSteady(spell);
  return (
    <section className="box stack tight" aria-label={title}>
      <div className="spread">
        <h3 className="label">{title}</h3>
        {onRemove && (
          <button type="button" className="icon" aria-label={`Remove ${title.toLowerCase()}`} onClick={onRemove}>
            <X />
          </button>
        )}
      </div>
      <Choice label="Spell" options={spellOptions(spells)} value={power.spell} onChange={(spell) => set({ spell })} />
      <Switcher
        label="How often it works"
        options={supplies}
        value={permanent ? "permanent" : lots > 0 ? "charges" : "once"}
        onChange={(supply) =>
          set({ permanent: supply === "permanent", lots: Number(supply === "charges"), shared: false })
        }
      />
      {lots > 0 && (
        <>
          <div className="grid">
            <Choice
              label="Mana stored"
              options={stores}
              value={String(lots)}
              onChange={(chosen) => set({ lots: Number(chosen) })}
            />
            <Choice
              label="One charge is"
              hint={spell && `Each use takes ${counted(chargesFor(power, spell), "charge")}.`}
              options={chargeSizes}
              value={String(manaPerCharge)}
              onChange={(chosen) => set({ manaPerCharge: Number(chosen) })}
            />
          </div>
          <Tick
            label="Shared store"
            hint="Every power with this ticked draws on the same mana."
            value={shared}
            onChange={(shared) => set({ shared })}
          />
        </>
      )}
      {!permanent && <Refilling value={power} onChange={set} />}
      {alwaysOn ? (
        <Tick
          label="Can be switched off"
          hint="Otherwise it is always on."
          value={power.switch}
          onChange={(ticked) => set({ switch: ticked })}
        />
      ) : (
        <div className="grid">
          <Choice
            label="Answers to"
            options={activations}
            value={activation}
            onChange={(activation) => set({ activation })}
          />
          {activation === "word" && (
            <Text label="Command word" required maxLength={80} value={word} onChange={(word) => set({ word })} />
          )}
        </div>
      )}
      <Tick
        label="Carve its runes"
        hint={`Any magic user can read them.${finished ? "" : ` They add ${RUNES}% to this power’s castings.`}`}
        value={power.runes}
        onChange={(runes) => set({ runes })}
      />
    </section>
  );
}
