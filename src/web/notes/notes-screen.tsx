import { ArrowLeft, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { pageKinds } from "../../kit/page-kinds.ts";
import { ListFoot } from "../../kit/ui/as-scrolled.tsx";
import { classes } from "../../kit/ui/classes.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { ALL, Filter } from "../../kit/ui/filter.tsx";
import { Loading } from "../../kit/ui/loading.tsx";
import { useTable } from "../../kit/ui/table/context.ts";
import { useSettled } from "../../kit/ui/use-settled.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { Editor } from "./editor.tsx";
import { EndEvening } from "./end-evening.tsx";
import { kindNames } from "./kinds.ts";
import { BeginEvening } from "./last-time.tsx";
import { Note } from "./note.tsx";
import styles from "./notes-screen.module.css";
import { NOTES_A_PAGE, useNote, useNotes } from "./use-notes.ts";

const kinds = pageKinds.map((kind) => ({ value: kind, label: kindNames[kind].many }));

export default function NotesScreen() {
  const [location] = useLocation();
  return location === "/" ? <Notebook /> : <Opened id={location.slice(1)} />;
}

function Opened({ id }: { id: string }) {
  const { value: opened, error } = useNote(id);
  if (opened === undefined) return <Loading error={error} />;
  if (opened === null) return <Notebook />;
  return (
    <div className="stack">
      <Link href="/" className="button quiet">
        <ArrowLeft /> All notes
      </Link>
      <Note key={opened.id} note={opened} />
    </div>
  );
}

function Notebook() {
  const { view, me, storyteller } = useTable();
  const [words, setWords] = useRecalled("words", "");
  const [only, setOnly] = useRecalled("only", ALL);
  const kind = pageKinds.find((each) => each === only);
  const [pages, setPages] = useState(1);
  const { value, error } = useNotes(useSettled(words), kind, pages);
  const { notes = [], found = 0, all } = value ?? {};
  return (
    <div className="stack">
      <div className={classes("row", styles.notebookHead)}>
        <h2 className="page-title grow">Notes</h2>
        {storyteller && (view.campaign.table.recap === undefined ? <EndEvening /> : <BeginEvening />)}
        {me.role !== "spectator" && (
          <Opener className="primary" title="New note" wide dialog={<Editor kind={kind} />}>
            <Plus /> New note
          </Opener>
        )}
      </div>
      {((all ?? 0) > 4 || words !== "") && (
        <Text label="Find a note" type="search" maxLength={200} value={words} onChange={setWords} />
      )}
      <Filter options={kinds} value={only} onChange={setOnly} />
      {!value && <Loading error={error} />}
      {all === 0 && (
        <p className="empty">
          {storyteller
            ? "Keep your people, places, plans and secrets here. Players see a note only if you share it."
            : "Notes that you write, and those that others share, appear here."}
        </p>
      )}
      {value && all !== 0 && found === 0 && <p className="empty">No note like that has been written.</p>}
      {notes.map((note) => (
        <Note key={note.id} note={note} />
      ))}
      {found > notes.length && (
        <ListFoot shown={notes.length} onMore={() => setPages(Math.floor(notes.length / NOTES_A_PAGE) + 1)} />
      )}
    </div>
  );
}
