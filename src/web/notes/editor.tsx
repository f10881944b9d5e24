import { useState } from "react";
import { type PageKind, pageKinds } from "../../kit/page-kinds.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { Choice, LongText, Text, Tick } from "../../kit/ui/fields.tsx";
import { Overtaken } from "../../kit/ui/overtaken.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";
import type { NoteView } from "../../kit/view.ts";
import { Upload } from "../map/upload.tsx";
import { kindNames } from "./kinds.ts";

const kinds = pageKinds.map((kind) => ({ value: kind, label: kindNames[kind].one }));

/** Rewrites `note`, or else starts a new one of a `kind`. */
export function Editor({ note, kind = note?.kind ?? "note" }: { note?: NoteView; kind?: PageKind }) {
  const { storyteller, send } = useTable();
  const { title = "", text = "", shared = false, done = false, revision } = note ?? {};
  const [draft, setDraft] = useDraft(`note/${note?.id ?? "new"}`, { kind, title, text, shared, revision });
  const set = (fields: Partial<typeof draft>) => setDraft({ ...draft, ...fields });
  // Undefined leaves the note’s picture as it is, and null takes it away.
  const [picture, setPicture] = useState<string | null>();
  const pictured = typeof (picture === undefined ? note?.picture : picture) === "string";
  async function save() {
    await send({ type: "write-note", note: note?.id, ...draft, picture, done: done && draft.kind === "quest" });
    setDraft(undefined);
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <div className="grid">
        <Text
          label="Title"
          required
          maxLength={80}
          data-first
          value={draft.title}
          onChange={(typed) => set({ title: typed })}
        />
        <Choice label="Kind" options={kinds} value={draft.kind} onChange={(chosen) => set({ kind: chosen })} />
      </div>
      <LongText
        label="Text"
        hint="Markdown works, and [[The old mill]] links to the note of that title."
        rows={10}
        value={draft.text}
        onChange={(typed) => set({ text: typed })}
      />
      {storyteller && (
        <div className="row">
          <Upload<{ picture: string }>
            path="/pictures"
            accept="image/*"
            label={pictured ? "Change the picture" : "Attach a picture"}
            onDone={(answer) => setPicture(answer.picture)}
          />
          {pictured && (
            <button type="button" onClick={() => setPicture(null)}>
              Remove the picture
            </button>
          )}
        </div>
      )}
      {note?.picture !== undefined && picture !== undefined && (
        <p className="muted small">Saving deletes the old picture for good.</p>
      )}
      <Tick
        label="Share with everyone"
        hint={storyteller ? undefined : "The Storyteller can read it either way."}
        value={draft.shared}
        onChange={(ticked) => set({ shared: ticked })}
      />
      {draft.revision !== revision && (
        <Overtaken theirs={text} onKeepMine={() => set({ revision })} onTakeTheirs={() => setDraft(undefined)} />
      )}
    </DialogForm>
  );
}
