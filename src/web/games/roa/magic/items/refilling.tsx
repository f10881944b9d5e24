import type { replenishDays } from "../../../../../games/roa/rules/enchanting.ts";
import { Choice, Tick } from "../../../../ui/fields.tsx";

export interface Refills {
  readonly rechargeable: boolean;
  readonly replenish?: keyof typeof replenishDays;
}

const rates = [
  { value: "", label: "Never" },
  { value: "monthly", label: "One use a month" },
  { value: "weekly", label: "One use a week" },
  { value: "daily", label: "One use a day" },
] as const;

/** The two ways in which a power's uses come back. */
export const Refilling = ({ value, onChange }: { value: Refills; onChange: (change: Partial<Refills>) => void }) => (
  <div className="grid">
    <Tick
      label="Rechargeable"
      hint="By casting the spell into it."
      value={value.rechargeable}
      onChange={(rechargeable) => onChange({ rechargeable })}
    />
    <Choice
      label="Replenishes"
      options={rates}
      value={value.replenish ?? ""}
      onChange={(rate) => onChange({ replenish: rate || undefined })}
    />
  </div>
);
