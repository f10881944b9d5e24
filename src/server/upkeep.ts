import { BEAT } from "./presence.ts";
import type { Sittings } from "./sittings.ts";
import type { Backups } from "./store/backups.ts";
import type { Store } from "./store/store.ts";

const MINUTE = 60_000;

interface Surroundings {
  readonly store: Store;
  readonly sittings: Sittings;
  readonly backups?: Backups;
  readonly now: () => Date;
  readonly report: (error: unknown) => void;
}

/** Starts the server's chores, and gives the function that ends them. */
export function startUpkeep({ store, sittings, backups, now, report }: Surroundings): () => Promise<void> {
  let chores = Promise.resolve();
  const keepHouse = () => {
    chores = chores
      .then(() => store.campaigns.clearAway(now()))
      .then(() => backups?.rotate(store.engine))
      .catch(report);
  };
  const timers = [
    setInterval(() => sittings.sweep(), MINUTE),
    // Soon after the start too, because a laptop may never run for an hour.
    setTimeout(keepHouse, MINUTE / 2),
    setInterval(keepHouse, 60 * MINUTE),
    ...(store.engine.dialect === "postgres" ? [setInterval(() => sittings.beat(), BEAT)] : []),
  ];
  return () => {
    for (const timer of timers) clearTimeout(timer);
    return chores;
  };
}
