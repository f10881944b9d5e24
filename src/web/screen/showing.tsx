import { lazy, Suspense } from "react";
import { timeText } from "../../kit/calendar.ts";
import { Bar } from "../../kit/ui/bar.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { Guard } from "../../kit/ui/guard.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { Face } from "../../kit/ui/table/face.tsx";
import type { CharacterView, HandoutView } from "../../kit/view.ts";
import { usePicture } from "../shared/use-picture.ts";
import { RoundSummary } from "../story/round.tsx";
import { useLive } from "../table/use-live.ts";
import { Fitted } from "./fitted.tsx";
import { latestIn } from "./latest.ts";
import styles from "./showing.module.css";

const StillMap = lazy(() => import("../map/still-map.tsx"));

/** A handout or else the map, with the last of the story beside it. With neither, the story is the centre. */
export function Showing() {
  const table = useTable();
  const { view, scene, screens, characters } = table;
  const { entries, status } = useLive();
  const { table: campaign, now, handout } = view.campaign;
  const { board } = view.map;
  const { round, narration } = scene.id === "" ? {} : latestIn(entries, scene.id);
  const fighting = screens.round?.(table);
  const words = narration?.text ?? (round ? undefined : scene.text);
  const facts = [campaign.name, timeText(now.time, campaign.months), fighting !== undefined && `Round ${fighting}`];
  return (
    <main className={styles.showing} data-staged={handout !== undefined || board !== undefined}>
      <header>
        <h1>{(scene.id !== "" && view.adventure.play?.place) || scene.name}</h1>
        <p role="status">{status === "lost" && "Not connected. Trying again…"}</p>
        <p className="muted">{facts.filter(Boolean).join(" · ")}</p>
      </header>
      {handout ? (
        <Handout key={handout.id} handout={handout} />
      ) : (
        board && (
          <div className={styles.stage}>
            <Guard key={scene.id}>
              <Suspense>
                <StillMap board={board} />
              </Suspense>
            </Guard>
          </div>
        )
      )}
      <Fitted className={styles.told}>
        {round && <RoundSummary key={round.key} round={round} display />}
        {words && (
          <div>
            {narration?.voice === "character" && <b>{narration.speaker}</b>}
            <Prose text={words} rolls={narration?.rolls} />
          </div>
        )}
      </Fitted>
      <ul className={styles.heroes} aria-label="The party">
        {characters.map((each) => each.side === "party" && <Hero key={each.id} hero={each} />)}
      </ul>
    </main>
  );
}

function Handout({ handout: { id, title, text, picture } }: { handout: HandoutView }) {
  return (
    <section className={classes(styles.stage, styles.handout)} aria-label="Handout">
      {picture !== undefined && <Picture note={id} picture={picture} title={title} />}
      <Fitted>
        <h2>{title}</h2>
        <Prose text={text} />
      </Fitted>
    </section>
  );
}

function Picture({ note, picture, title }: Record<"note" | "picture" | "title", string>) {
  const { value, error } = usePicture(`/notes/${note}/picture`, picture);
  return value === undefined ? <Loading error={error} /> : <img src={value} alt={title} />;
}

function Hero({ hero: { id, name, status, down, details } }: { hero: CharacterView }) {
  const health = details?.meters[0];
  return (
    <li data-down={down}>
      <Face of={id} name={name} />
      <span className="grow">
        <b className="clip">{name}</b>
        {health && !down ? <Bar meter={health} /> : <small className="clip">{status}</small>}
      </span>
    </li>
  );
}
