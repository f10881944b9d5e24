import { useState } from "react";
import { dateAt, hourText, type Moon, moonAt, nextTurnOfDay, seasonAt, timeAt, timeText } from "../../kit/calendar.ts";
import { capitalise } from "../../kit/phrase.ts";
import { DAY } from "../../kit/time.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import styles from "./calendar.module.css";
import { Sky } from "./sky.tsx";

const marks: Partial<Record<Moon, string>> = {
  "new moon": "●",
  "first quarter": "◐",
  "full moon": "○",
  "last quarter": "◑",
};

export default function Calendar() {
  const { view, storyteller } = useTable();
  const { time } = view.campaign.now;
  const { months } = view.campaign.table;
  const today = dateAt(time);
  const first = timeAt({ ...today, day: 1 });
  const length = (timeAt({ ...today, month: today.month + 1, day: 1 }) - first) / DAY;
  const hour = (until: "dark" | "morning") => hourText(nextTurnOfDay(time - (time % DAY), until));
  return (
    <div className="stack">
      <p className="result">
        <Sky time={time} /> {timeText(time, months)}
      </p>
      <p className="muted">
        {capitalise(seasonAt(time))}, {moonAt(time)}. It is light from {hour("morning")} to {hour("dark")}.
      </p>
      <ol className={styles.month} aria-label={months[today.month]}>
        {Array.from({ length }, (_, index) => {
          const moon = moonAt(first + index * DAY);
          return (
            <li key={index} aria-current={index + 1 === today.day ? "date" : undefined}>
              {index + 1}
              {moon in marks && (
                <small role="img" aria-label={moon} title={capitalise(moon)}>
                  {marks[moon]}
                </small>
              )}
            </li>
          );
        })}
      </ol>
      {storyteller && <Opener className="quiet" title="Rename the months" dialog={<Months />} />}
    </div>
  );
}

function Months() {
  const { view, send } = useTable();
  const [months, setMonths] = useState(view.campaign.table.months);
  return (
    <DialogForm submit="Save" onSubmit={() => send({ type: "name-months", months: [...months] })}>
      <div className="grid">
        {months.map((name, index) => (
          <Text
            key={index}
            label={`Month ${index + 1}`}
            required
            maxLength={80}
            value={name}
            onChange={(typed) => setMonths(months.with(index, typed))}
          />
        ))}
      </div>
    </DialogForm>
  );
}
