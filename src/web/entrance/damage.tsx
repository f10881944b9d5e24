import { useEffect, useState } from "react";
import { Opener } from "../../kit/ui/dialog.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { AllBackups } from "./backups/all-backups.tsx";
import { RestoreBackup, RESTORED, RestoreFile } from "./backups/restore.tsx";
import { useHealth } from "./backups/use-health.ts";

/** What the host has to know first: a damaged database with the way back, backups that fail, or a restore that is done. */
export function Damage({ hostKey }: { hostKey: string }) {
  const { health } = useHealth(hostKey);
  const [restored] = useState(location.search === RESTORED);
  useEffect(() => {
    if (restored) history.replaceState(null, "", location.pathname);
  }, [restored]);
  if (!health) return null;
  const { damage, problem, sound, second } = health;
  if (damage === null) {
    return (
      <>
        {restored && (
          <p className="callout" role="status">
            The backup has been restored.
          </p>
        )}
        {second?.problem && (
          <p className="callout" data-warn>
            Backups are not reaching the second folder. See Backups, below.
          </p>
        )}
        <Problem>{problem ?? undefined}</Problem>
      </>
    );
  }
  return (
    <section className="callout stack tight" data-warn role="alert">
      <h2>The database is damaged</h2>
      <p>Nothing more is being saved. A campaign that still exports can be imported again after the restore.</p>
      <small>{damage.split(". ")[0]}</small>
      <Problem>{problem ?? undefined}</Problem>
      {sound ? (
        <div className="row">
          <RestoreBackup className="primary" hostKey={hostKey} backup={sound}>
            Restore the last sound backup
          </RestoreBackup>
          <Opener title="Restore a backup" dialog={<AllBackups hostKey={hostKey} health={health} />}>
            Choose another…
          </Opener>
        </div>
      ) : (
        <>
          <p>
            There is no sound backup on this computer. Restore one that you kept elsewhere. Or export what you can, and
            import it on a server with a new data folder.
          </p>
          <div className="row">
            <RestoreFile hostKey={hostKey} />
          </div>
        </>
      )}
    </section>
  );
}
