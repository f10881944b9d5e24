import type { CampaignFacts } from "../../campaign/protocol.ts";
import { listed } from "../../kit/phrase.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import { gameChoices } from "../games.ts";
import { bytesText } from "../shared/bytes.ts";
import { castOf } from "./use-way-in.ts";

const when = (time: string) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

interface Props {
  readonly campaign: CampaignFacts;
  readonly hostKey: string;
  /** The server has to open the campaign for this, so a list asks only where names are alike. */
  readonly withCast: boolean;
}

/** What tells a campaign from another of its name. */
export function CampaignMarks({ campaign: { id, game, archived, founded, played, bytes }, hostKey, withCast }: Props) {
  const { value: cast } = useLoaded(["cast", id, withCast], async () => (withCast ? castOf(id, hostKey) : undefined));
  const players = listed(cast?.players.map(({ name }) => name) ?? []) || "No players";
  return (
    <>
      <small className="block">
        {archived && "Archived · "}
        {gameChoices.find((each) => each.id === game)?.name} · Begun {when(founded)}
      </small>
      <small className="block">
        Played {when(played)} · {bytesText(bytes)}
      </small>
      {cast && <small className="block">{[players, listed(cast.party)].filter(Boolean).join(", with ")}</small>}
    </>
  );
}
