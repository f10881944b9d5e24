import { Scale } from "lucide-react";
import { useEffect, useRef } from "react";
import { type Counts, figuresOf, together } from "../../../forecast/figures.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useLoaded } from "../../../kit/ui/use-loaded.ts";
import styles from "../../forecast/forecast.module.css";
import { chanceText } from "../../forecast/words.ts";
import { useLive } from "../../table/use-live.ts";

const [GOOD_ENOUGH, MOST_ASKS] = [0.05, 4];

/** A page of encounters asks for one forecast at a time, so that play is never kept waiting. */
let queue: Promise<unknown> = Promise.resolve();

function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** How an encounter would go, if it were staged now. */
export function Odds({ encounter }: { encounter: string }) {
  const { screens, party, view } = useTable();
  if (!screens.forecasts || view.adventure.play === undefined) return null;
  if (view.adventure.booklet?.encounter !== undefined) return null;
  if (!party.some(({ down }) => !down)) return <small>There will be a forecast once there is a party.</small>;
  const health = party.map(({ id, details }) => [id, details?.meters.map(({ value }) => value)]);
  return <Forecast key={[encounter, view.adventure.booklet?.edition, health].join()} encounter={encounter} />;
}

function Forecast({ encounter }: { encounter: string }) {
  const { connection } = useLive();
  const shown = useRef(true);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);
  async function playOut() {
    let sum: Counts | undefined;
    for (let asked = 0; asked < MOST_ASKS && shown.current; asked++) {
      const counts = await connection.call<Counts>("/forecast", { encounter });
      sum = sum ? together(sum, counts) : counts;
      if (figuresOf(sum).win.margin <= GOOD_ENOUGH) break;
    }
    return sum;
  }
  const { value: counts, error } = useLoaded(["encounter-odds", encounter], () => inTurn(playOut));
  const figures = counts && figuresOf(counts);
  return (
    <div className="stack tight" role="group" aria-label={`Forecast for ${encounter}`}>
      <span className={styles.split} aria-hidden>
        {(["win", "draw", "loss"] as const).map((ending) => (
          <span key={ending} data-ending={ending} style={{ flexGrow: figures?.[ending].value }} />
        ))}
      </span>
      <small>
        <Scale />{" "}
        {figures
          ? `The party wins: ${chanceText(figures.win)}. One of them falls: ${chanceText(figures.someoneFalls)}.`
          : (error ?? "Playing it out…")}
      </small>
    </div>
  );
}
