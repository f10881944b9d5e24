import { useQuery, useQueryClient } from "@tanstack/react-query";
import type { HealthFacts } from "../../../campaign/protocol.ts";
import { api } from "../../../kit/ui/api.ts";

const LOOK_EVERY = 30_000;

/** Checking or copying a large backup can take minutes. */
export const patiently = <Answer>(path: string, hostKey: string, body?: object) =>
  api<Answer>(path, hostKey, body, AbortSignal.timeout(30 * 60_000));

/** How the backups stand, shared by all that shows it. `change` posts to a route that answers with the same. */
export function useHealth(hostKey: string) {
  const cache = useQueryClient();
  const queryKey = ["backups", hostKey];
  const { data: health } = useQuery({
    queryKey,
    queryFn: () => patiently<HealthFacts>("/backups", hostKey),
    refetchInterval: LOOK_EVERY,
    gcTime: 0,
  });
  async function change(path: string, body: object): Promise<void> {
    const changed = await patiently<HealthFacts>(path, hostKey, body);
    await cache.cancelQueries({ queryKey });
    cache.setQueryData(queryKey, changed);
  }
  return { health, change };
}
