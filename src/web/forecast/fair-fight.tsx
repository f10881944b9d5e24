import { useState } from "react";
import { kindOf, MOST_OF_A_KIND } from "../../forecast/figures.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Choice, optionsFrom } from "../../kit/ui/fields.tsx";
import { Figures } from "../../kit/ui/figures.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { type Ask, type Search, searchFair } from "./refine.ts";
import { useProgress } from "./use-progress.ts";
import { chanceText } from "./words.ts";

interface Props {
  readonly ask: Ask;
  readonly situation: string;
}

export function FairFight({ ask, situation }: Props) {
  const foes = useTable().characters.filter(({ side, down }) => side === "foe" && !down);
  const [chosen, choose] = useState<string>();
  const [searching, setSearching] = useState(false);
  const foe = foes.find(({ id }) => id === chosen) ?? foes[0];
  if (!foe) return null;
  return (
    <Chapter title="A fair fight">
      <div className="stack">
        <Choice
          label="Foe"
          hint="Copies of this one, wounds and all, take the place of its kind. Other foes stay."
          options={optionsFrom(foes)}
          value={foe.id}
          onChange={choose}
        />
        {searching ? (
          <Searching ask={ask} situation={situation} foe={foe.id} kind={kindOf(foe.name)} />
        ) : (
          <button onClick={() => setSearching(true)}>How many make a fair fight?</button>
        )}
      </div>
    </Chapter>
  );
}

function verdictOf(fair: number, kind: string): string {
  if (fair === 0) return `Even one ${kind} is too many: the party wins less than half the time.`;
  return `The party beats ${fair === MOST_OF_A_KIND ? "even" : "up to"} ${fair} × ${kind} at least half the time.`;
}

function Searching({ ask, situation, foe, kind }: Props & { foe: string; kind: string }) {
  const { value, error, running, stop, resume } = useProgress<Search>(foe + situation, () => searchFair(ask, { foe }));
  const rows = [...(value?.tried ?? [])].sort(([a], [b]) => a - b).map(([count, win]) => [count, chanceText(win)]);
  return (
    <>
      <div className="spread">
        <p className="result" role="status">
          {value?.fair === undefined
            ? running
              ? "Trying different numbers…"
              : "Stopped."
            : verdictOf(value.fair, kind)}
        </p>
        {value?.fair === undefined && (
          <button onClick={running ? stop : resume}>{running ? "Stop" : "Start again"}</button>
        )}
      </div>
      <Problem>{error}</Problem>
      {rows.length > 0 && <Figures label="Counts tried" columns={["How many", "The party wins"]} rows={rows} />}
    </>
  );
}
