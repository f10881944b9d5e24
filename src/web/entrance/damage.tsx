import { useEffect, useState } from "react";
import type { HealthFacts } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { Confirm } from "../../kit/ui/confirm.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { useLoaded } from "../../kit/ui/use-loaded.ts";

const LOOK_EVERY = 30_000;

const when = (made: string) => new Date(made).toLocaleString(undefined, { dateStyle: "full", timeStyle: "short" });

/** For the host: a damaged database with the way back, or backups that fail. */
export function Damage({ hostKey }: { hostKey: string }) {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLooks((count) => count + 1), LOOK_EVERY);
    return () => clearInterval(timer);
  }, []);
  const { value } = useLoaded(["backups", hostKey, looks], () => api<HealthFacts>("/backups", hostKey));
  const { damage = null, problem, sound } = value ?? {};
  if (damage === null) return <Problem>{problem ?? undefined}</Problem>;

  async function restore(backup: string) {
    await api("/restoration", hostKey, { backup });
    for (let facts; !facts || (facts.damage !== null && facts.problem === (problem ?? null));) {
      await new Promise((resolve) => setTimeout(resolve, 1000));
      facts = await api<HealthFacts>("/backups", hostKey).catch(() => undefined);
    }
    location.reload();
  }
  return (
    <section className="callout stack tight" data-warn role="alert">
      <h2>The database is damaged</h2>
      <p>Nothing more is being saved. A campaign that still exports can be imported again after the restore.</p>
      <small>{damage.split(". ")[0]}</small>
      <Problem>{problem ?? undefined}</Problem>
      {sound ? (
        <Confirm
          className="primary"
          title="Restore the backup?"
          warning={`Every campaign goes back to ${when(sound.made)}. The damaged database is kept among the backups.`}
          submit="Restore it"
          onConfirm={() => restore(sound.name)}
        >
          Restore the last sound backup
        </Confirm>
      ) : (
        <p>
          There is no sound backup on this computer. Export what you can, and import it on a server with a new data
          folder.
        </p>
      )}
    </section>
  );
}
