import { useLocation } from "wouter";
import { api } from "../../kit/ui/api.ts";
import { remember } from "../shared/remembered.ts";

interface Wanted {
  readonly game: string;
  readonly magic?: string;
  readonly seed?: string;
  /** Without one, the host is its Storyteller. */
  readonly player?: string;
}

interface Founded {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  readonly playerToken?: string;
}

/** Makes a campaign in a new realm, and sits down at it. */
export function useFounding(hostKey?: string): (wanted: Wanted) => Promise<void> {
  const [, navigate] = useLocation();
  return async (wanted) => {
    const { id, token, playerToken, name: campaignName } = await api<Founded>("/realms", hostKey, wanted);
    const behindTheScreen = remember(id, token, { campaignName, seatName: "Storyteller", storyteller: true });
    navigate(playerToken === undefined ? `${behindTheScreen}/realm` : remember(id, playerToken, { campaignName }));
  };
}
