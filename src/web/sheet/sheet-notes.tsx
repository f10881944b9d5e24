import { EyeOff, Pen } from "lucide-react";
import { lazy } from "react";
import { Prose } from "../../kit/ui/prose.tsx";
import type { Opened } from "../../kit/ui/screens.ts";
import { ActionButton } from "../../kit/ui/table/action-button.tsx";
import type { Offer } from "../../kit/ui/table/actions.ts";
import { type AtTable, useTable } from "../../kit/ui/table/context.ts";

const EditNotes = lazy(() => import("./edit-notes.tsx"));

function notesOf({ storyteller }: AtTable, { id, name, played, side, details }: Opened) {
  const shared = { heading: "Notes", text: details.notes, secret: false };
  const own = { heading: "For you alone", text: details.secretNotes ?? "", secret: true };
  return (storyteller && side === "party" ? [shared, own] : [shared]).map((notes) => ({
    ...notes,
    edit: played && {
      name: notes.secret ? "Edit your own notes" : "Edit notes",
      title: `${notes.secret ? "Your own notes" : "Notes"} on ${name}`,
      dialog: <EditNotes character={id} notes={notes.text} secret={notes.secret || undefined} />,
    },
  }));
}

export const notesActions = (table: AtTable, character: Opened): Offer =>
  notesOf(table, character).map(({ edit }) => edit);

export function SheetNotes({ character }: { character: Opened }) {
  return notesOf(useTable(), character).map(({ heading, text, secret, edit }) => (
    <div key={heading} className="only-sheet">
      <div className="section-head">
        <h3 className="label">
          {secret && <EyeOff />} {heading}
        </h3>
        <ActionButton className="quiet" labelled action={edit}>
          <Pen /> Edit
        </ActionButton>
      </div>
      {text === "" ? <p className="muted small">None yet.</p> : <Prose text={text} />}
    </div>
  ));
}
