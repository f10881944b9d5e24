import { Plus, X } from "lucide-react";
import { lazy } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { MINUTE, spanText } from "../../../../src/kit/time.ts";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import type { Hero } from "../types.ts";

const AddActivity = lazy(() => import("./add-activity.tsx"));

/** What a character does with their days between adventures. */
export function Routine({ character }: { character: Hero }) {
  const tap = useTap();
  const { id, name, played, details } = character;
  const { activities, restsWhenHurt } = details.sheet.routine;
  return (
    <div className="only-sheet">
      <div className="section-head">
        <h3 className="label">Routine</h3>
        {played && (
          <Opener
            className="quiet"
            title={`${name}’s routine`}
            aria-label="Add to the routine"
            dialog={<AddActivity character={character} />}
          >
            <Plus /> Add
          </Opener>
        )}
      </div>
      {activities.length === 0 && (
        <p className="muted small">Idle. With a routine, weeks between adventures earn experience and wages.</p>
      )}
      <ul className="lines" aria-label="Routine">
        {activities.map(({ id: activity, title, minutes, days, towards }) => (
          <li key={activity} className="line">
            <span className="grow">
              <b>{title}</b>
              <small className="block">
                {minutes === 0
                  ? "Done: training can take it no higher"
                  : `${spanText(minutes * MINUTE)}, ${counted(days, "day")} a week`}
                {minutes > 0 && towards && ` · day ${towards[0]} of ${towards[1]}`}
              </small>
            </span>
            {played && (
              <button
                className="icon"
                aria-label={`Stop: ${title}`}
                onClick={() => tap({ type: "roa.remove-activity", character: id, activity })}
              >
                <X />
              </button>
            )}
          </li>
        ))}
      </ul>
      {played && activities.length > 0 && (
        <Tick
          label="Stay in bed while hurt"
          value={restsWhenHurt}
          onChange={(on) => tap({ type: "roa.rest-when-hurt", character: id, on })}
        />
      )}
    </div>
  );
}
