import { EyeOff, Pen, Plus } from "lucide-react";
import { useState } from "react";
import type { NoteView } from "../../campaign/view/types.ts";
import { useDraft, useTable } from "../table/context.ts";
import { DialogForm, Opener } from "../ui/dialog.tsx";
import { LongText, Text, Tick } from "../ui/fields.tsx";
import { Overtaken } from "../ui/overtaken.tsx";
import { Prose } from "../ui/prose.tsx";

export default function NotesScreen() {
  const { view, me, storyteller } = useTable();
  const [words, setWords] = useState("");
  const notes = Object.values(view.notes).toReversed();
  const found = notes.filter(({ title, text }) =>
    `${title}\n${text}`.toLowerCase().includes(words.trim().toLowerCase()),
  );
  return (
    <div className="stack">
      <div className="spread">
        <h2 className="page-title">Notes</h2>
        {me.role !== "spectator" && (
          <Opener className="primary" title="New note" wide dialog={<Editor />}>
            <Plus /> New note
          </Opener>
        )}
      </div>
      {notes.length > 4 && <Text label="Find a note" type="search" value={words} onChange={setWords} />}
      {notes.length === 0 && (
        <p className="empty">
          {storyteller
            ? "Keep your plans and secrets here. Players see a note only if you share it."
            : "Notes that you write, and those that others share, appear here."}
        </p>
      )}
      {found.map((note) => (
        <Note key={note.id} note={note} />
      ))}
    </div>
  );
}

function Note({ note }: { note: NoteView }) {
  const { view, me, send } = useTable();
  const author = note.author === me.id ? "you" : (view.seats[note.author]?.name ?? "someone who has left");
  const remove = (
    <DialogForm submit="Delete it" onSubmit={() => send({ type: "remove-note", note: note.id })}>
      <p>A rewind does not bring a note back.</p>
    </DialogForm>
  );
  return (
    <article className="box stack tight" data-secret={!note.shared}>
      <div className="spread">
        <div>
          <h3>{note.title}</h3>
          <small>
            {!note.shared && <EyeOff />} {note.shared ? "Shared" : "Not shared"}, by {author}
          </small>
        </div>
        {note.editable && (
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
            <Opener className="quiet" title={`Delete “${note.title}”?`} dialog={remove}>
              Delete
            </Opener>
          </span>
        )}
      </div>
      <Prose text={note.text} />
    </article>
  );
}

function Editor({ note }: { note?: NoteView }) {
  const { storyteller, send } = useTable();
  const { title = "", text = "", shared = false, revision } = note ?? {};
  const [draft, setDraft] = useDraft(`note/${note?.id ?? "new"}`, { title, text, shared, revision });
  async function save() {
    await send({ type: "write-note", note: note?.id, ...draft });
    setDraft(undefined);
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <Text
        label="Title"
        required
        maxLength={80}
        data-first
        value={draft.title}
        onChange={(typed) => setDraft({ ...draft, title: typed })}
      />
      <LongText
        label="Text"
        hint="Markdown works."
        rows={10}
        value={draft.text}
        onChange={(typed) => setDraft({ ...draft, text: typed })}
      />
      <Tick
        label="Share with everyone"
        hint={storyteller ? undefined : "The Storyteller can read it either way."}
        value={draft.shared}
        onChange={(ticked) => setDraft({ ...draft, shared: ticked })}
      />
      {draft.revision !== revision && (
        <Overtaken
          theirs={text}
          onKeepMine={() => setDraft({ ...draft, revision })}
          onTakeTheirs={() => setDraft(undefined)}
        />
      )}
    </DialogForm>
  );
}
