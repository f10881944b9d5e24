import { Scale } from "lucide-react";
import { useEffect, useRef } from "react";
import { figuresOf, type Counts } from "../../../forecast/figures.ts";
import { chanceText } from "../../forecast/words.ts";
import { useLoaded } from "../../shared/use-loaded.ts";
import { useTable } from "../../table/context.ts";

/** A page of encounters asks for one forecast at a time, so that play is never kept waiting. */
let queue: Promise<unknown> = Promise.resolve();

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
  const { connection } = useTable();
  const shown = useRef(true);
  useEffect(() => {
    shown.current = true;
    return () => void (shown.current = false);
  }, []);
  const { value: counts, error } = useLoaded(encounter, () => {
    const asked = queue.then(() => (shown.current ? connection.call<Counts>("/forecast", { encounter }) : undefined));
    queue = asked.catch(() => undefined);
    return asked;
  });
  const figures = counts && figuresOf(counts);
  return (
    <div className="stack tight" role="group" aria-label={`Forecast for ${encounter}`}>
      <span className="split" aria-hidden>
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
