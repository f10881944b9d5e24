import { useEffect, useState } from "react";
import type { HealthFacts } from "../../campaign/protocol.ts";
import { Refused } from "../../kit/refusal.ts";
import { api, isPassing } from "../../kit/ui/api.ts";
import { store, stored } from "../../kit/ui/stored.ts";
import { useLoaded } from "../../kit/ui/use-loaded.ts";
import type { Listing } from "./campaigns.tsx";
import { useSecretInLink } from "./join.tsx";

const BAD_LINK = "That link does not hold this server’s host key. It may be cut short.";

/** A damaged database may give no list. */
async function opened(hostKey: string) {
  const listing = await api<Listing>("/campaigns", hostKey).catch(async (error: unknown) => {
    if (!isPassing(error) || (await api<HealthFacts>("/backups", hostKey)).damage === null) throw error;
    return undefined;
  });
  return { hostKey, listing };
}

/** Nothing for a link that was cut in the middle of a letter, or that holds what no header can. */
function keyIn(link: string): string | undefined {
  try {
    const key = decodeURIComponent(link);
    new Headers({ key });
    return key;
  } catch {
    return undefined;
  }
}

/** The link's key is kept only once the server has taken it, so that a bad link does not lock this browser out. */
async function enter(link: string): Promise<{ hostKey: string; listing?: Listing; warning?: string }> {
  const [given, kept] = [keyIn(link), stored("host-key", "")];
  if (link === "") return opened(kept);
  try {
    if (given !== undefined) {
      const host = await opened(given);
      store("host-key", given);
      return host;
    }
  } catch (error) {
    if (isPassing(error)) throw error;
  }
  if (kept === "")
    throw new Refused({ code: "unauthorized", message: `${BAD_LINK} Copy the whole of it, and try again.` });
  return { ...(await opened(kept)), warning: `${BAD_LINK} The key that this browser had still works.` };
}

/** The host key and the campaigns that it opens. The key leaves the address bar, where anyone at the table could read it. */
export function useHostKey() {
  const inAddress = useSecretInLink();
  const [link, setLink] = useState(inAddress);
  if (inAddress !== "" && inAddress !== link) setLink(inAddress);
  const loaded = useLoaded(["host", link], () => enter(link));
  useEffect(() => {
    if (loaded.value && inAddress !== "") history.replaceState(null, "", location.pathname);
  }, [loaded, inAddress]);
  return loaded;
}
