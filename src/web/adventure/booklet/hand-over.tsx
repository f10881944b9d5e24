import { useLocation } from "wouter";
import type { Booklet } from "../../../campaign/protocol.ts";
import { DialogForm } from "../../../kit/ui/dialog.tsx";
import { Loading } from "../../../kit/ui/loading.tsx";
import { useTable } from "../../../kit/ui/table/context.ts";
import { useLoaded } from "../../../kit/ui/use-loaded.ts";
import { type Shelved, useAddress } from "../use-shelf.ts";

/** A warning, if beginning an adventure would end one that is going on. */
export function useLeaving(): string | undefined {
  const { play } = useTable().view.adventure;
  return play && !play.ending
    ? `${play.name} is being played, and how far the party has come in it will be forgotten.`
    : undefined;
}

/** Says what the computer would make of a keyed place, before it is given it. */
export function HandOver({ booklet: { id } }: { booklet: Shelved }) {
  const { call, send } = useTable();
  const [, navigate] = useLocation();
  const address = useAddress();
  const leaving = useLeaving();
  const { value, error } = useLoaded(["hand-over", id], () => call<Booklet>(`/adventure?booklet=${id}`));
  if (!value) return <Loading error={error} />;
  if (value.whyNotRun !== undefined)
    return (
      <p className="callout" data-warn>
        {value.whyNotRun}
      </p>
    );
  async function begin() {
    await send({ type: "begin-adventure", booklet: id });
    await send({ type: "seat-computer", seated: true });
    navigate(address("/"));
  }
  return (
    <DialogForm submit="Hand it over" onSubmit={begin}>
      <p>It reads out only what is marked to be read aloud, and never your notes. You can take over at any time.</p>
      <ul className="bullets" aria-label="What it cannot judge">
        {value.cannotJudge.map((words) => (
          <li key={words}>{words}</li>
        ))}
      </ul>
      {leaving !== undefined && (
        <p className="callout" data-warn>
          {leaving}
        </p>
      )}
    </DialogForm>
  );
}
