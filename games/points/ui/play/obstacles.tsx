import { Award, EyeOff, Pen, Plus, Timer } from "lucide-react";
import { lazy } from "react";
import { counted } from "../../../../src/kit/phrase.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Offer, within } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../../../src/kit/ui/table/context.ts";
import type { ObstacleView, PointsView } from "../../view.ts";
import { describePlan } from "../describe.ts";
import { actorAt, pointsOf, usePoints } from "../types.ts";
import { acting } from "./act-button.tsx";
import styles from "./obstacles.module.css";

const PlaceObstacle = lazy(() => import("../storyteller/place-obstacle.tsx"));
const ChangeObstacle = lazy(() => import("../storyteller/change-obstacle.tsx"));
const Reward = lazy(() => import("../storyteller/reward.tsx"));

export const openObstacles = ({ obstacles }: PointsView): ObstacleView[] =>
  obstacles.filter(({ status, hidden }) => status === "open" && !hidden);

const sceneActions = ({ storyteller, party }: AtTable) => ({
  prepare: storyteller && { name: "Prepare an obstacle", wide: true, dialog: <PlaceObstacle /> },
  reward: storyteller && party.length > 0 && { name: "Reward the party", dialog: <Reward characters={party} /> },
});

function actionsOn(table: AtTable, obstacle: ObstacleView) {
  const { id, name, status, plan } = obstacle;
  const actor = actorAt(table);
  return {
    change: plan && {
      name: `Change ${name}`,
      key: "change",
      id,
      title: name,
      wide: true,
      dialog: <ChangeObstacle obstacle={obstacle} plan={plan} />,
    },
    attempt: status === "open" && actor && acting(`Try ${name}`, actor, { deed: "task", obstacle: id }),
  };
}

export const obstacleActions = (table: AtTable): Offer => [
  within(
    "Obstacles",
    pointsOf(table).obstacles.map((obstacle) => Object.values(actionsOn(table, obstacle))),
  ),
  Object.values(sceneActions(table)),
];

export function InScene() {
  const { storyteller } = useTable();
  const { prepare, reward } = sceneActions(useTable());
  const { obstacles } = usePoints();
  if (!storyteller && obstacles.length === 0) return null;
  const settled = ({ status }: ObstacleView) => Number(status !== "open");
  return (
    <>
      <div className="section-head">
        <h3 className="label">Obstacles</h3>
        <ActionButton className="quiet" labelled action={prepare}>
          <Plus /> Prepare
        </ActionButton>
      </div>
      {obstacles.length === 0 && (
        <p className="muted small">
          Prepare a door, a trap or a riddle, and the players can try it while you are away.
        </p>
      )}
      <ul className={styles.obstacles} aria-label="Obstacles">
        {obstacles
          .toSorted((a, b) => settled(a) - settled(b))
          .map((obstacle) => (
            <Obstacle key={obstacle.id} obstacle={obstacle} />
          ))}
      </ul>
      <ActionButton className="quiet" action={reward}>
        <Award /> Reward the party
      </ActionButton>
    </>
  );
}

function Obstacle({ obstacle }: { obstacle: ObstacleView }) {
  const { change, attempt } = actionsOn(useTable(), obstacle);
  const { name, status, hidden, plan } = obstacle;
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
        <ActionButton className="icon" labelled action={change}>
          <Pen />
        </ActionButton>
        <ActionButton className="chip" labelled action={attempt}>
          Try
        </ActionButton>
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
