import type { ShippedAdventure } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";

export const useShipped = () =>
  useLoaded("", async () => (await api<{ adventures: ShippedAdventure[] }>("/adventures")).adventures);
