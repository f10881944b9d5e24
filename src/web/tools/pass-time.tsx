import { useState } from "react";
import { DAY, HOUR, MINUTE, YEAR } from "../../kernel/time.ts";
import { wholeFrom } from "../shared/numbers.ts";
import { useTable } from "../table/context.ts";
import { DialogForm } from "../ui/dialog.tsx";
import { Choice, Text, Tick } from "../ui/fields.tsx";

const units = { minutes: MINUTE, hours: HOUR, days: DAY, years: YEAR };

interface Span {
  readonly count: string;
  readonly unit: keyof typeof units;
  readonly resting: boolean;
}

const night: Span = { count: "8", unit: "hours", resting: true };

const usual: Record<string, Span> = {
  "Ten minutes": { count: "10", unit: "minutes", resting: false },
  "An hour": { count: "1", unit: "hours", resting: false },
  "A night’s sleep": night,
  "A day on the road": { count: "1", unit: "days", resting: false },
  "Four days in bed": { count: "4", unit: "days", resting: true },
};

export default function PassTime() {
  const { send } = useTable();
  const [span, setSpan] = useState(night);
  const pass = () =>
    send({ type: "pass-time", seconds: wholeFrom(span.count, "The time") * units[span.unit], resting: span.resting });
  return (
    <DialogForm submit="Pass the time" onSubmit={pass}>
      <div className="row">
        {Object.entries(usual).map(([name, each]) => (
          <button key={name} type="button" className="chip" aria-pressed={each === span} onClick={() => setSpan(each)}>
            {name}
          </button>
        ))}
      </div>
      <div className="grid">
        <Text
          label="How long"
          inputMode="numeric"
          required
          value={span.count}
          onChange={(count) => setSpan({ ...span, count })}
        />
        <Choice
          label="In"
          options={(Object.keys(units) as Span["unit"][]).map((unit) => ({ value: unit, label: unit }))}
          value={span.unit}
          onChange={(unit) => setSpan({ ...span, unit })}
        />
      </div>
      <Tick
        label="The party sleeps and rests"
        value={span.resting}
        onChange={(resting) => setSpan({ ...span, resting })}
      />
    </DialogForm>
  );
}
