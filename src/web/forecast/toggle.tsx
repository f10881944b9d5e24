import { Scale } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { classes } from "../../kit/ui/classes.ts";
import { Guard } from "../../kit/ui/guard.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import type { Offer } from "../../kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../kit/ui/table/context.ts";
import { waitingInRooms } from "../../kit/ui/table/waiting-in-rooms.ts";
import styles from "./toggle.module.css";

const Forecast = lazy(() => import("./forecast.tsx"));

/** The roster unfolds it in place. The palette has no such place, and shows it in a dialog. */
export const forecastAction = (table: AtTable): Offer => {
  const { storyteller, screens, characters } = table;
  const waiting = waitingInRooms(table);
  const anyFoe = characters.some(({ id, side }) => side === "foe" && !waiting.has(id));
  return storyteller && screens.forecasts && anyFoe && { name: "Forecast the fight", dialog: <Forecast /> };
};

/** The server plays no fights until the Storyteller asks. */
export function ForecastToggle() {
  const table = useTable();
  const [open, setOpen] = useState(false);
  if (!forecastAction(table)) return null;
  return (
    <div className={classes("stack tight", styles.forecast)}>
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        <Scale /> {open ? "Hide the forecast" : "Forecast the fight"}
      </button>
      {open && (
        <Guard>
          <Suspense fallback={<Loading />}>
            <Forecast />
          </Suspense>
        </Guard>
      )}
    </div>
  );
}
