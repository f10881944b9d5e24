import type { ShippedAdventure } from "../../campaign/protocol.ts";
import { api } from "../shared/api.ts";
import { useLoaded } from "../shared/use-loaded.ts";

export const useShipped = () =>
  useLoaded("", async () => (await api<{ adventures: ShippedAdventure[] }>("/adventures")).adventures);
