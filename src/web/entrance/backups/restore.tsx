import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { BackupFacts, HealthFacts } from "../../../campaign/protocol.ts";
import { refuse } from "../../../kit/refusal.ts";
import { isPassing, sendFile } from "../../../kit/ui/api.ts";
import { Dialog, DialogForm, Opener } from "../../../kit/ui/dialog.tsx";
import { pause } from "../../../kit/ui/pause.ts";
import { PickFile } from "../../../kit/ui/sheet/pick-file.tsx";
import { patiently } from "./use-health.ts";
import { when } from "./when.ts";

/** The query with which the host's page opens after a restore. */
export const RESTORED = "?restored";

/** The server restarts to do it, so this waits for its next run. */
async function restore(hostKey: string, backup: string): Promise<void> {
  const look = () => patiently<HealthFacts>("/backups", hostKey);
  const before = await look();
  await patiently("/restoration", hostKey, { backup });
  let after = before;
  while (after.run === before.run) {
    await pause(500);
    after = await look().catch((error: unknown) => {
      if (!isPassing(error)) throw error;
      return before;
    });
  }
  if (after.problem !== null) refuse("unavailable", after.problem);
  location.replace(location.pathname + RESTORED);
}

interface QuestionProps {
  readonly hostKey: string;
  /** Gives the backup's name on the server. */
  readonly prepare: (onProgress: (share: number) => void) => Promise<string>;
  readonly children: ReactNode;
}

function Question({ hostKey, prepare, children }: QuestionProps) {
  const [sent, setSent] = useState<number>();
  async function go() {
    setSent(1);
    try {
      await restore(hostKey, await prepare(setSent));
    } finally {
      setSent(undefined);
    }
  }
  return (
    <DialogForm submit="Restore it" onSubmit={go}>
      <p>{children} Any play, campaign or link that is newer is taken back.</p>
      <p>What is here now is kept among the backups, as “Before a restore”.</p>
      {sent !== undefined && (
        <label className="row" role="status">
          {sent < 1 ? "Sending the file…" : "Restoring…"} <progress value={sent < 1 ? sent : undefined} />
        </label>
      )}
    </DialogForm>
  );
}

interface Props {
  readonly hostKey: string;
  readonly backup: BackupFacts;
  readonly className?: string;
  readonly children: ReactNode;
}

export function RestoreBackup({ hostKey, backup: { name, made, occasion }, ...opener }: Props) {
  const question = (
    <Question hostKey={hostKey} prepare={() => Promise.resolve(name)}>
      <b>Every campaign</b> on this server goes back to {occasion === "uploaded" && "the file that was sent on "}
      {when(made)}.
    </Question>
  );
  return <Opener {...opener} title="Restore the backup?" dialog={question} />;
}

export function RestoreFile({ hostKey }: { hostKey: string }) {
  const [file, setFile] = useState<File>();
  async function send(chosen: File, onProgress: (share: number) => void) {
    const type = "application/vnd.sqlite3";
    return (await sendFile<{ backup: string }>("/backups/upload", hostKey, chosen, onProgress, type)).backup;
  }
  return (
    <>
      <PickFile onPick={setFile}>
        <FileUp /> Restore from a file
      </PickFile>
      {file && (
        <Dialog title="Restore the backup?" onClose={() => setFile(undefined)}>
          <Question hostKey={hostKey} prepare={(onProgress) => send(file, onProgress)}>
            <b>Every campaign</b> on this server is replaced by those in {file.name}.
          </Question>
        </Dialog>
      )}
    </>
  );
}
