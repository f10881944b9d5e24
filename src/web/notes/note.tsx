import { EyeOff, Pen, Trash2 } from "lucide-react";
import { Link } from "wouter";
import { classes } from "../../kit/ui/classes.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { Prose } from "../../kit/ui/prose.tsx";
import { useTable, useTap } from "../../kit/ui/table/context.ts";
import type { NoteView } from "../../kit/view.ts";
import { Editor } from "./editor.tsx";
import { Handout, ShowHandout } from "./handout.tsx";
import { kindNames } from "./kinds.ts";
import { useLinks, useNoteAddress } from "./links.ts";
import styles from "./note.module.css";

export function Note({ note }: { note: NoteView }) {
  const { view, me, storyteller } = useTable();
  const addressOf = useNoteAddress();
  const linked = useLinks(note.text);
  const author = note.author === me.id ? "you" : (view.seats[note.author]?.name ?? "someone who has left");
  const sources = note.linkedFrom;
  return (
    <article className={classes("box stack tight", styles.note)} aria-label={note.title} data-secret={!note.shared}>
      <div className="spread">
        <div>
          <h3>{note.title}</h3>
          <small>
            {kindNames[note.kind].one} · {!note.shared && <EyeOff />} {note.shared ? "Shared" : "Not shared"}, by{" "}
            {author}
          </small>
        </div>
        {note.editable && <Tools note={note} />}
      </div>
      {note.picture !== undefined && <Handout note={note} />}
      <Prose text={note.text} linked={linked} />
      {note.kind === "quest" && <Done note={note} />}
      {storyteller && (note.picture !== undefined || note.shared) && <ShowHandout note={note} />}
      {sources.length > 0 && (
        <footer className="row small">
          <span className="muted">Linked from</span>
          {sources.map((source) => (
            <Link key={source.id} href={addressOf(source)}>
              {source.title}
            </Link>
          ))}
        </footer>
      )}
    </article>
  );
}

function Done({ note: { id, author, editable, picture, formerTitles, linkedFrom, ...page } }: { note: NoteView }) {
  const tap = useTap();
  const { done } = page;
  if (!editable) {
    return (
      <span className="badge" data-tone={done ? "good" : undefined}>
        {done ? "Done" : "Under way"}
      </span>
    );
  }
  return (
    <button
      className="chip"
      aria-pressed={done}
      onClick={() => tap({ type: "write-note", note: id, ...page, done: !done })}
    >
      {done ? "Done" : "Mark as done"}
    </button>
  );
}

function Tools({ note }: { note: NoteView }) {
  const { send } = useTable();
  const remove = (
    <DialogForm submit="Delete it" onSubmit={() => send({ type: "remove-note", note: note.id })}>
      <p>{note.picture !== undefined && "Its picture is deleted too. "}A rewind does not bring a note back.</p>
    </DialogForm>
  );
  return (
    <span className="row nowrap tight">
      <Opener
        className="quiet"
        title="Edit note"
        aria-label={`Edit ${note.title}`}
        wide
        dialog={<Editor note={note} />}
      >
        <Pen /> Edit
      </Opener>
      <Opener className="icon" title={`Delete “${note.title}”?`} aria-label="Delete" dialog={remove}>
        <Trash2 />
      </Opener>
    </span>
  );
}
