import { useDraft, useTable } from "../table/context.ts";
import { DialogForm } from "../ui/dialog.tsx";
import { LongText } from "../ui/fields.tsx";
import { Overtaken } from "../ui/overtaken.tsx";

export default function EditNotes({ character, notes }: { character: string; notes: string }) {
  const { send } = useTable();
  const [draft, setDraft] = useDraft(`notes/${character}`, { text: notes, were: notes });
  async function save() {
    await send({ type: "describe-character", character, notes: draft.text, notesWere: draft.were });
    setDraft(undefined);
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <LongText
        label="Notes"
        hint="Whoever can read the sheet reads these. Keep secrets in Notes."
        rows={10}
        autoFocus
        data-first
        value={draft.text}
        onChange={(text) => setDraft({ ...draft, text })}
      />
      {draft.were !== notes && draft.text !== notes && (
        <Overtaken
          theirs={notes}
          onKeepMine={() => setDraft({ ...draft, were: notes })}
          onTakeTheirs={() => setDraft(undefined)}
        />
      )}
    </DialogForm>
  );
}
