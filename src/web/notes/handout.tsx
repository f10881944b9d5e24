import { Presentation } from "lucide-react";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import type { NoteView } from "../../kit/view.ts";
import { Enlarged } from "../shared/enlarged.tsx";
import { usePicture } from "../shared/use-picture.ts";
import styles from "./handout.module.css";

/** A note's picture, which a tap enlarges. */
export function Handout({ note: { id, title, picture = "" } }: { note: NoteView }) {
  const path = `/notes/${id}/picture`;
  const { value, error } = usePicture(path, picture);
  if (value === undefined) return <Loading error={error} />;
  return (
    <Opener className={styles.handout} title={title} dialog={<Enlarged path={path} id={picture} alt={title} />}>
      <img src={value} alt={title} />
    </Opener>
  );
}

/** For the Storyteller. */
export function ShowHandout({ note }: { note: NoteView }) {
  const showing = useTable().view.campaign.handout?.id === note.id;
  const tap = useTap();
  return (
    <div className="row tight">
      <button onClick={() => tap({ type: "show-handout", note: note.id })}>
        <Presentation /> {note.shared ? "Show to everyone" : "Share and show to everyone"}
      </button>
      {showing && (
        <button className="quiet" onClick={() => tap({ type: "show-handout" })}>
          Put it away
        </button>
      )}
    </div>
  );
}
