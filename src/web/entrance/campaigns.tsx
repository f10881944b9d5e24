import { useState } from "react";
import type { CampaignFacts } from "../../campaign/protocol.ts";
import { sameName } from "../../kit/phrase.ts";
import { api } from "../../kit/ui/api.ts";
import { classes } from "../../kit/ui/classes.ts";
import { complain } from "../../kit/ui/toasts.tsx";
import { CampaignRow } from "./campaign-row.tsx";
import styles from "./campaigns.module.css";
import { ImportCampaign } from "./import-campaign.tsx";

export interface Listing {
  readonly campaigns: readonly CampaignFacts[];
}

interface Props {
  readonly hostKey: string;
  /** As the page found them. */
  readonly listing: Listing;
}

const inPlayFirst = (a: CampaignFacts, b: CampaignFacts) =>
  Number(a.archived) - Number(b.archived) || b.played.localeCompare(a.played);

function numberOf(campaign: CampaignFacts, all: readonly CampaignFacts[]): number | undefined {
  const namesakes = all.filter(({ name }) => sameName(name, campaign.name));
  namesakes.sort((a, b) => a.founded.localeCompare(b.founded));
  return namesakes.length > 1 ? namesakes.indexOf(campaign) + 1 : undefined;
}

export function Campaigns({ hostKey, listing }: Props) {
  const [newer, setNewer] = useState<Listing>();
  const { campaigns } = newer ?? listing;
  const reload = () => void api<Listing>("/campaigns", hostKey).then(setNewer, complain);
  return (
    <section className="stack tight" aria-label="Campaigns on this server">
      <h2>Campaigns on this server</h2>
      {campaigns.length > 0 && (
        <ul className={classes("list", styles.hosted)}>
          {campaigns.toSorted(inPlayFirst).map((campaign) => (
            <CampaignRow
              key={campaign.id}
              campaign={campaign}
              number={numberOf(campaign, campaigns)}
              hostKey={hostKey}
              onChange={reload}
            />
          ))}
        </ul>
      )}
      <ImportCampaign hostKey={hostKey} onDone={reload} />
    </section>
  );
}
