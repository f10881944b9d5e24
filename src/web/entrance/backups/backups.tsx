import { useState } from "react";
import type { HealthFacts } from "../../../campaign/protocol.ts";
import { classes } from "../../../kit/ui/classes.ts";
import { Opener } from "../../../kit/ui/dialog.tsx";
import { complain } from "../../../kit/ui/toasts.tsx";
import { bytesText } from "../../shared/bytes.ts";
import { AllBackups } from "./all-backups.tsx";
import styles from "./backups.module.css";
import { DownloadBackup } from "./download.tsx";
import { SecondFolder } from "./second-folder.tsx";
import { useHealth } from "./use-health.ts";
import { when } from "./when.ts";

function LastBackup({ health: { last, sound } }: { health: HealthFacts }) {
  if (!last) return <p>There is no backup yet.</p>;
  if (last.name === sound?.name) {
    return (
      <p>
        The last backup was made on <b>{when(last.made)}</b>, and is sound ({bytesText(last.bytes)}).
      </p>
    );
  }
  return (
    <p className="callout" data-warn>
      The last backup, of {when(last.made)}, is damaged, so make another now.{" "}
      {sound ? `The last sound one is of ${when(sound.made)}.` : "There is no sound one."}
    </p>
  );
}

function Copies({ health: { second, daily } }: { health: HealthFacts }) {
  const made = daily ? "Realms makes one each day that it runs." : "Daily backups are switched off.";
  if (!second) return <p className="muted">{made} They are only on this computer.</p>;
  const { folder, copied, problem } = second;
  if (problem !== null) {
    return (
      <p className={classes("callout", styles.path)} data-warn>
        {problem} {daily ? "Realms tries again each hour." : "Realms tries again with the next backup."}
      </p>
    );
  }
  return (
    <p className={classes("muted", styles.path)}>
      {made} Copies go to {folder}
      {copied === null ? "." : `, which has the one of ${when(copied)}.`}
    </p>
  );
}

/** For the host: how safe the campaigns are, and what can be done about it. */
export function Backups({ hostKey }: { hostKey: string }) {
  const { health, change } = useHealth(hostKey);
  const [busy, setBusy] = useState(false);
  if (!health) return null;
  function backUp() {
    if (busy) return;
    setBusy(true);
    void change("/backups", {})
      .catch(complain)
      .finally(() => setBusy(false));
  }
  const folder = <SecondFolder hostKey={hostKey} chosen={health.second?.folder} change={change} />;
  return (
    <section className="stack tight" aria-label="Backups">
      <h2>Backups</h2>
      <div className="stack tight" aria-live="polite">
        <LastBackup health={health} />
        <Copies health={health} />
      </div>
      <div className="row">
        <button type="button" aria-busy={busy} onClick={backUp}>
          {busy ? "Backing up…" : "Back up now"}
        </button>
        {health.sound && <DownloadBackup hostKey={hostKey} backup={health.sound} onProblem={complain} />}
        <Opener title="Restore a backup" dialog={<AllBackups hostKey={hostKey} health={health} />}>
          Restore…
        </Opener>
        <Opener title="Keep copies in a second folder" dialog={folder}>
          Second folder…
        </Opener>
      </div>
    </section>
  );
}
