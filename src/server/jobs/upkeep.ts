import type { LiveCampaigns } from "../live/campaigns.ts";
import { BEAT } from "../live/presence.ts";
import { clearLeftovers } from "../store/folder.ts";
import { Pictures } from "../store/pictures.ts";
import type { Store } from "../store/store.ts";
import type { Health } from "./health.ts";

const MINUTE = 60_000;
const LONGEST_UPLOAD = 3 * 60 * MINUTE;

interface Dependencies {
  readonly store: Store;
  readonly liveCampaigns: LiveCampaigns;
  readonly health: Health;
  readonly data: string;
  readonly backups: boolean;
  readonly now: () => Date;
  readonly report: (error: unknown) => void;
}

/** A kill, or an upload that was never used, leaves pictures that nothing shows. */
export async function clearOrphanPictures({
  store,
  liveCampaigns,
  now,
}: Pick<Dependencies, "store" | "liveCampaigns" | "now">) {
  const pictures = new Pictures(store.database);
  for (const id of await pictures.owners()) {
    if (!(await store.campaigns.called(id))) continue;
    const live = await liveCampaigns.of(id);
    await live.peek((state) => pictures.clearOrphans(id, state, now()));
  }
}

/** Starts the server's chores, and gives the function that ends them. */
export function startUpkeep({
  store,
  liveCampaigns,
  health,
  data,
  backups,
  now,
  report,
}: Dependencies): () => Promise<void> {
  let chores = health.check().catch(report);
  const keepHouse = () => {
    // One that fails must not stop the next.
    for (const chore of [
      () => store.campaigns.clearAway(now()),
      () => clearLeftovers(data, Date.now() - LONGEST_UPLOAD),
      () => (backups ? health.backUp() : undefined),
    ])
      chores = chores.then(chore).catch(report);
  };
  const clearPictures = () => {
    chores = chores.then(() => clearOrphanPictures({ store, liveCampaigns, now })).catch(report);
  };
  const timers = [
    setTimeout(clearPictures, 2 * MINUTE),
    setInterval(clearPictures, 24 * 60 * MINUTE),
    setInterval(() => liveCampaigns.sweep(), MINUTE),
    // Soon after the start too, because a laptop may never run for an hour.
    setTimeout(keepHouse, MINUTE / 2),
    setInterval(keepHouse, 60 * MINUTE),
    ...(store.engine.dialect === "postgres" ? [setInterval(() => liveCampaigns.beat(), BEAT)] : []),
  ];
  return () => {
    for (const timer of timers) clearTimeout(timer);
    return chores;
  };
}
