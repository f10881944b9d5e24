import type { Event } from "../../campaign/engine/events.ts";
import type { State } from "../../campaign/engine/state.ts";
import { EVENT_FORMAT } from "../../campaign/engine/upgrades.ts";
import { movedChain } from "../../campaign/rolls/open-rolls.ts";
import { newId } from "../../node/secrets.ts";
import { insertRows } from "../store/rows.ts";
import { keptSeeds } from "../store/secrets.ts";
import type { Store } from "../store/store.ts";

/**
 * Adds a command that promises each seat a new seed, before anyone can roll. The old seeds stayed with the old server.
 * If that is this one, the original still has them, and either campaign's next roll would give away the other's.
 */
export async function promiseNewSeeds(
  { database }: Store,
  campaign: string,
  state: State,
  seat: string,
): Promise<void> {
  const [seedFor, now] = [await keptSeeds(database), new Date().toISOString()];
  const events = Object.entries(state.table.chains)
    .filter(([id]) => id in state.table.seats)
    .map(([id, chain]): Event => ({ type: "chained", seat: id, chain: movedChain(chain, seedFor, newId(), now) }));
  if (events.length === 0) return;
  const last = database.selectFrom("commits").where((is) => is.and({ campaign, version: state.version }));
  // It keeps the time of the last command, which is when the campaign was last played.
  const { at, bytes } = await last.select(["at", "bytes"]).executeTakeFirstOrThrow();
  const json = JSON.stringify(events);
  const stamp = { campaign, version: state.version + 1, seat, command: newId(), at };
  await insertRows(database, "commits", [{ ...stamp, format: EVENT_FORMAT, events: json, bytes: bytes + json.length }]);
}
