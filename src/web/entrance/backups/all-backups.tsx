import { useState } from "react";
import type { HealthFacts } from "../../../campaign/protocol.ts";
import { messageOf } from "../../../kit/ui/api.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { Problem } from "../../../kit/ui/loading.tsx";
import { bytesText } from "../../shared/bytes.ts";
import styles from "./backups.module.css";
import { DownloadBackup } from "./download.tsx";
import { RestoreBackup, RestoreFile } from "./restore.tsx";
import { when } from "./when.ts";

const occasions: Record<string, string> = {
  daily: "Daily",
  "by-hand": "Made by hand",
  "before-upgrade": "Before an upgrade",
  "before-restore": "Before a restore",
  uploaded: "Sent as a file",
};

export function AllBackups({ hostKey, health: { backups, folder } }: { hostKey: string; health: HealthFacts }) {
  const [problem, setProblem] = useState<string>();
  return (
    <div className="stack">
      <p>Choose one of this computer’s, or a file that you downloaded or that is in your second folder.</p>
      <div className="row">
        <RestoreFile hostKey={hostKey} />
      </div>
      <Problem>{problem}</Problem>
      {backups.length > 0 && (
        <ul className={classes("list", styles.all)}>
          {backups.map((backup) => (
            <li key={backup.name}>
              <span>
                <b>{when(backup.made)}</b>
                <small className="muted">
                  {occasions[backup.occasion] ?? "Other"} · {bytesText(backup.bytes)}
                </small>
              </span>
              <DownloadBackup hostKey={hostKey} backup={backup} onProblem={(error) => setProblem(messageOf(error))} />
              <RestoreBackup hostKey={hostKey} backup={backup}>
                Restore
              </RestoreBackup>
            </li>
          ))}
        </ul>
      )}
      <p className={classes("small muted", styles.path)}>
        {backups.length > 0 ? "They are in" : "There are none yet in"} {folder}
      </p>
    </div>
  );
}
