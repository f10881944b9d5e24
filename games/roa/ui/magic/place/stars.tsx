import { EyeOff, MoonStar } from "lucide-react";
import { useState } from "react";
import { dateText } from "../../../../../src/kit/calendar.ts";
import { DAY } from "../../../../../src/kit/time.ts";
import { classes } from "../../../../../src/kit/ui/classes.ts";
import { Text } from "../../../../../src/kit/ui/fields.tsx";
import { Form } from "../../../../../src/kit/ui/form.tsx";
import { countSoFar, signed, wholeFrom } from "../../../../../src/kit/ui/numbers.ts";
import { useTable, useTap } from "../../../../../src/kit/ui/table/context.ts";
import type { TimeOfPower } from "../../../magic/types.ts";
import { useRoa } from "../../types.ts";
import inForceStyles from "../in-force.module.css";
import styles from "./stars.module.css";

export function Stars() {
  const { send } = useTable();
  const { times } = useRoa();
  const [years, setYears] = useState("20");
  return (
    <>
      {times.length === 0 ? (
        <p className="muted">No rare time of power is to come. Roll for them, or foretell one of your own.</p>
      ) : (
        <ul className={classes("lines", inForceStyles.inForce, styles.times)} aria-label="Times to come" tabIndex={0}>
          {times.map((time, index) => (
            <Time key={index} time={time} />
          ))}
        </ul>
      )}
      <Form
        submit="Roll the rare times"
        onSubmit={() => send({ type: "roa.cast-stars", years: wholeFrom(years, "The years") })}
      >
        <Text
          label="Years ahead"
          hint="The new times replace those that are still secret."
          inputMode="numeric"
          required
          value={years}
          onChange={setYears}
        />
      </Form>
      <Foretell />
    </>
  );
}

function Time({ time: { name, bonus, day, foretold } }: { time: TimeOfPower }) {
  const { now, table } = useTable().view.campaign;
  const tap = useTap();
  const date = dateText(day, table.months);
  const days = day / DAY - Math.floor(now.time / DAY);
  return (
    <li className="line" data-secret={!foretold}>
      {foretold ? <MoonStar /> : <EyeOff role="img" aria-label="Secret:" />}
      <span className="grow">
        <b>{name}</b> {signed(bonus)} <small className="block">{date}</small>
      </span>
      {!foretold && (
        <button
          className="quiet"
          aria-label={`Foretell ${name}, ${date}`}
          onClick={() => tap({ type: "roa.foretell", name, bonus, days })}
        >
          Foretell
        </button>
      )}
    </li>
  );
}

function Foretell() {
  const { view, send } = useTable();
  const { now, table } = view.campaign;
  const [name, setName] = useState("");
  const [bonus, setBonus] = useState("20");
  const [days, setDays] = useState("7");

  async function foretell() {
    await send({ type: "roa.foretell", name, bonus: wholeFrom(bonus, "Its power"), days: wholeFrom(days, "The days") });
    setName("");
  }
  return (
    <Form submit="Foretell it" onSubmit={foretell}>
      <Text
        label="A time of your own"
        placeholder="The red comet"
        required
        maxLength={80}
        value={name}
        onChange={setName}
      />
      <div className="grid">
        <Text label="Its power" inputMode="numeric" required value={bonus} onChange={setBonus} />
        <Text
          label="Days from now"
          hint={dateText(now.time + countSoFar(days) * DAY, table.months)}
          inputMode="numeric"
          required
          value={days}
          onChange={setDays}
        />
      </div>
    </Form>
  );
}
