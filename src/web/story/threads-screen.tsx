import { ArrowLeft, Download } from "lucide-react";
import { Link, Route, Switch } from "wouter";
import type { JournalPage } from "../../campaign/protocol.ts";
import { fetchFile } from "../../kit/ui/api.ts";
import { classes } from "../../kit/ui/classes.ts";
import { Tick } from "../../kit/ui/fields.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { save } from "../../kit/ui/save.ts";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import type { SceneView } from "../../kit/view.ts";
import { useLive } from "../table/use-live.ts";
import { Composer } from "./composer.tsx";
import { Entries } from "./entries.tsx";
import { EntryItem } from "./entry.tsx";
import styles from "./threads-screen.module.css";
import { usePages } from "./use-pages.tsx";

const standing = ({ open, keptOpen }: SceneView, current: boolean) =>
  open || current ? "In play" : keptOpen ? "Open for comments" : "Closed";

/** The story scene by scene: each is a post, with the comments under it. */
export default function ThreadsScreen() {
  const { view } = useTable();
  const scenes = Object.values(view.scenes).filter(({ prepared }) => !prepared);
  return (
    <Switch>
      <Route path="/:id">
        {({ id }) => {
          const scene = scenes.find((each) => each.id === id);
          return scene ? <Thread key={id} scene={scene} /> : <p className="empty">There is no such scene.</p>;
        }}
      </Route>
      <Route>
        <div className="stack">
          <h2 className="page-title">The story, scene by scene</h2>
          <ul className="list" aria-label="Scenes">
            {scenes.toReversed().map((scene) => (
              <li key={scene.id}>
                <Link href={`/${scene.id}`} className="list-row">
                  <b className="grow">{scene.name}</b> <small>{standing(scene, scene.id === scenes.at(-1)?.id)}</small>
                </Link>
              </li>
            ))}
          </ul>
          <StoryFile />
        </div>
      </Route>
    </Switch>
  );
}

function StoryFile() {
  const { view } = useTable();
  const { connection } = useLive();
  const { campaign, token } = connection.seat;
  const button = (label: string, format: string, extension: string) => (
    <button
      onClick={() =>
        void fetchFile(`/campaigns/${campaign}/story?format=${format}`, token).then(
          (file) => save(view.campaign.table.name, extension, file),
          complain,
        )
      }
    >
      <Download /> {label}
    </button>
  );
  return (
    <section className="box stack">
      <h3>Save the story so far</h3>
      <p className="muted">One file, with all that this seat can read, whispers included.</p>
      <div className="row">
        {button("As a web page", "html", "html")}
        {button("As Markdown", "markdown", "md")}
      </div>
    </section>
  );
}

function Thread({ scene }: { scene: SceneView }) {
  const { view, me, storyteller } = useTable();
  const { connection, changes } = useLive();
  const tap = useTap();
  const { page, error, older, newer } = usePages({ scene: scene.id });
  const { value: first } = useLoaded(["opening", scene.id, changes], () =>
    connection.call<JournalPage>(`/journal?scene=${scene.id}&kind=narration&after=start&limit=1`),
  );
  const [opening] = first?.entries ?? [];
  const current = scene.id === view.campaign.now.scene;
  const elsewhere = scene.apart === "elsewhere";
  const comments = page?.entries.filter(
    (entry) => entry.id !== opening?.id && !(entry.kind === "card" && entry.style === "heading" && entry.notable),
  );
  return (
    <div className="stack">
      <Link href="/">
        <ArrowLeft /> All scenes
      </Link>
      <h2 className="page-title">{scene.name}</h2>
      {opening && <EntryItem entry={opening} />}
      <section className={classes("stack", styles.comments)} aria-label="Comments">
        {older}
        {comments ? <Entries entries={comments} before={page?.before} /> : <Loading error={error} />}
        {comments?.length === 0 && !elsewhere && <p className="muted">No comments yet.</p>}
        {newer}
      </section>
      {storyteller && !scene.open && (
        <Tick
          label="Keep this scene open for comments"
          value={scene.keptOpen}
          onChange={(keptOpen) => tap({ type: "describe-scene", scene: scene.id, keptOpen })}
        />
      )}
      {me.role !== "spectator" &&
        (elsewhere ? (
          <p className="muted">The party is split, and none of your characters is here.</p>
        ) : storyteller || current || scene.open || scene.keptOpen ? (
          <Composer thread={scene.id} />
        ) : (
          <p className="muted">This scene is closed.</p>
        ))}
    </div>
  );
}
