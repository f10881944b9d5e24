import type { Entry } from "../../../../src/kit/entries.ts";
import { Form } from "../../../../src/kit/ui/form.tsx";
import { Loading } from "../../../../src/kit/ui/loading.tsx";
import { Prose } from "../../../../src/kit/ui/prose.tsx";
import { useTable } from "../../../../src/kit/ui/table/context.ts";
import { useLoaded } from "../../../../src/kit/ui/use-loaded.ts";
import type { WaitingView } from "../../view.ts";
import { JudgeBlow, JudgeTask } from "../storyteller/judge.tsx";

/** What waits, in order of arrival. The Storyteller settles it, and a player can take theirs back. */
export default function Queue({ queue }: { queue: readonly WaitingView[] }) {
  return (
    <ul className="stack" aria-label="In order of arrival">
      {queue.map((waiting) => (
        <li key={waiting.id} className="box stack tight">
          <h3>{waiting.title}</h3>
          {waiting.post !== undefined && <Words post={waiting.post} />}
          {waiting.working !== undefined && <p>{waiting.working}</p>}
          {waiting.behind && <p className="muted">It waits behind an earlier action on the same obstacle.</p>}
          <Answer waiting={waiting} />
        </li>
      ))}
    </ul>
  );
}

function Answer({ waiting }: { waiting: WaitingView }) {
  const { storyteller, send } = useTable();
  if (waiting.kind === "blow")
    return storyteller ? (
      <JudgeBlow blow={waiting} />
    ) : (
      <p className="muted">The Storyteller will say how hard it lands.</p>
    );
  if (storyteller) return !waiting.behind && <JudgeTask task={waiting} />;
  return <Form submit="Withdraw it" onSubmit={() => send({ type: "points.withdraw", waiting: waiting.id })} />;
}

function Words({ post }: { post: string }) {
  const { call } = useTable();
  const { value: entry, error } = useLoaded(["post", post], () => call<Entry>(`/journal/${post}`));
  if (entry?.kind !== "post") return <Loading error={error} />;
  return entry.deleted ? (
    <p className="muted">Its post was deleted.</p>
  ) : (
    <Prose text={entry.text} rolls={entry.rolls} />
  );
}
