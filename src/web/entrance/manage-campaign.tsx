import { Archive, ArchiveRestore, BookOpenText } from "lucide-react";
import { useState } from "react";
import type { CampaignFacts } from "../../campaign/protocol.ts";
import { sameName } from "../../kit/phrase.ts";
import { refuse } from "../../kit/refusal.ts";
import { api, messageOf } from "../../kit/ui/api.ts";
import { DialogForm, useClose } from "../../kit/ui/dialog.tsx";
import { Text } from "../../kit/ui/fields.tsx";
import { Problem } from "../../kit/ui/loading.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { DownloadArchive } from "../settings/download-archive.tsx";
import { forget, useRemembered } from "../shared/remembered.ts";
import { CampaignMarks } from "./campaign-marks.tsx";
import { useWayIn } from "./use-way-in.ts";

interface Props {
  readonly campaign: CampaignFacts;
  readonly hostKey: string;
  readonly onChange: () => void;
}

export function ManageCampaign({ campaign, hostKey, onChange }: Props) {
  const { id, name, archived } = campaign;
  const wayIn = useWayIn(id, hostKey);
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
    for (const seat of seats) if (seat.campaign === id) forget(seat.key);
    onChange();
  }

  const marks = (
    <p>
      <CampaignMarks campaign={campaign} hostKey={hostKey} withCast />
    </p>
  );
  if (typed !== undefined) {
    const back = (
      <button type="button" onClick={() => setTyped(undefined)}>
        Keep it
      </button>
    );
    return (
      <DialogForm submit="Delete for good" extra={back} onSubmit={() => remove(typed)}>
        {marks}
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
        {marks}
        <div className="row">
          <button type="button" onClick={() => void wayIn.asStoryteller().catch(complain)}>
            <BookOpenText /> Open the Storyteller’s seat
          </button>
        </div>
      </section>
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
