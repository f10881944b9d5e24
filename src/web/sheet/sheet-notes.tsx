import { EyeOff, Pen } from "lucide-react";
import { lazy } from "react";
import type { Opened } from "../../kit/ui/screens.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Prose } from "../../kit/ui/prose.tsx";

const EditNotes = lazy(() => import("./edit-notes.tsx"));

export function SheetNotes({ character }: { character: Opened }) {
  const { storyteller } = useTable();
  const { notes, secretNotes = "" } = character.details;
  return (
    <>
      <Notes character={character} heading="Notes" notes={notes} />
      {storyteller && character.side === "party" && (
        <Notes character={character} heading="For you alone" notes={secretNotes} secret />
      )}
    </>
  );
}

interface Props {
  readonly character: Opened;
  readonly heading: string;
  readonly notes: string;
  readonly secret?: boolean;
}

function Notes({ character: { id, name, played }, heading, notes, secret }: Props) {
  return (
    <div className="only-sheet">
      <div className="section-head">
        <h3 className="label">
          {secret && <EyeOff />} {heading}
        </h3>
        {played && (
          <Opener
            className="quiet"
            title={`${secret ? "Your own notes" : "Notes"} on ${name}`}
            aria-label={secret ? "Edit your own notes" : "Edit notes"}
            dialog={<EditNotes character={id} notes={notes} secret={secret} />}
          >
            <Pen /> Edit
          </Opener>
        )}
      </div>
      {notes === "" ? <p className="muted small">None yet.</p> : <Prose text={notes} />}
    </div>
  );
}
