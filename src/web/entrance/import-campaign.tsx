import { FileUp } from "lucide-react";
import { useState } from "react";
import { messageOf, sendFile } from "../../kit/ui/api.ts";
import { Problem } from "../../kit/ui/loading.tsx";
import { PickFile } from "../../kit/ui/sheet/pick-file.tsx";

export function ImportCampaign({ hostKey, onDone }: { hostKey: string; onDone: () => void }) {
  const [sent, setSent] = useState<number>();
  const [{ imported, problem }, setOutcome] = useState<{ imported?: string; problem?: string }>({});
  function upload(file: File) {
    setOutcome({});
    setSent(0);
    sendFile<{ name: string }>("/archives", hostKey, file, setSent, "application/zip")
      .then(({ name }) => {
        setOutcome({ imported: name });
        onDone();
      })
      .catch((error: unknown) => setOutcome({ problem: messageOf(error) }))
      .finally(() => setSent(undefined));
  }
  if (sent !== undefined) {
    return (
      <label className="row" role="status">
        {sent < 1 ? "Sending the file…" : "Checking and importing…"} <progress value={sent < 1 ? sent : undefined} />
      </label>
    );
  }
  return (
    <>
      <div className="row">
        <PickFile accept=".zip,application/zip" onPick={upload}>
          <FileUp /> Import a campaign
        </PickFile>
      </div>
      {imported !== undefined && (
        <p role="status">
          Imported <b>{imported}</b>. Open it, and send the group its invitation.
        </p>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}
