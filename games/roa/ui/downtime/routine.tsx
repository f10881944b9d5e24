import { Plus, X } from "lucide-react";
import { lazy } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { MINUTE, spanText } from "../../../../src/kit/time.ts";
import { Tick } from "../../../../src/kit/ui/fields.tsx";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import type { Action } from "../../../../src/kit/ui/table/actions.ts";
import { useTap } from "../../../../src/kit/ui/table/context.ts";
import type { Hero } from "../types.ts";

const AddActivity = lazy(() => import("./add-activity.tsx"));

export const addActivity = (character: Hero): Action | false =>
  character.played &&
  character.side !== "foe" &&
  !character.dead && {
    name: "Add to the routine",
    title: `${character.name}’s routine`,
    dialog: <AddActivity character={character} />,
  };

/** What a character does with their days between adventures. */
export function Routine({ character }: { character: Hero }) {
  const tap = useTap();
  const { id, played, details } = character;
  const { activities, restsWhenHurt } = details.sheet.routine;
  return (
    <div className="only-sheet">
      <div className="section-head">
        <h3 className="label">Routine</h3>
        <ActionButton className="quiet" labelled action={addActivity(character)}>
          <Plus /> Add
        </ActionButton>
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
