import { Check, DoorClosed, Inbox, Swords } from "lucide-react";
import { lazy, type ReactNode } from "react";
import { counted, listed } from "../../../../src/kit/phrase.ts";
import { classes } from "../../../../src/kit/ui/classes.ts";
import { ActionButton } from "../../../../src/kit/ui/table/action-button.tsx";
import { type Acting, type Offer, useActing } from "../../../../src/kit/ui/table/actions.ts";
import { type AtTable, useSetting, useTable } from "../../../../src/kit/ui/table/context.ts";
import doingStyles from "../../../../src/kit/ui/table/doing.module.css";
import { isComputerSeated } from "../../../../src/kit/ui/table/use-computer.ts";
import type { CharacterView } from "../../../../src/kit/view.ts";
import type { PointsView } from "../../view.ts";
import { actorAt, pointsOf, usePoints } from "../types.ts";
import { acting } from "./act-button.tsx";
import styles from "./banner.module.css";
import { openObstacles } from "./obstacles.tsx";

const Queue = lazy(() => import("./queue.tsx"));
const FoesTurn = lazy(() => import("../storyteller/foes-turn.tsx"));

function playAt(table: AtTable) {
  const { view, characters } = table;
  const computer = isComputerSeated(table);
  const storyteller = table.storyteller && !computer;
  const actor = actorAt(table);
  const { fight, queue } = pointsOf(table);
  const waiting = queue.filter(({ character }) => storyteller || view.characters[character]?.played);
  const standing = (side: string) => characters.some((each) => each.side === side && !each.down && !each.hidden);
  const facing = !fight && standing("foe") && standing("party");
  // Between fights, the computer answers only to the adventure's own options.
  const afoot =
    fight !== undefined || (!computer && (actor !== undefined || waiting.length > 0 || (storyteller && facing)));
  return { storyteller, actor, fight, waiting, facing, afoot };
}

export function playActions(table: Acting) {
  const { tap } = table;
  const { storyteller, actor, fight, waiting, facing, afoot } = playAt(table);
  const canAct = afoot && actor && !actor.down && (!fight || fight.yetToAct.includes(actor.id));
  return {
    queue: afoot &&
      waiting.length > 0 && {
        name: storyteller ? "The queue" : "Waiting for the Storyteller",
        detail: `(${waiting.length} waiting)`,
        dialog: <Queue queue={waiting} />,
      },
    begin: storyteller &&
      facing && { name: "Begin a fight", shortcut: "F", run: () => tap({ type: "points.begin-fight" }) },
    foesTurn: storyteller && fight && { name: "Foes’ turn", shortcut: "F", dialog: <FoesTurn fight={fight} /> },
    end: storyteller &&
      fight &&
      table.view.adventure.booklet?.encounter === undefined && {
        name: "End the fight",
        run: () => tap({ type: "points.end-fight" }),
      },
    pass: canAct &&
      fight && { name: "Pass", id: actor.id, run: () => tap({ type: "points.pass", character: actor.id }) },
    act: canAct && acting("Act", actor, { deed: fight || facing ? "attack" : "task" }),
  } satisfies Record<string, Offer>;
}

/** One line above the composer: how things stand, and the next thing to do. */
export function Banner({ children }: { children: ReactNode }) {
  const table = useActing();
  const { storyteller, fight, waiting, facing, afoot } = playAt(table);
  if (!afoot) return children;
  const { queue, begin, foesTurn, pass, act } = playActions(table);
  return (
    <section className={classes("banner", styles.oneLine)} aria-label="Play">
      {fight ? <Round fight={fight} /> : <Outlook points={pointsOf(table)} facing={facing} />}
      <ActionButton
        className={storyteller && !fight ? "primary" : undefined}
        aria-label={`${waiting.length} waiting`}
        action={queue}
      >
        <Inbox /> {waiting.length} <span className="on-desk">waiting</span>
      </ActionButton>
      <ActionButton action={begin} />
      <ActionButton className="primary" action={foesTurn} />
      <ActionButton action={pass} />
      <ActionButton className="primary" action={act} />
      {children}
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
    return <small className={classes("block", doingStyles.doing)}>Waits for the Storyteller</small>;
  if (!fight || !here || down || hidden || side === "bystander") return null;
  return (
    <small className={classes("block", doingStyles.doing)}>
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
