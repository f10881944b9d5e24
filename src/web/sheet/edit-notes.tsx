import { DialogForm } from "../../kit/ui/dialog.tsx";
import { LongText } from "../../kit/ui/fields.tsx";
import { Overtaken } from "../../kit/ui/overtaken.tsx";
import { useDraft, useTable } from "../../kit/ui/table/context.ts";

interface Props {
  readonly character: string;
  readonly notes: string;
  /** They are the Storyteller's own, on one of the party. */
  readonly secret?: boolean;
}

export default function EditNotes({ character, notes, secret }: Props) {
  const { send } = useTable();
  const [draft, setDraft] = useDraft(`${secret ? "secret-" : ""}notes/${character}`, { text: notes, were: notes });
  async function save() {
    await send({
      type: secret ? "set-secret-notes" : "describe-character",
      character,
      notes: draft.text,
      notesWere: draft.were,
    });
    setDraft(undefined);
  }
  return (
    <DialogForm submit="Save" onSubmit={save}>
      <LongText
        label="Notes"
        hint={secret ? "No player reads these." : "Whoever can read the sheet reads these. Keep secrets in Notes."}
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
