import { BellRing, Hourglass } from "lucide-react";
import { listed } from "../../kernel/phrase.ts";
import { useSetting, useTable, useTap } from "../table/context.ts";

const when = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** By post: what waits on this seat, and whom the scene is waiting for. */
export function Waiting() {
  const { view, me, storyteller } = useTable();
  const tap = useTap();
  const byPost = useSetting("pace", "by-post");
  const { yours, yetToAct, deadline } = view.campaign.waiting;
  const others = yetToAct.flatMap((id) => (id === me.id ? [] : (view.seats[id]?.name ?? [])));
  if (deadline === undefined && (!byPost || yours.length + others.length === 0)) return null;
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
        {deadline !== undefined && `Deadline: ${when.format(new Date(deadline))}.`}
      </p>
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
