import { Scale } from "lucide-react";
import { useEffect, useId, useRef } from "react";
import { type Counts, figuresOf, together } from "../../../forecast/figures.ts";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useLoaded } from "../../../kit/ui/use-loaded.ts";
import styles from "../../forecast/forecast.module.css";
import { chanceText } from "../../forecast/words.ts";
import { useLive } from "../../table/use-live.ts";
import type { Key } from "../keyed/keys.ts";
import { usePlay } from "../use-play.ts";
import { bookletsAt } from "../use-shelf.ts";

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
  const { view } = useTable();
  if (usePlay() === undefined) return null;
  if (view.adventure.booklet?.encounter !== undefined) return null;
  return <Asked question={{ encounter }} label={encounter} depends={view.adventure.booklet?.edition} />;
}

/** How it would go against those of a place's foes who are `standing`, or have yet to come. */
export function PlaceOdds({ at, standing }: { at: Key; standing: readonly string[] }) {
  const table = useTable();
  const edition = bookletsAt(table).find(({ id }) => id === at.booklet)?.edition;
  return <Asked question={{ keyed: at }} label="this place" depends={[edition, standing]} />;
}

interface Props {
  readonly question: object;
  readonly label: string;
}

function Asked({ depends, ...props }: Props & { depends: unknown }) {
  const { screens, party } = useTable();
  if (!screens.forecasts) return null;
  if (!party.some(({ down }) => !down)) return <small>There will be a forecast once there is a party.</small>;
  const health = party.map(({ id, details }) => [id, details?.meters.map(({ value }) => value)]);
  return <Forecast key={JSON.stringify([props, depends, health])} {...props} />;
}

function Forecast({ question, label }: Props) {
  const id = useId();
  const { connection } = useLive();
  const shown = useRef(true);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);
  async function playOut() {
    let sum: Counts | undefined;
    for (let asked = 0; asked < MOST_ASKS && shown.current; asked++) {
      const counts = await connection.call<Counts>("/forecast", question);
      sum = sum ? together(sum, counts) : counts;
      if (figuresOf(sum).win.margin <= GOOD_ENOUGH) break;
    }
    return sum;
  }
  const { value: counts, error } = useLoaded(["encounter-odds", id], () => inTurn(playOut));
  const figures = counts && figuresOf(counts);
  return (
    <div className="stack tight" role="group" aria-label={`Forecast for ${label}`}>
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
