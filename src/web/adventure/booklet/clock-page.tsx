import type { Adventure } from "../../../documents/adventures/format.ts";
import { sentences } from "../../../kit/phrase.ts";
import { HOUR, spanText } from "../../../kit/time.ts";
import { Chapter } from "../../../kit/ui/chapter.tsx";
import { useTable, useTap } from "../../../kit/ui/table/context.ts";
import { allMarks, namesIn } from "../marks.ts";
import { usePlay } from "../use-play.ts";
import { Consequences, Thing } from "./pieces.tsx";
import { useMarked } from "./use-booklet.ts";
import { conditionWords } from "./words.ts";

export function ClockPage({ adventure }: { adventure: Adventure }) {
  const { view } = useTable();
  const isMarked = useMarked();
  const began = usePlay() && view.adventure.booklet?.began;
  const passed = began === undefined ? undefined : view.campaign.now.time - began;
  function when(name: string, seconds: number) {
    if (passed === undefined || isMarked(name)) return seconds > 0 ? `After ${spanText(seconds)}.` : "From the start.";
    return seconds > passed ? `Due in ${spanText(seconds - passed)}.` : "Its hour has come.";
  }
  const events = adventure.events.toSorted((a, b) => a.after - b.after);
  const set = namesIn(adventure, "set");
  return (
    <>
      <Chapter title="The clock">
        {passed !== undefined && passed > 0 && <small>Time since the start: {spanText(passed)}.</small>}
        {events.length === 0 && <p className="muted">Nothing in this adventure happens by the clock.</p>}
        {events.map((event) => {
          const facts = sentences(when(event.name, Math.round(event.after * HOUR)), conditionWords(event));
          return (
            <Thing key={event.name} name={event.name} facts={facts} done="Past">
              <details className="fold">
                <summary>What happens</summary>
                <Consequences title="Then" list={event.then} />
              </details>
            </Thing>
          );
        })}
      </Chapter>
      <Chapter title="Marks">
        <small>Marks are what the adventure remembers. Set one for something that the players did their own way.</small>
        <Marks marks={set} />
        <details className="fold">
          <summary>Places, people, obstacles and the rest</summary>
          <Marks marks={allMarks(adventure).slice(set.length)} />
        </details>
      </Chapter>
    </>
  );
}

function Marks({ marks }: { marks: readonly string[] }) {
  const play = usePlay();
  const isMarked = useMarked();
  const tap = useTap();
  return (
    <div className="row tight">
      {marks.map((mark) => (
        <button
          key={mark}
          className="chip"
          aria-pressed={isMarked(mark)}
          disabled={!play || play.ending !== undefined}
          onClick={() => tap({ type: "set-mark", mark, on: !isMarked(mark) })}
        >
          {mark}
        </button>
      ))}
    </div>
  );
}
