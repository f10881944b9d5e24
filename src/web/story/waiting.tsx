import { BellRing, Hourglass } from "lucide-react";
import { listed } from "../../kit/phrase.ts";
import { useSecondsUntil } from "../../kit/ui/use-seconds-until.ts";
import { useSetting, useTable, useTap } from "../../kit/ui/table/context.ts";
import { Countdown } from "../../kit/ui/countdown.tsx";
import { useComputer } from "../../kit/ui/table/use-computer.ts";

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

/** By post: what waits on this seat, and whom the scene is waiting for. */
export function Waiting() {
  const { view, me, storyteller } = useTable();
  const tap = useTap();
  const byPost = useSetting("pace", "by-post");
  const computer = useComputer();
  const { yours, yetToAct, storyteller: storytellersTurn, deadline } = view.campaign.waiting;
  const others = yetToAct.flatMap((id) => (id === me.id ? [] : (view.seats[id]?.name ?? [])));
  if (deadline === undefined && (!byPost || (yours.length + others.length === 0 && !storytellersTurn))) return null;
  const [first, ...more] = yours;
  return (
    <div className="waiting" role="status" aria-label="Whose turn" data-mine={first !== undefined}>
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
      {computer && me.role === "player" && others.length > 0 && deadline !== undefined && (
        <button className="quiet" title="Brings the deadline close" onClick={() => tap({ type: "hurry" })}>
          Move on
        </button>
      )}
      {storyteller && others.length > 0 && (
        <button
          className="quiet"
          title="Those who have not acted follow their standing orders"
          onClick={() => tap({ type: "end-round" })}
        >
          Move on
        </button>
      )}
    </div>
  );
}
