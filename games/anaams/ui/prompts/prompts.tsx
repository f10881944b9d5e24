import { lazy, Suspense } from "react";
import { Prompt } from "../../../../src/kit/ui/prompt.tsx";
import type { MatterView } from "../../view.ts";
import { useAnaams } from "../table.ts";
import { Circle } from "./circle.tsx";
import { Duel } from "./duel.tsx";
import { Mishap } from "./mishap.tsx";

const Judge = lazy(() => import("../storyteller/judge.tsx"));

export function Prompts() {
  const { matters, circle, duel } = useAnaams();
  return (
    <div className="stack">
      <div className="stack" aria-live="polite">
        {matters.map((matter) => (
          <Matter key={matter.id} matter={matter} />
        ))}
      </div>
      {circle && <Circle circle={circle} />}
      {duel && <Duel duel={duel} />}
    </div>
  );
}

function Matter({ matter }: { matter: MatterView }) {
  const { title, mishap, whole } = matter;
  if (mishap) return <Mishap matter={matter} mishap={mishap} />;
  return (
    <Prompt data-mine={whole !== undefined} aria-label={title}>
      <h2>{title}</h2>
      {whole ? (
        <Suspense>
          <Judge matter={whole} grant={matter.grant} />
        </Suspense>
      ) : (
        <p className="muted">Waiting for the Storyteller.</p>
      )}
    </Prompt>
  );
}
