import type { ShippedAdventure } from "../../campaign/protocol.ts";
import { api } from "../../kit/ui/api.ts";
import { useCached } from "../../kit/ui/use-loaded.ts";

export const useShipped = () =>
  useCached(["adventures"], async () => (await api<{ adventures: ShippedAdventure[] }>("/adventures")).adventures);
