import { Award, EyeOff, Pen, Plus, Timer } from "lucide-react";
import { lazy } from "react";
import type { ObstacleView, PointsView } from "../../view.ts";
import { counted } from "../../../../src/kit/phrase.ts";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { describePlan } from "../describe.ts";
import { useActor, usePoints } from "../types.ts";
import { ActButton } from "./act-button.tsx";

const PlaceObstacle = lazy(() => import("../storyteller/place-obstacle.tsx"));
const ChangeObstacle = lazy(() => import("../storyteller/change-obstacle.tsx"));
const Reward = lazy(() => import("../storyteller/reward.tsx"));

export const openObstacles = ({ obstacles }: PointsView): ObstacleView[] =>
  obstacles.filter(({ status, hidden }) => status === "open" && !hidden);

export function InScene() {
  const { storyteller, party } = useTable();
  const { obstacles } = usePoints();
  if (!storyteller && obstacles.length === 0) return null;
  const settled = ({ status }: ObstacleView) => Number(status !== "open");
  return (
    <>
      <div className="section-head">
        <h3 className="label">Obstacles</h3>
        {storyteller && (
          <Opener
            className="quiet"
            title="Prepare an obstacle"
            aria-label="Prepare an obstacle"
            wide
            dialog={<PlaceObstacle />}
          >
            <Plus /> Prepare
          </Opener>
        )}
      </div>
      {obstacles.length === 0 && (
        <p className="muted small">
          Prepare a door, a trap or a riddle, and the players can try it while you are away.
        </p>
      )}
      <ul className="obstacles" aria-label="Obstacles">
        {obstacles
          .toSorted((a, b) => settled(a) - settled(b))
          .map((obstacle) => (
            <Obstacle key={obstacle.id} obstacle={obstacle} />
          ))}
      </ul>
      {storyteller && party.length > 0 && (
        <Opener className="quiet" title="Reward the party" dialog={<Reward characters={party} />}>
          <Award /> Reward the party
        </Opener>
      )}
    </>
  );
}

function Obstacle({ obstacle }: { obstacle: ObstacleView }) {
  const actor = useActor();
  const { id, name, status, hidden, plan } = obstacle;
  const open = status === "open";
  return (
    <li data-open={open} data-hidden={hidden}>
      <div className="spread">
        <b className="grow">
          {hidden && <EyeOff role="img" aria-label="Hidden:" />} {name}
        </b>
        {!open && (
          <span className="badge" data-tone={status === "overcome" ? "good" : "fumble"}>
            {status === "overcome" ? "Overcome" : "Too late"}
          </span>
        )}
        {plan && (
          <Opener
            className="icon"
            title={name}
            aria-label={`Change ${name}`}
            wide
            dialog={<ChangeObstacle obstacle={obstacle} plan={plan} />}
          >
            <Pen />
          </Opener>
        )}
        {open && actor && (
          <ActButton
            className="chip"
            aria-label={`Try ${name}`}
            character={actor}
            start={{ deed: "task", obstacle: id }}
          >
            Try
          </ActButton>
        )}
      </div>
      {open && plan && <small className="block secret-part">{describePlan(plan)}</small>}
      {open && <ObstacleState obstacle={obstacle} />}
    </li>
  );
}

/** What anyone can see of it: its look, its timer and what has failed. */
export function ObstacleState({ obstacle: { text, triesLeft, failed } }: { obstacle: ObstacleView }) {
  const { view } = useTable();
  const tries = failed.map(
    ({ character, trait, item }) =>
      `${view.characters[character]?.name ?? "Someone"} with ${trait}${item ? ` and ${item}` : ""}`,
  );
  return (
    <div>
      <small className="block">{text}</small>
      {triesLeft !== undefined && (
        <small className="marks">
          <Timer /> {counted(triesLeft, "try", "tries")} left
        </small>
      )}
      {tries.length > 0 && (
        <small className="block">
          <b>Failed:</b> {tries.join("; ")}
        </small>
      )}
    </div>
  );
}
