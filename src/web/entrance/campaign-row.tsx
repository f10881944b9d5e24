import { Ellipsis } from "lucide-react";
import { useState } from "react";
import type { CampaignCast, CampaignFacts } from "../../campaign/protocol.ts";
import { Dialog, Opener } from "../../kit/ui/dialog.tsx";
import { complain } from "../../kit/ui/toasts.tsx";
import { CampaignMarks } from "./campaign-marks.tsx";
import { ManageCampaign } from "./manage-campaign.tsx";
import { useWayIn } from "./use-way-in.ts";

interface Props {
  readonly campaign: CampaignFacts;
  /** Its place among the campaigns of its name, from the oldest, if there are others. */
  readonly number?: number;
  readonly hostKey: string;
  readonly onChange: () => void;
}

export function CampaignRow({ campaign, number, hostKey, onChange }: Props) {
  const wayIn = useWayIn(campaign.id, hostKey);
  const [players, setPlayers] = useState<CampaignCast["players"]>();
  const called = number === undefined ? campaign.name : `${campaign.name} (${number})`;
  return (
    <li>
      <button className="list-row" onClick={() => void wayIn.asUsual().then(setPlayers, complain)}>
        <span className="grow">
          <b>{called}</b>
          <CampaignMarks campaign={campaign} hostKey={hostKey} withCast={number !== undefined} />
        </span>
      </button>
      <Opener
        className="icon"
        aria-label={`Manage ${called}`}
        title={called}
        dialog={<ManageCampaign campaign={campaign} hostKey={hostKey} onChange={onChange} />}
      >
        <Ellipsis />
      </Opener>
      {players && (
        <Dialog title="Which seat is yours?" onClose={() => setPlayers(undefined)}>
          <div className="stack tight">
            <p className="muted">The computer tells this story.</p>
            {players.map(({ id, name }, index) => (
              <button
                key={id}
                className={index === 0 ? "primary" : undefined}
                data-first={index === 0 || undefined}
                onClick={() => void wayIn.asPlayer(id).catch(complain)}
              >
                Play as {name}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </li>
  );
}
