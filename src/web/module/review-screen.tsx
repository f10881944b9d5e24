import { ArrowDown, ArrowLeft, Check, FileText, Undo2 } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { Link, Redirect, useLocation } from "wouter";
import type { Correction, ModuleReading } from "../../documents/modules/reading.ts";
import type { Keyed } from "../../kit/keyed.ts";
import { counted } from "../../kit/phrase.ts";
import { firstAfter } from "../../kit/styled-text.ts";
import { classes } from "../../kit/ui/classes.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Loading, Problem } from "../../kit/ui/loading.tsx";
import { Switcher } from "../../kit/ui/switcher.tsx";
import { useDraft } from "../../kit/ui/table/context.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { useDesk } from "../table/use-desk.ts";
import { useLive } from "../table/use-live.ts";
import { type Draft, draftOf, keepDraft, outlivesReload } from "./drafts.ts";
import { Working } from "./drop-zone.tsx";
import { Findings, type Tab } from "./findings.tsx";
import { failureOf } from "./marks.ts";
import { PicturePicks } from "./picture-picks.tsx";
import { offersOf, type Use } from "./pictures.ts";
import styles from "./review-screen.module.css";
import { ReviewContext } from "./review.ts";
import { Source } from "./source.tsx";
import { nameOf } from "./title.ts";
import { usePlaying } from "./use-playing.ts";
import { useDrawing, useReading } from "./use-workers.ts";

interface Checked {
  readonly title?: string;
  readonly corrections: readonly Correction[];
  readonly uses: Keyed<Use>;
}

const UNCHECKED: Checked = { corrections: [], uses: {} };

const sides = [
  { value: "findings", label: "What was found" },
  { value: "source", label: "The text" },
] as const;

function Summary({
  reading: { places, creatures, tables, entries },
  doubts,
}: {
  reading: ModuleReading;
  doubts: number;
}) {
  const isEmpty = places.length + creatures.length + tables.length + entries.length === 0;
  return (
    <div className={styles.summary}>
      <h2 aria-live="polite">
        {isEmpty
          ? "No places, creatures or tables were found"
          : `${counted(places.length, "place")}, ${counted(creatures.length, "creature")}, ${counted(tables.length, "table")}`}
        {doubts > 0 && (
          <>
            : <em>{doubts} to check</em>
          </>
        )}
      </h2>
      <p className={isEmpty ? "muted" : "muted on-desk"}>
        {isEmpty
          ? "Select a room’s title in the text to make it a place. Or use it as it is, and its text becomes the Booklet’s pages."
          : "You can play it as it stands. Anything left unchecked keeps the best guess, and is marked in the Booklet."}
      </p>
    </div>
  );
}

function Review({ first }: { first: Draft }) {
  const [, navigate] = useLocation();
  const { campaign } = useLive().connection.seat;
  const desk = useDesk();
  const [draft, setDraft] = useState(first);
  const { document, pages, warnings } = draft.opened;
  const [checked, setChecked] = useDraft(`module/${draft.id}`, UNCHECKED);
  const { corrections, uses, title = nameOf(draft) } = checked;
  const { reading, fresh, error } = useReading(draft, corrections);
  const draw = useDrawing(draft);
  const { play, stage, problem } = usePlaying(draft, draw);
  const [at, turnTo] = useState(0);
  const [tab, setTab] = useState<Tab>("Places");
  const [side, setSide] = useState<(typeof sides)[number]["value"]>("findings");

  const offers = offersOf(draft, uses);
  const ticked = [...offers.pictures, ...offers.pages].filter(({ as }) => as !== "nothing");
  const doubts = [...(reading?.places ?? []), ...(reading?.tables ?? [])]
    .flatMap((each) => each.doubts)
    .sort((a, b) => a.start - b.start);
  const place = reading?.places[firstAfter(reading.places, at)];
  const last = corrections.at(-1);
  const failure = reading && fresh && last && failureOf(last, reading);

  async function leave(to: string) {
    await keepDraft(campaign, undefined);
    navigate(to, { replace: true });
    setChecked(undefined);
  }
  async function start() {
    if (reading && fresh && !stage && (await play(reading, title.trim() || nameOf(draft), ticked)))
      await leave("/booklet");
  }
  function toNextDoubt() {
    const { start = 0 } = doubts.find((doubt) => doubt.start > at) ?? doubts[0] ?? {};
    flushSync(() => {
      turnTo(start);
      setTab(reading?.places.some((each) => each.doubts.some((doubt) => doubt.start === start)) ? "Places" : "Tables");
      setSide("findings");
    });
    window.document.querySelector<HTMLElement>(`[data-doubt="${start}"] button`)?.focus();
  }
  function addExtra(file: File) {
    const more = { ...draft, extras: [...draft.extras, file] };
    setDraft(more);
    void keepDraft(campaign, more);
  }

  const discard = (
    <DialogForm submit="Discard it" onSubmit={() => leave("/booklet")}>
      <p>This browser forgets the module and your corrections. Your own file stays as it is.</p>
    </DialogForm>
  );
  const notices = [
    ...warnings,
    ...(outlivesReload(campaign) ? [] : ["This browser has no room to keep the module, so a reload loses it."]),
    ...(failure ? [failure] : []),
  ];
  return (
    <main className={styles.review}>
      <header className={styles.top}>
        <Link href="/booklet" className="button icon" aria-label="Back to the Booklet">
          <ArrowLeft />
        </Link>
        <h1 className="spoken">Look over {title}</h1>
        <input
          aria-label="The module’s name"
          maxLength={80}
          value={title}
          onChange={({ target }) => setChecked({ ...checked, title: target.value })}
        />
        <p className="muted grow clip on-desk">
          <FileText /> {draft.file.name} {pages !== undefined && `· ${counted(pages, "page")}`}
        </p>
        <Opener className="quiet" title="Discard this module?" dialog={discard}>
          Discard
        </Opener>
        <ol className={classes("on-desk", styles.steps)} aria-label="Steps">
          <li>
            <Check /> Read
          </li>
          <li aria-current="step">Review</li>
          <li>Pin to the map</li>
        </ol>
      </header>
      {reading ? (
        <ReviewContext
          value={{
            document,
            reading,
            at,
            turnTo,
            current: place && place.start <= at ? place : undefined,
            correct: (correction) => setChecked({ ...checked, corrections: [...corrections, correction] }),
          }}
        >
          <Summary reading={reading} doubts={doubts.length} />
          <div className={styles.buttons}>
            {stage ? (
              <Working {...stage} />
            ) : (
              <>
                {last && (
                  <button
                    className="icon"
                    aria-label="Undo the last correction"
                    title="Undo the last correction"
                    onClick={() => setChecked({ ...checked, corrections: corrections.slice(0, -1) })}
                  >
                    <Undo2 />
                  </button>
                )}
                {doubts.length > 0 && (
                  <button onClick={toNextDoubt}>
                    <ArrowDown className="on-desk" /> Next to check
                  </button>
                )}
                <button className="primary" aria-busy={!fresh} aria-disabled={!fresh} onClick={() => void start()}>
                  Use this module
                </button>
              </>
            )}
          </div>
          <div className={classes("stack tight", styles.notices)}>
            <Problem>{problem ?? error}</Problem>
            {notices.map((notice) => (
              <p key={notice} className="callout" data-warn role="status">
                {notice}
              </p>
            ))}
            {!desk && <Switcher label="Show" options={sides} value={side} onChange={setSide} />}
          </div>
          <div className={styles.sides} inert={stage !== undefined}>
            {(desk || side === "source") && <Source />}
            {(desk || side === "findings") && (
              <Findings
                {...{ tab, onTab: setTab, doubts: doubts.length, ticked: ticked.length }}
                pictures={
                  <PicturePicks
                    {...offers}
                    draft={draft.id}
                    draw={draw}
                    onAdd={addExtra}
                    onUse={(id, use) => setChecked({ ...checked, uses: { ...uses, [id]: use } })}
                  />
                }
              />
            )}
          </div>
        </ReviewContext>
      ) : (
        <div className={styles.summary}>
          {error === undefined ? <Working doing="Finding its places, foes and tables…" /> : <Problem>{error}</Problem>}
        </div>
      )}
    </main>
  );
}

/** A module that has been read, beside its source, until it is used or discarded. */
export default function ReviewScreen() {
  const { campaign } = useLive().connection.seat;
  const { value, error } = useLoaded(["module", campaign], async () => ({ draft: await draftOf(campaign) }));
  if (!value) return <Loading error={error} />;
  return value.draft ? <Review key={value.draft.id} first={value.draft} /> : <Redirect to="/booklet" replace />;
}
