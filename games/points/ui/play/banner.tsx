import { Check, DoorClosed, Inbox, Swords } from "lucide-react";
import { lazy } from "react";
import type { CharacterView } from "../../../../src/kit/view.ts";
import type { PointsView } from "../../view.ts";
import { counted, listed } from "../../../../src/kit/phrase.ts";
import { useComputer } from "../../../../src/kit/ui/table/use-computer.ts";
import { useSetting, useTable, useTap } from "../../../../src/kit/ui/table/context.ts";
import { Opener } from "../../../../src/kit/ui/dialog.tsx";
import { useActor, usePoints } from "../types.ts";
import { ActButton } from "./act-button.tsx";
import { openObstacles } from "./obstacles.tsx";

const Queue = lazy(() => import("./queue.tsx"));
const FoesTurn = lazy(() => import("../storyteller/foes-turn.tsx"));

/** One line above the composer: how things stand, and the next thing to do. */
export function Banner() {
  const { view, characters, ...table } = useTable();
  const computer = useComputer();
  const storyteller = table.storyteller && !computer;
  const points = usePoints();
  const actor = useActor();
  const tap = useTap();
  const { fight, queue } = points;
  const waiting = queue.filter(({ character }) => storyteller || view.characters[character]?.played);
  const standing = (side: string) => characters.some((each) => each.side === side && !each.down && !each.hidden);
  const facing = !fight && standing("foe") && standing("party");
  if (!actor && !fight && waiting.length === 0 && !(storyteller && facing)) return null;
  // Between fights, the computer answers only to the adventure's own options.
  if (computer && !fight) return null;
  const canAct = actor && !actor.down && (!fight || fight.yetToAct.includes(actor.id));
  return (
    <section className="banner one-line" aria-label="Play">
      {fight ? <Round fight={fight} /> : <Outlook points={points} facing={facing} />}
      {waiting.length > 0 && (
        <Opener
          className={storyteller && !fight ? "primary" : undefined}
          title={storyteller ? "The queue" : "Waiting for the Storyteller"}
          aria-label={`${waiting.length} waiting`}
          dialog={<Queue queue={waiting} />}
        >
          <Inbox /> {waiting.length} <span className="on-desk">waiting</span>
        </Opener>
      )}
      {storyteller && facing && <button onClick={() => tap({ type: "points.begin-fight" })}>Begin a fight</button>}
      {storyteller && fight && <Opener className="primary" title="Foes’ turn" dialog={<FoesTurn fight={fight} />} />}
      {canAct && fight && <button onClick={() => tap({ type: "points.pass", character: actor.id })}>Pass</button>}
      {canAct && (
        <ActButton className="primary" character={actor} start={{ deed: fight || facing ? "attack" : "task" }}>
          Act
        </ActButton>
      )}
    </section>
  );
}

function Round({ fight }: { fight: NonNullable<PointsView["fight"]> }) {
  // By post, the bar above says who is left.
  const live = useSetting("pace", "live");
  const left = useTable().party.filter(({ id }) => fight.yetToAct.includes(id));
  return (
    <>
      <Swords />
      <p className="grow">
        <b>Round {fight.round}</b>{" "}
        <small className="clip">
          {left.length === 0 ? "The foes are next." : live && `Yet to act: ${listed(left.map(({ name }) => name))}`}
        </small>
      </p>
    </>
  );
}

function Outlook({ points, facing }: { points: PointsView; facing: boolean }) {
  const [first, ...others] = openObstacles(points);
  if (facing || !first) {
    return <p className="grow muted small">{facing ? "There are foes in the scene." : "No obstacle is in the way."}</p>;
  }
  const notes = [
    first.triesLeft !== undefined && `${counted(first.triesLeft, "try", "tries")} left`,
    others.length > 0 && `Also ${listed(others.map(({ name }) => name))}`,
  ];
  return (
    <>
      <DoorClosed />
      <p className="grow">
        <b className="clip">{first.name}</b> <small className="clip">{notes.filter(Boolean).join(" · ")}</small>
      </p>
    </>
  );
}

export function Doing({ character: { id, side, down, hidden, scene } }: { character: CharacterView }) {
  const here = useTable().scene.id === scene;
  const { fight, queue } = usePoints();
  if (queue.some(({ character }) => character === id))
    return <small className="block doing">Waits for the Storyteller</small>;
  if (!fight || !here || down || hidden || side === "bystander") return null;
  return (
    <small className="block doing">
      {fight.yetToAct.includes(id) ? (
        "Yet to act"
      ) : (
        <>
          <Check /> Has acted
        </>
      )}
    </small>
  );
}
