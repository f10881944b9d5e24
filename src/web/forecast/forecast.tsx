import { EyeOff } from "lucide-react";
import { useMemo, useState } from "react";
import { type Counts, figuresOf } from "../../forecast/figures.ts";
import { counted } from "../../kit/phrase.ts";
import { Chapter } from "../../kit/ui/chapter.tsx";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Tick } from "../../kit/ui/fields.tsx";
import { Figures } from "../../kit/ui/figures.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useLive } from "../table/use-live.ts";
import { FairFight } from "./fair-fight.tsx";
import styles from "./forecast.module.css";
import { type Ask, isSettled, refine } from "./refine.ts";
import { type Progress, useProgress } from "./use-progress.ts";
import { chanceText, roundsText } from "./words.ts";

/** Changes with anything that could change how the fight goes. Orders are in the game's own view. */
function useSituation(): string {
  const { characters, modules, campaign } = useTable().view;
  const { now, table } = campaign;
  return useMemo(() => JSON.stringify([now, characters, modules, table.settings]), [now, characters, modules, table]);
}

export default function Forecast() {
  const { scene, screens, status } = useTable();
  const { connection } = useLive();
  const [spells, setSpells] = useState(true);
  const situation = [status, spells, useSituation()].join();
  const ask: Ask = (question) => connection.call("/forecast", { scene: scene.id, spells, ...question });
  const progress = useProgress<Counts>(situation, (reached) => refine(ask, {}, isSettled, reached));
  const { value: counts, error } = progress;
  const details = (
    <div className="stack loose">
      <Standing progress={progress} />
      <FairFight ask={ask} situation={situation} />
      {counts && <Fates counts={counts} />}
    </div>
  );
  return (
    <section className="box stack tight small" data-secret aria-label="Forecast">
      <div className="spread">
        <b>If they fight</b>
        <span className="secret-part">
          <EyeOff /> Only you
        </span>
      </div>
      {error === undefined ? <Standing progress={progress} /> : <Problem>{error}</Problem>}
      {!screens.diceless && <Tick label="Casters use spells" value={spells} onChange={setSpells} />}
      {error === undefined ? (
        <Opener title="The forecast" wide dialog={details}>
          More, and a fair fight
        </Opener>
      ) : (
        <button onClick={progress.resume}>Try again</button>
      )}
    </section>
  );
}

function Standing({ progress: { value: counts, running, stop, resume } }: { progress: Progress<Counts> }) {
  const figures = counts && figuresOf(counts);
  const played = counts?.certain
    ? "With no dice, this is certain."
    : `${counted(counts?.fights ?? 0, "fight")} played${running ? "…" : "."}`;
  const lines = figures && [
    ["The party wins", chanceText(figures.win)],
    ["The party loses", chanceText(figures.loss)],
    ...(figures.draw.value > 0 ? [["Nobody wins", chanceText(figures.draw)]] : []),
    ["One of them falls", chanceText(figures.someoneFalls)],
    ...(counts.certain ? [] : [["One of them dies", chanceText(figures.someoneDies)]]),
    ["Rounds", roundsText(figures.rounds)],
  ];
  return (
    <div className="stack tight">
      <span className={styles.split} aria-hidden>
        {(["win", "draw", "loss"] as const).map((ending) => (
          <span key={ending} data-ending={ending} style={{ flexGrow: figures?.[ending].value }} />
        ))}
      </span>
      <dl className={styles.chances} aria-live="polite" aria-busy={running}>
        {lines?.map(([label, text]) => (
          <div key={label} className="spread">
            <dt>{label}</dt> <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div className="spread">
        <small>{played}</small>
        {(running || !figures || !isSettled(figures)) && (
          <button className="quiet" onClick={running ? stop : resume}>
            {running ? "Stop" : "Go on"}
          </button>
        )}
      </div>
    </div>
  );
}

function Fates({ counts }: { counts: Counts }) {
  const { characters, leftOut } = figuresOf(counts);
  // Without dice, whether the fallen die is the Storyteller's word.
  const width = counts.certain ? 2 : 3;
  const rows = characters
    .toSorted((a, b) => Number(b.party) - Number(a.party))
    .map(({ name, falls, dies }) => [name, chanceText(falls), chanceText(dies)].slice(0, width));
  return (
    <>
      <Chapter title="Each of them">
        <Figures label="Who falls" columns={["Who", "Falls", "Dies"].slice(0, width)} rows={rows} />
        {!counts.certain && <small>The true chance is within the margin 19 times in 20.</small>}
      </Chapter>
      <Chapter title="Left out">
        <ul className="bullets">
          {leftOut.map((each) => (
            <li key={each}>{each}</li>
          ))}
        </ul>
      </Chapter>
    </>
  );
}
