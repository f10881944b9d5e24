import { useTable, useTap } from "../../kit/ui/table/context.ts";
import { Prose } from "../../kit/ui/prose.tsx";
import { useLinks } from "./links.ts";
import { classes } from "../../kit/ui/classes.ts";
import styles from "./last-time.module.css";

/** Between two evenings, the last one's recap. */
export function LastTime() {
  const { view, storyteller } = useTable();
  const { linked } = useLinks();
  const { recap } = view.campaign.table;
  if (recap === undefined) return null;
  const text = view.notes[recap]?.text.trim() ?? "";
  return (
    <section className={classes("box stack tight", styles.lastTime)} aria-label="Last time">
      <h2>Last time</h2>
      {text === "" ? <p className="muted">No recap was kept.</p> : <Prose text={text} linked={linked} />}
      {storyteller && <BeginEvening />}
    </section>
  );
}

export function BeginEvening() {
  const { showStory } = useTable();
  const tap = useTap();
  return <button onClick={() => tap({ type: "begin-evening" }, showStory)}>Begin the evening</button>;
}
