import { useState } from "react";
import { refuse } from "../../kit/refusal.ts";
import { DAY, HOUR, MINUTE, type Span, YEAR } from "../../kit/time.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Choice, Text } from "../../kit/ui/fields.tsx";
import { facesFrom, wholeFrom } from "../../kit/ui/numbers.ts";
import { Switcher } from "../../kit/ui/switcher.tsx";
import { useSetting, useTable } from "../../kit/ui/table/context.ts";
import { Foresight } from "./foresight.tsx";
import { Travel } from "./travel.tsx";

const units = { minutes: MINUTE, hours: HOUR, days: DAY, weeks: 7 * DAY, years: YEAR };

interface Wanted {
  readonly count: string;
  readonly unit: keyof typeof units;
  readonly until?: "dark" | "morning";
  readonly spent: Span["spent"];
}

const night: Wanted = { count: "8", unit: "hours", spent: "resting" };

const usual: Record<string, Wanted> = {
  "Ten minutes": { count: "10", unit: "minutes", spent: "adventuring" },
  "An hour": { count: "1", unit: "hours", spent: "adventuring" },
  "Until dark": { count: "", unit: "hours", until: "dark", spent: "adventuring" },
  "Until morning": { count: "", unit: "hours", until: "morning", spent: "resting" },
  "A night’s sleep": night,
  "A week": { count: "7", unit: "days", spent: "routine" },
  "A month": { count: "30", unit: "days", spent: "routine" },
  "A year": { count: "1", unit: "years", spent: "routine" },
};

const ways = [
  { value: "adventuring", label: "Up and about" },
  { value: "resting", label: "Asleep or in bed" },
  { value: "routine", label: "Each at their routine" },
] as const;

const tabs = [
  { value: "stay", label: "Stay here" },
  { value: "travel", label: "Travel" },
] as const;

export default function PassTime() {
  const [tab, setTab] = useState<"stay" | "travel">("stay");
  return (
    <div className="stack">
      <Switcher label="Where" options={tabs} value={tab} onChange={setTab} />
      {tab === "stay" ? <Stay /> : <Travel />}
    </div>
  );
}

function Stay() {
  const { send, showStory } = useTable();
  const [wanted, setWanted] = useState(night);
  const physical = useSetting("physical-dice");
  const [dice, setDice] = useState("");
  const { count, unit, until, spent } = wanted;
  function command() {
    if (until) return { type: "pass-time", until, spent } as const;
    const seconds = wholeFrom(count, "How long") * units[unit];
    return seconds > 0
      ? ({ type: "pass-time", seconds, spent } as const)
      : refuse("invalid", "How long must be 1 or more.");
  }
  function pass() {
    const faces = facesFrom(dice, "");
    return send({ ...command(), ...(faces.length > 0 && { faces }) }).then(showStory);
  }
  return (
    <DialogForm submit="Pass the time" onSubmit={pass}>
      <div className="row tight">
        {Object.entries(usual).map(([name, each]) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={each === wanted}
            onClick={() => setWanted(each)}
          >
            {name}
          </button>
        ))}
      </div>
      <div className="grid">
        <Text
          label="How long"
          inputMode="numeric"
          placeholder={until && `Until ${until}`}
          value={count}
          onChange={(typed) => setWanted({ count: typed, unit, spent })}
        />
        <Choice
          label="In"
          options={(Object.keys(units) as Wanted["unit"][]).map((each) => ({ value: each, label: each }))}
          value={unit}
          onChange={(chosen) => setWanted({ count, unit: chosen, spent })}
        />
        <Choice
          label="Spent"
          options={ways}
          value={spent}
          onChange={(chosen) => setWanted({ ...wanted, spent: chosen })}
        />
      </div>
      <Foresight command={command} />
      {physical && (
        <Text
          label="Your dice"
          hint="Faces for whatever is to be rolled, earliest first. The rest are rolled on screen."
          placeholder="Leave empty to roll on screen"
          value={dice}
          onChange={setDice}
        />
      )}
    </DialogForm>
  );
}
