import { FileUp, ScrollText } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { messageOf } from "../../kit/ui/api.ts";
import { DialogForm, Opener } from "../../kit/ui/dialog.tsx";
import { LongText } from "../../kit/ui/fields.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { PickFile } from "../../kit/ui/sheet/pick-file.tsx";
import styles from "./drop-zone.module.css";
import type { Stage } from "./open-files.ts";

export const Working = ({ doing, share }: Stage) => (
  <label className={styles.working} role="status">
    {doing}
    <progress value={share} />
  </label>
);

const pasted = (text: string) => new File([text], "Pasted text");

function Paste({ onPaste }: { onPaste: (file: File) => Promise<void> }) {
  const [text, setText] = useState("");
  // What is copied from a page or a word processor also comes as HTML, which has its headings and boxes.
  const [rich, setRich] = useState<{ plain: string; html: string }>();
  return (
    <DialogForm submit="Read it" onSubmit={() => onPaste(pasted(rich?.plain === text ? rich.html : text))}>
      <LongText
        label="The module’s text"
        required
        data-first
        rows={12}
        value={text}
        onChange={setText}
        onPaste={({ clipboardData }) => {
          const html = clipboardData.getData("text/html");
          if (/<(?:h[1-6]|p|table)\b/i.test(html))
            setRich({ plain: clipboardData.getData("text/plain").replace(/\r\n?/g, "\n"), html: `<html>${html}` });
        }}
      />
    </DialogForm>
  );
}

interface Props {
  /** What it throws is shown. */
  readonly onFiles: (files: readonly File[], onStage: (stage: Stage) => void) => Promise<void>;
  readonly children?: ReactNode;
}

/** Takes a module that is picked, or that is dropped or pasted anywhere on the page. */
export function DropZone({ onFiles, children }: Props) {
  const [stage, setStage] = useState<Stage>();
  const [problem, setProblem] = useState<string>();
  const [over, setOver] = useState(false);

  async function open(files: readonly File[]) {
    setProblem(undefined);
    setStage({ doing: "Sending the file…" });
    await onFiles(files, setStage).finally(() => setStage(undefined));
  }
  function take(files: readonly File[]) {
    if (files.length > 0 && !stage) open(files).catch((error: unknown) => setProblem(messageOf(error)));
  }

  const onEvent = useEffectEvent((event: Event) => {
    const carried = event instanceof DragEvent ? event.dataTransfer : (event as ClipboardEvent).clipboardData;
    if (!carried?.types.includes("Files") || event.defaultPrevented) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    take([...carried.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop", "paste"])
      addEventListener(type, (event) => onEvent(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <section className="stack tight" aria-label="Run a module of your own">
      <div className={styles.zone} data-over={over}>
        <ScrollText />
        <div className={styles.words}>
          <h2>Run a module of your own</h2>
          {stage ? (
            <Working {...stage} />
          ) : (
            <p className="muted">
              Drop a PDF, a document or a map here. Realms finds the rooms, foes, treasure and tables, and you look them
              over.
            </p>
          )}
        </div>
        <div className="row" inert={stage !== undefined}>
          {children}
          <Opener className="quiet" title="Paste text" wide dialog={<Paste onPaste={(file) => open([file])} />} />
          <PickFile onPick={(file) => take([file])}>
            <FileUp /> Choose a module
          </PickFile>
        </div>
      </div>
      <Problem>{problem}</Problem>
    </section>
  );
}
