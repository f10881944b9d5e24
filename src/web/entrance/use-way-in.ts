import { useLocation } from "wouter";
import type { CampaignCast } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { playersSeat, remember, tableOf, useRemembered } from "../shared/remembered.ts";

export const castOf = (campaign: string, hostKey: string) => api<CampaignCast>(`/campaigns/${campaign}/cast`, hostKey);

/** The host's ways into one campaign's seats. */
export function useWayIn(campaign: string, hostKey: string) {
  const [, navigate] = useLocation();
  const seats = useRemembered();
  async function sitDown(role: "storyteller" | "player", which: object) {
    const { token } = await api<{ token: string }>(`/campaigns/${campaign}/${role}`, hostKey, which);
    navigate(remember(campaign, token, { storyteller: role === "storyteller" }));
  }
  async function asStoryteller() {
    const held = seats.find((seat) => seat.campaign === campaign && seat.storyteller);
    if (held) navigate(tableOf(held));
    else await sitDown("storyteller", {});
  }
  /** Where the computer tells the story, the host plays. It gives the players if it cannot tell which the host is. */
  async function asUsual(): Promise<CampaignCast["players"] | undefined> {
    const { computer, players } = await castOf(campaign, hostKey);
    const held = playersSeat(seats, campaign);
    if (!computer || players.length === 0) await asStoryteller();
    else if (held) navigate(tableOf(held));
    else return players;
    return undefined;
  }
  return { asUsual, asStoryteller, asPlayer: (seat: string) => sitDown("player", { seat }) };
}
