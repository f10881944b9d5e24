import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { Prose } from "../../../kit/ui/prose.tsx";
import { Odds } from "./odds.tsx";

const results = [
  ["won", "The party won"],
  ["lost", "The party lost"],
  ["fled", "The party fled"],
] as const;

/** The booklet's next step, or the encounter that it is waiting on. */
export function UnderWay() {
  const { next, encounter } = useTable().view.adventure.booklet ?? {};
  const tap = useTap();
  if (encounter !== undefined) {
    return (
      <div className="row" role="group" aria-label="End the encounter">
        <p className="encounter-name">
          <b>{encounter}</b> <small className="block">When it is over, say how it went.</small>
        </p>
        {results.map(([result, words]) => (
          <button key={result} onClick={() => tap({ type: "end-encounter", result })}>
            {words}
          </button>
        ))}
      </div>
    );
  }
  if (!next) return null;
  return (
    <div className="stack tight" role="group" aria-label="Next step">
      {next.text !== undefined && <Prose text={next.text} />}
      {next.encounter !== undefined && <Odds encounter={next.encounter} />}
      <div className="row">
        <button className="primary step" onClick={() => tap({ type: "take-step" })}>
          {next.label}
        </button>
        <button onClick={() => tap({ type: "take-step", skip: true })}>Skip</button>
        <button title="Every step, until the players are needed" onClick={() => tap({ type: "take-step", all: true })}>
          Play it all
        </button>
      </div>
    </div>
  );
}
