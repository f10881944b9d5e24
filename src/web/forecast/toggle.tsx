import { Scale } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import { useTable } from "../../kit/ui/table/context.ts";
import { Guard } from "../../kit/ui/guard.tsx";
import { Loading } from "../../kit/ui/loading.tsx";

const Forecast = lazy(() => import("./forecast.tsx"));

/** The server plays no fights until the Storyteller asks. */
export function ForecastToggle() {
  const { storyteller, screens, characters } = useTable();
  const [open, setOpen] = useState(false);
  if (!storyteller || !screens.forecasts || !characters.some(({ side }) => side === "foe")) return null;
  return (
    <div className="stack tight forecast">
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
