import { Prose } from "../../kit/ui/prose.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import type { HandoutView } from "../../kit/view.ts";
import { Enlarged } from "../shared/enlarged.tsx";
import styles from "./handout.module.css";

export default function HandoutPage({ handout: { id, title, text, picture } }: { handout: HandoutView }) {
  const { storyteller } = useTable();
  const tap = useTap();
  return (
    <div className="stack">
      {picture !== undefined && <Enlarged path={`/notes/${id}/picture`} id={picture} alt={title} />}
      {text.trim() !== "" && (
        <div className={styles.words}>
          <Prose text={text} />
        </div>
      )}
      <div className="spread">
        <small>You can find it again in Notes.</small>
        {storyteller && <button onClick={() => tap({ type: "show-handout" })}>Close it for everyone</button>}
      </div>
    </div>
  );
}
