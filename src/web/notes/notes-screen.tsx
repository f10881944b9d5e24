import { ArrowLeft, Plus } from "lucide-react";
import { Link, useLocation } from "wouter";
import { pageKinds } from "../../kit/page-kinds.ts";
import { hasWords } from "../../kit/ui/search.ts";
import { useRecalled } from "../shared/use-recalled.ts";
import { useTable } from "../../kit/ui/table/context.ts";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { ALL, Filter } from "../../kit/ui/filter.tsx";
import { Editor } from "./editor.tsx";
import { EndEvening } from "./end-evening.tsx";
import { kindNames } from "./kinds.ts";
import { BeginEvening } from "./last-time.tsx";
import { Note } from "./note.tsx";
import { classes } from "../../kit/ui/classes.ts";
import styles from "./notes-screen.module.css";

const kinds = pageKinds.map((kind) => ({ value: kind, label: kindNames[kind].many }));

export default function NotesScreen() {
  const { view } = useTable();
  const [location] = useLocation();
  const opened = Object.values(view.notes).find(({ id }) => location === `/${id}`);
  if (!opened) return <Notebook />;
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
  const notes = Object.values(view.notes).toReversed();
  const found = notes
    .filter(({ kind, title, text }) => (only === ALL || only === kind) && hasWords(words, title, text))
    .sort((a, b) => Number(a.done) - Number(b.done));
  return (
    <div className="stack">
      <div className={classes("row", styles.notebookHead)}>
        <h2 className="page-title grow">Notes</h2>
        {storyteller && (view.campaign.table.recap === undefined ? <EndEvening /> : <BeginEvening />)}
        {me.role !== "spectator" && (
          <Opener
            className="primary"
            title="New note"
            wide
            dialog={<Editor kind={pageKinds.find((kind) => kind === only)} />}
          >
            <Plus /> New note
          </Opener>
        )}
      </div>
      {(notes.length > 4 || words !== "") && (
        <Text label="Find a note" type="search" value={words} onChange={setWords} />
      )}
      <Filter options={kinds} value={only} onChange={setOnly} />
      {notes.length === 0 && (
        <p className="empty">
          {storyteller
            ? "Keep your people, places, plans and secrets here. Players see a note only if you share it."
            : "Notes that you write, and those that others share, appear here."}
        </p>
      )}
      {notes.length > 0 && found.length === 0 && <p className="empty">No note like that has been written.</p>}
      {found.map((note) => (
        <Note key={note.id} note={note} />
      ))}
    </div>
  );
}
