import type { Notifier } from "../jobs/notifier.ts";
import { CHANNEL } from "../store/receivers.ts";
import type { Store } from "../store/store.ts";

/** Posts each open campaign's invitation, at a new address, to its channel. */
export async function announceAddress(
  { campaigns, receivers }: Store,
  notifier: Notifier,
  origin: string,
): Promise<void> {
  for (const { id, name } of (await campaigns.listed()).filter(({ archived }) => !archived)) {
    const [channel] = await receivers.of(id, CHANNEL);
    const invite = channel && (await campaigns.called(id))?.invite;
    const text = "The table has a new address. Open this, and pick your name.";
    if (channel && invite !== undefined)
      await notifier.deliver(channel, { title: name, text }, `${origin}/join#${invite}`);
  }
}
