import { Ellipsis } from "lucide-react";
import { useState } from "react";
import type { CampaignFacts } from "../../campaign/protocol.ts";
import { gameChoices } from "../games/index.ts";
import { api } from "../shared/api.ts";
import { bytesText } from "../shared/bytes.ts";
import { Opener } from "../ui/dialog.tsx";
import { complain } from "../ui/toasts.tsx";
import { ImportCampaign } from "./import-campaign.tsx";
import { ManageCampaign } from "./manage-campaign.tsx";

export interface Listing {
  readonly campaigns: readonly CampaignFacts[];
}

interface Props {
  readonly hostKey: string;
  /** As the page found them. */
  readonly listing: Listing;
  readonly onOpen: (campaign: CampaignFacts) => void;
}

const inPlayFirst = (a: CampaignFacts, b: CampaignFacts) =>
  Number(a.archived) - Number(b.archived) || b.played.localeCompare(a.played);

const dayOf = (time: string) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

export function Campaigns({ hostKey, listing, onOpen }: Props) {
  const [newer, setNewer] = useState<Listing>();
  const { campaigns } = newer ?? listing;
  const reload = () => void api<Listing>("/campaigns", hostKey).then(setNewer, complain);
  return (
    <section className="stack tight" aria-label="Campaigns on this server">
      <h2 className="label">Campaigns on this server</h2>
      {campaigns.length > 0 && (
        <ul className="list hosted">
          {campaigns.toSorted(inPlayFirst).map((campaign) => (
            <li key={campaign.id}>
              <button className="list-row" onClick={() => onOpen(campaign)}>
                <span className="grow">
                  <b>{campaign.name}</b>
                  <small>
                    {campaign.archived && "Archived · "}
                    {gameChoices.find(({ id }) => id === campaign.game)?.name}
                  </small>
                  <small>
                    Played {dayOf(campaign.played)} · {bytesText(campaign.bytes)}
                  </small>
                </span>
              </button>
              <Opener
                className="icon"
                aria-label={`Manage ${campaign.name}`}
                title={campaign.name}
                dialog={<ManageCampaign campaign={campaign} hostKey={hostKey} onChange={reload} />}
              >
                <Ellipsis />
              </Opener>
            </li>
          ))}
        </ul>
      )}
      <ImportCampaign hostKey={hostKey} onDone={reload} />
    </section>
  );
}
