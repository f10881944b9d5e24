import { counted } from "../../../../../src/kit/phrase.ts";
import { Choice, Text, Tick } from "../../../../../src/kit/ui/fields.tsx";
import { MOONLIGHT, type replenishDays, usesFrom } from "../../../rules/enchanting.ts";
import { materialStrengths } from "../../../rules/spell-level.ts";

export interface Refills {
  readonly rechargeable: boolean;
  readonly replenish?: keyof typeof replenishDays;
  readonly regenerates?: { readonly from: string; readonly strength: number };
}

const rates = [
  { value: "", label: "Never" },
  { value: "monthly", label: "One use a month" },
  { value: "weekly", label: "One use a week" },
  { value: "daily", label: "One use a day" },
] as const;

const strengths = materialStrengths
  .map(([words, levels]) => ({ value: String(levels), label: `${counted(usesFrom(levels), "use")}: ${words}` }))
  .filter(({ value }) => Number.isInteger(Number(value)));

/** The ways in which a power's uses come back. */
export const Refilling = ({
  value: { rechargeable, replenish, regenerates },
  onChange,
}: {
  value: Refills;
  onChange: (change: Partial<Refills>) => void;
}) => (
  <>
    <div className="grid">
      <Tick
        label="Rechargeable"
        hint="By casting the spell into it."
        value={rechargeable}
        onChange={(rechargeable) => onChange({ rechargeable })}
      />
      <Choice
        label="Replenishes"
        options={rates}
        value={replenish ?? ""}
        onChange={(rate) => onChange({ replenish: rate || undefined })}
      />
    </div>
    <div className="grid">
      <Text
        label="Regenerates from"
        hint="Moonlight, or a thing that it drains."
        placeholder="Nothing"
        suggestions={[MOONLIGHT]}
        maxLength={80}
        value={regenerates?.from ?? ""}
        onChange={(from) =>
          onChange({ regenerates: from.trim() === "" ? undefined : { strength: 0, ...regenerates, from } })
        }
      />
      {regenerates && (
        <Choice
          label="Each gives"
          hint="By its strength, as the Storyteller judges."
          options={strengths}
          value={String(regenerates.strength)}
          onChange={(strength) => onChange({ regenerates: { ...regenerates, strength: Number(strength) } })}
        />
      )}
    </div>
  </>
);
