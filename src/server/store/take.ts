import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refused } from "../../kit/refusal.ts";
import { keptHostKey, newSecret } from "../../node/secrets.ts";
import { clearLeftovers, holdFolder, noteDatabase } from "./folder.ts";
import { isDamage } from "./outages.ts";
import { keptSecret, keptSeeds } from "./secrets.ts";
import { openStore, type Store } from "./store.ts";
import type { Whereabouts } from "./whereabouts.ts";

interface Wanted extends Whereabouts {
  readonly hostKey?: string;
  readonly rescue?: boolean;
}

interface Taken {
  readonly store: Store;
  readonly hostKey: string;
  readonly seedFor: (salt: string) => string;
  /** Why the true database cannot be opened. The store is then an empty stand-in. */
  readonly damage?: string;
  readonly release: () => Promise<void>;
}

async function keysOf({ database, engine }: Store, { data, hostKey }: Wanted) {
  const kept = async () => (engine.alone ? keptHostKey(data) : keptSecret(database, "host", newSecret));
  return { seedFor: await keptSeeds(database), hostKey: hostKey ?? (await kept()) };
}

/** Opens the store for a server. On SQLite that is one process to a folder, so nothing in it can still be under way. */
export async function takeStore(wanted: Wanted): Promise<Taken> {
  const letGo = wanted.databaseUrl === undefined ? holdFolder(wanted.data) : undefined;

  async function take(spare?: string): Promise<Taken> {
    const store = await openStore(spare === undefined ? wanted : { data: spare });
    async function release() {
      await store.engine.close().finally(letGo);
      if (spare !== undefined) await rm(spare, { recursive: true });
    }
    try {
      if (spare === undefined) noteDatabase(wanted);
      return { store, release, ...(await keysOf(store, wanted)) };
    } catch (error) {
      // Or else its thread would keep the process alive.
      await store.engine.close();
      throw error;
    }
  }

  try {
    if (letGo) await clearLeftovers(wanted.data, Infinity);
    return await take();
  } catch (error) {
    if (!wanted.rescue || !(isDamage(error) || (error instanceof Refused && error.code === "damaged"))) {
      letGo?.();
      throw error;
    }
    return { ...(await take(await mkdtemp(join(tmpdir(), "realms-")))), damage: (error as Error).message };
  }
}
