import { classes } from "../../kit/ui/classes.ts";
import { Loading } from "../../kit/ui/loading.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import styles from "./last-time.module.css";
import { useLinks } from "./links.ts";
import { useNote } from "./use-notes.ts";

/** Between two evenings, the last one's recap. */
export function LastTime() {
  const { view, storyteller } = useTable();

  const { recap } = view.campaign.table;
  if (recap === undefined) return null;

  return (
    <section className={classes("box stack tight", styles.lastTime)} aria-label="Last time">
      <h2>Last time</h2>
      <Recap id={recap} />
      {storyteller && <BeginEvening />}
    </section>
  );
}

function Recap({ id }: { id: string }) {
  const { value: note, error } = useNote(id);
  const text = note?.text.trim() ?? "";
  const linked = useLinks(text);
  if (note === undefined) return <Loading error={error} />;
  return text === "" ? <p className="muted">No recap was kept.</p> : <Prose text={text} linked={linked} />;
}

export function BeginEvening() {
  const { showStory } = useTable();
  const tap = useTap();
  return <button onClick={() => tap({ type: "begin-evening" }, showStory)}>Begin the evening</button>;
}
