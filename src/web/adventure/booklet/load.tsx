import { FileUp, FolderUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Reading } from "../../../documents/adventures/read.ts";
import { sumBy } from "../../../kit/arithmetic.ts";
import { counted } from "../../../kit/phrase.ts";
import { refuse, Refused } from "../../../kit/refusal.ts";
import { messageOf, sendFile } from "../../../kit/ui/api.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { DialogForm } from "../../../kit/ui/dialog.tsx";
import { Problem } from "../../../kit/ui/loading.tsx";
import pickFileStyles from "../../../kit/ui/sheet/pick-file.module.css";
import loadPackStyles from "../../library/load-pack.module.css";
import { dataUrlOf } from "../../shared/data-url.ts";
import { useLive } from "../../table/use-live.ts";
import { useTurning } from "../use-shelf.ts";
import { useAdding } from "./use-booklet.ts";

const READABLE = /\.(ya?ml|md|json|\w*vtt|zip)$/i;
const HIDDEN = /(^|\/)(\.|__MACOSX)/;
/** What fits in a request, once it is encoded. */
const MOST_BYTES = 14_000_000;

const pathOf = (file: File) => file.webkitRelativePath || file.name;

const encoded = async (file: File) => ({
  name: pathOf(file),
  base64: (await dataUrlOf(file, file.name)).split(",")[1] ?? "",
});

function Picker({ folder, onPick, children }: { folder?: true; onPick: (files: File[]) => void; children: ReactNode }) {
  return (
    <label className={classes("button", pickFileStyles.pickFile)}>
      {children}
      <input
        type="file"
        multiple
        {...(folder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          if (target.files?.length) onPick([...target.files]);
          // Or else picking the same files again would do nothing.
          target.value = "";
        }}
      />
    </label>
  );
}

function verdict({ adventure, faults }: Reading): string | undefined {
  const count = counted(faults.length, "fault");
  if (!adventure) return `It has ${count}, and cannot be loaded yet.`;
  return faults.length > 0 ? `It has ${count}. You can load it, and mend it in the editor.` : undefined;
}

/** Reads an adventure from the Storyteller's own files. */
export function Load() {
  const { connection } = useLive();
  const add = useAdding();
  const turn = useTurning();
  const [{ reading, problem, busy }, setState] = useState<{ reading?: Reading; problem?: string; busy?: true }>({});

  /** Says whether it was a booklet's own zip, which needs no looking over. */
  async function unpack(zip: File): Promise<boolean> {
    const { campaign, token } = connection.seat;
    try {
      const { booklet } = await sendFile<{ booklet: string }>(
        `/campaigns/${campaign}/booklets`,
        token,
        zip,
        () => undefined,
        "application/zip",
      );
      turn(booklet, "");
      return true;
    } catch (error) {
      if (error instanceof Refused && error.code === "no-booklet") return false;
      throw error;
    }
  }
  async function read(picked: readonly File[]) {
    const [only] = picked;
    if (picked.length === 1 && only && /\.zip$/i.test(only.name) && (await unpack(only))) return undefined;
    const files = picked.filter((file) => READABLE.test(file.name) && !HIDDEN.test(pathOf(file)));
    if (files.length === 0) refuse("invalid", "There is no YAML file or zip among those.");
    if (sumBy(files, ({ size }) => size) > MOST_BYTES)
      refuse("limit", "Those come to more than 14 MB. Leave out any pictures, which are not used.");
    return connection.call<Reading>("/adventure/reading", { files: await Promise.all(files.map(encoded)) });
  }
  function open(files: readonly File[]) {
    setState({ busy: true });
    read(files).then(
      (answer) => setState({ reading: answer }),
      (error: unknown) => setState({ problem: messageOf(error) }),
    );
  }
  const adventure = reading?.adventure;
  return (
    <div className="stack">
      <div className="row">
        <Picker onPick={open}>
          <FileUp /> Open files or a zip
        </Picker>
        <Picker folder onPick={open}>
          <FolderUp /> Open a folder
        </Picker>
        <span role="status">{busy && "Reading…"}</span>
      </div>
      <Problem>{problem ?? (reading && verdict(reading))}</Problem>
      {reading && reading.faults.length > 0 && (
        <ol className={loadPackStyles.packFaults} aria-label="Faults">
          {reading.faults.map(({ file, line, message, fix }, index) => (
            <li key={index}>
              <small>
                {file}, line {line}
              </small>
              <span>
                {message} <b>{fix}</b>
              </span>
            </li>
          ))}
        </ol>
      )}
      {adventure && <DialogForm submit={`Load ${adventure.cover.name}`} onSubmit={() => add({ adventure })} />}
    </div>
  );
}
