import { Download } from "lucide-react";
import { useState } from "react";
import type { BackupFacts } from "../../../campaign/protocol.ts";
import { fetchFile } from "../../../kit/ui/api.ts";
import { save } from "../../../kit/ui/save.ts";

interface Props {
  readonly hostKey: string;
  readonly backup: BackupFacts;
  readonly onProblem: (error: unknown) => void;
}

export function DownloadBackup({ hostKey, backup: { name, made, bytes }, onProblem }: Props) {
  const [come, setCome] = useState<number>();
  function download() {
    if (come !== undefined) return;
    setCome(0);
    // Swedish writes the local time so that files sort by it.
    const stamp = new Date(made).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" });
    fetchFile(`/backups/${name}`, hostKey, setCome)
      .then((file) => save(`Realms backup ${stamp}`, "db", file))
      .catch(onProblem)
      .finally(() => setCome(undefined));
  }
  return (
    <button type="button" aria-busy={come !== undefined} onClick={download}>
      <Download /> Download{come !== undefined && ` ${Math.round((100 * come) / bytes)}%`}
    </button>
  );
}
