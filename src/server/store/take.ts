import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Refused } from "../../kit/refusal.ts";
import { clearLeftovers, holdFolder, noteDatabase } from "./folder.ts";
import { isDamage } from "./outages.ts";
import { openStore, type Store } from "./store.ts";
import type { Whereabouts } from "./whereabouts.ts";

interface Taken {
  readonly store: Store;
  /** Why the true database cannot be opened. The store is then an empty stand-in. */
  readonly damage?: string;
  readonly release: () => Promise<void>;
}

/** Opens the store for a server. On SQLite that is one process to a folder, so nothing in it can still be under way. */
export async function takeStore(where: Whereabouts & { readonly rescue?: boolean }): Promise<Taken> {
  const letGo = where.databaseUrl === undefined ? holdFolder(where.data) : undefined;
  const taken = (store: Store, spare?: string) => ({
    store,
    async release() {
      await store.engine.close().finally(letGo);
      if (spare !== undefined) await rm(spare, { recursive: true });
    },
  });
  try {
    if (letGo) await clearLeftovers(where.data, Infinity);
    const store = await openStore(where);
    noteDatabase(where);
    return taken(store);
  } catch (error) {
    if (!where.rescue || !(isDamage(error) || (error instanceof Refused && error.code === "damaged"))) {
      letGo?.();
      throw error;
    }
    const spare = await mkdtemp(join(tmpdir(), "realms-"));
    return { ...taken(await openStore({ data: spare }), spare), damage: (error as Error).message };
  }
}
