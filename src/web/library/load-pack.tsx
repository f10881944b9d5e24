import { FileUp } from "lucide-react";
import { useState } from "react";
import { changesOf, type LibraryChange } from "../../documents/packs/changes.ts";
import type { Fault } from "../../documents/packs/faults.ts";
import { type Ground, type PackEntry, readPack } from "../../documents/packs/packs.ts";
import { MOST_BYTES, parsed } from "../../documents/packs/tree.ts";
import type { Lists } from "../../kit/content.ts";
import { capitalise, counted } from "../../kit/phrase.ts";
import { messageOf, uuid } from "../../kit/ui/api.ts";
import { DialogForm } from "../../kit/ui/dialog.tsx";
import { useShelf } from "../../kit/ui/library/use-shelf.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { PickFile } from "../../kit/ui/sheet/pick-file.tsx";
import { useOwnEntries } from "../../kit/ui/table/fetched.ts";
import { allModules, useModules } from "../games.ts";
import { useLive } from "../table/use-live.ts";
import styles from "./load-pack.module.css";
import { inWords } from "./shape.ts";

interface Opened {
  /** Of its command, so that pressing again after a lost answer loads it once. */
  readonly id: string;
  readonly name: string;
  readonly lines: readonly string[];
  readonly faults: readonly Fault[];
  /** Missing if its faults keep it out. */
  readonly entries?: readonly PackEntry[];
}

/** The page does the reading, so that a long file holds up nobody else's table. */
async function opened(file: File, ground: Ground): Promise<Opened> {
  const read = parsed({ name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()) });
  const pack = readPack([read], ground);
  // The editor lets a creature carry what no entry defines, so a saved pack may too.
  const doubtful = pack.faults.some(({ code }) => code === "unknown-name");
  const { entries, faults } = doubtful ? readPack([read], { ...ground, anyNames: true }) : pack;
  return {
    id: uuid(),
    name: file.name,
    lines: read.text.split("\n"),
    faults: pack.faults,
    entries: faults.length === 0 ? entries : undefined,
  };
}

const AROUND = 60;

function excerpt(text: string, column: number): string {
  const [from, to] = [Math.max(0, column - AROUND), column + AROUND];
  return `${from > 0 ? "…" : ""}${text.slice(from, to).trim()}${to < text.length ? "…" : ""}`;
}

const Faults = ({ faults, lines }: Opened) => (
  <ol className={styles.packFaults} aria-label="Faults">
    {faults.map(({ line, column, message, fix }, index) => (
      <li key={index}>
        <small className="muted">
          Line {line}, column {column}
        </small>
        {lines[line - 1] && <code>{excerpt(lines[line - 1] ?? "", column)}</code>}
        <span>
          {message} <b>{fix}</b>
        </span>
      </li>
    ))}
  </ol>
);

const headings: Record<LibraryChange["does"], string> = {
  replace: "Replaces this campaign’s own",
  cover: "Stands in for the game’s own",
  add: "Adds",
};

const Changes = ({ changes }: { changes: readonly LibraryChange[] }) =>
  Object.entries(headings).map(([does, heading]) => {
    const these = changes.filter((change) => change.does === does);
    const namesIn = (kind: string) =>
      these.flatMap((each) => (each.kind === kind ? `${each.entry.name}${each.shared ? "" : " (hidden)"}` : []));
    return (
      these.length > 0 && (
        <section key={does} className="stack tight" aria-label={heading}>
          <h3>{heading}</h3>
          {[...new Set(these.map(({ kind }) => kind))].map((kind) => (
            <p key={kind}>
              <b>{capitalise(inWords(kind))}:</b> {namesIn(kind).join(", ")}
            </p>
          ))}
        </section>
      )
    );
  });

function verdict({ name, faults, entries }: Opened): string | undefined {
  if (!entries) return `${name} has ${counted(faults.length, "fault")}, so none of it can be loaded yet.`;
  if (entries.length === 0) return `${name} holds no entries.`;
  if (faults.length > 0) return `${name} uses names that nothing defines. They will bring no rules with them.`;
  return undefined;
}

export default function LoadPack({ library }: { library: Lists }) {
  const { connection } = useLive();
  const modules = useModules();
  const shelf = useShelf();
  const [pack, setPack] = useState<Opened>();
  const [problem, setProblem] = useState<string>();
  const [reading, setReading] = useState(false);

  async function open(file: File) {
    setReading(true);
    setPack(undefined);
    setProblem(undefined);
    await allModules()
      .then((others) => opened(file, { modules, library, others }))
      .then(setPack, (error: unknown) => setProblem(messageOf(error)));
    setReading(false);
  }
  const changes = changesOf(pack?.entries ?? [], { modules, library }, useOwnEntries());
  const load = async () =>
    connection.call("/library", {
      id: pack?.id,
      entries: await shelf.settle(changes.map(({ does, ...entry }) => entry)),
    });
  return (
    <div className="stack">
      <p className="muted">A pack is a YAML file of entries. You will see what it changes before anything is loaded.</p>
      <div className="row">
        <PickFile onPick={(file) => void open(file)}>
          <FileUp /> Open a pack
        </PickFile>
        <span role="status">{reading ? "Reading…" : pack?.name}</span>
      </div>
      <Problem>{problem ?? (pack && verdict(pack))}</Problem>
      {pack && pack.faults.length > 0 && <Faults {...pack} />}
      {pack && changes.length > 0 && (
        <DialogForm
          submit={`Load ${counted(changes.length, "entry", "entries")}${pack.faults.length > 0 ? " anyway" : ""}`}
          onSubmit={load}
        >
          <Changes changes={changes} />
          {shelf.question}
        </DialogForm>
      )}
    </div>
  );
}
