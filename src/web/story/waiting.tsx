import { BellRing, Hourglass } from "lucide-react";
import { listed } from "../../kit/phrase.ts";
import { Countdown } from "../../kit/ui/countdown.tsx";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import { type Acting, type Action, useActing } from "../../kit/ui/table/actions.ts";
import { type AtTable, hasSetting, useSetting } from "../../kit/ui/table/context.ts";
import { isComputerSeated } from "../../kit/ui/table/use-computer.ts";
import { useSecondsUntil } from "../../kit/ui/use-seconds-until.ts";
import styles from "./waiting.module.css";

const when = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** In seconds. Nearer than this, the time left says more than the date. */
const SOON = 3_600;

const Deadline = ({ at }: { at: string }) =>
  useSecondsUntil(at) < SOON ? (
    <Countdown deadline={at} allowed={SOON} />
  ) : (
    <span>Deadline: {when.format(new Date(at))}.</span>
  );

const awaited = ({ view, me }: AtTable) =>
  view.campaign.waiting.yetToAct.flatMap((id) => (id === me.id ? [] : (view.seats[id]?.name ?? [])));

export function moveOn(table: Acting): Action | false {
  const { view, me, storyteller, tap } = table;
  const timed = view.campaign.waiting.deadline !== undefined;
  const able = storyteller
    ? timed || hasSetting(table, "pace", "by-post")
    : timed && me.role === "player" && isComputerSeated(table);
  const run = () => tap(storyteller ? { type: "end-round" } : { type: "hurry" });
  return able && awaited(table).length > 0 && { name: "Move on", where: "Whose turn", run };
}

/** By post: what waits on this seat, and whom the scene is waiting for. */
export function Waiting() {
  const table = useActing();
  const { view, storyteller } = table;
  const byPost = useSetting("pace", "by-post");
  const { yours, storyteller: storytellersTurn, deadline } = view.campaign.waiting;
  const others = awaited(table);
  if (deadline === undefined && (!byPost || (yours.length + others.length === 0 && !storytellersTurn))) return null;
  const [first, ...more] = yours;
  return (
    <div
      className={styles.waiting}
      data-part="waiting"
      role="status"
      aria-label="Whose turn"
      data-mine={first !== undefined}
    >
      {first === undefined ? <Hourglass /> : <BellRing />}
      <p className="grow">
        {first !== undefined && (
          <b className="block">
            Your turn: {first}
            {more.length > 0 && `, and ${more.length} more`}
          </b>
        )}
        {others.length > 0 && `Yet to act: ${listed(others)}. `}
        {storytellersTurn &&
          (others.length > 0 || first ? "The Storyteller has something to settle. " : "It is the Storyteller’s turn. ")}
        {deadline !== undefined && <Deadline at={deadline} />}
      </p>
      <ActionButton
        className="quiet"
        title={storyteller ? "Those who have not acted follow their standing orders" : "Brings the deadline close"}
        action={moveOn(table)}
      />
    </div>
  );
}
