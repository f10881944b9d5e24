import { Archive, ArchiveRestore } from "lucide-react";
import { useState } from "react";
import type { CampaignFacts } from "../../campaign/protocol.ts";
import { sameName } from "../../kernel/phrase.ts";
import { refuse } from "../../kernel/refusal.ts";
import { DownloadArchive } from "../settings/download-archive.tsx";
import { api, messageOf } from "../shared/api.ts";
import { forget, useRemembered } from "../shared/remembered.ts";
import { DialogForm, useClose } from "../ui/dialog.tsx";
import { Text } from "../ui/fields.tsx";
import { Problem } from "../ui/loading.tsx";

interface Props {
  readonly campaign: CampaignFacts;
  readonly hostKey: string;
  readonly onChange: () => void;
}

export function ManageCampaign({ campaign: { id, name, archived }, hostKey, onChange }: Props) {
  const close = useClose();
  const seats = useRemembered();
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  async function toggle() {
    await api(`/campaigns/${id}/status`, hostKey, { archived: !archived });
    onChange();
    close();
  }
  async function remove(given: string) {
    if (!sameName(name, given.trim().normalize())) refuse("invalid", `To delete it, type its name: ${name}`);
    await api(`/campaigns/${id}/deletion`, hostKey, { name });
    for (const { key, campaign } of seats) if (campaign === id) forget(key);
    onChange();
  }

  if (typed !== undefined) {
    const back = (
      <button type="button" onClick={() => setTyped(undefined)}>
        Keep it
      </button>
    );
    return (
      <DialogForm submit="Delete for good" extra={back} onSubmit={() => remove(typed)}>
        <p>
          Its story and pictures go, and every link to it stops working. This cannot be undone. Backups made before now
          still hold it.
        </p>
        <Text label="Type its name" required autoFocus autoComplete="off" value={typed} onChange={setTyped} />
      </DialogForm>
    );
  }
  return (
    <div className="stack loose">
      <section className="stack tight">
        <DownloadArchive campaign={id} name={name} token={hostKey} />
      </section>
      <section className="stack tight">
        <p>
          An archived campaign stays on this server. Its seats can read it, and nobody can play until it is reopened.
        </p>
        <div className="row">
          <button type="button" onClick={() => void toggle().catch((error: unknown) => setProblem(messageOf(error)))}>
            {archived ? <ArchiveRestore /> : <Archive />} {archived ? "Reopen" : "Archive"}
          </button>
          <button type="button" className="danger" onClick={() => setTyped("")}>
            Delete…
          </button>
        </div>
        <Problem>{problem}</Problem>
      </section>
    </div>
  );
}
