import { Refused } from "../kernel/refusal.ts";
import { post, whyNotCall, type Call } from "../node/outbound.ts";
import { webhookBody, type Notice } from "./notices.ts";
import type { Receiver, Receivers } from "./store/receivers.ts";

const A_WEEK = 7 * 24 * 3600;

/** Push services want a way to reach the sender, and a server on a home network has none. */
const NO_CONTACT = "mailto:host@realms.invalid";

export interface Failure {
  readonly problem: string;
  /** Trying again could help, and not before this many seconds. */
  readonly retryAfter?: number;
}

/** Carries notices to devices and webhooks. */
export class Courier {
  private readonly receivers: Receivers;
  private readonly publicUrl: string | undefined;
  private readonly allowPrivate: boolean;
  private readonly stopping = new AbortController();

  constructor(receivers: Receivers, options: { publicUrl?: string; allowPrivateCalls?: boolean }) {
    this.receivers = receivers;
    this.publicUrl = options.publicUrl;
    this.allowPrivate = options.allowPrivateCalls ?? false;
  }

  whyNotCall = (url: string) => whyNotCall(url, this.allowPrivate);

  stop(): void {
    this.stopping.abort();
  }

  async deliver(receiver: Receiver, notice: Omit<Notice, "seat">): Promise<Failure | undefined> {
    const failure = await this.attempt(receiver, notice);
    if (!this.stopping.signal.aborted) await this.receivers.note(receiver, failure?.problem ?? null);
    return failure;
  }

  private async attempt(receiver: Receiver, notice: Omit<Notice, "seat">): Promise<Failure | undefined> {
    try {
      const { status, retryAfter = 0 } = await post(
        await this.callTo(receiver, notice),
        this.allowPrivate,
        this.stopping.signal,
      );
      if (status >= 200 && status < 300) return undefined;
      // A push service says so when the browser has given the subscription up.
      if (receiver.device && (status === 404 || status === 410)) await this.receivers.remove(receiver.id);
      const passing = status === 408 || status === 429 || status >= 500;
      return { problem: `It answered with status ${status}.`, retryAfter: passing ? retryAfter : undefined };
    } catch (error) {
      return error instanceof Refused
        ? { problem: error.message }
        : { problem: "It could not be reached.", retryAfter: 0 };
    }
  }

  private async callTo({ url, device }: Receiver, { title, text }: Omit<Notice, "seat">): Promise<Call> {
    if (!device)
      return {
        url,
        headers: { "content-type": "application/json" },
        body: webhookBody({ title, text }, this.publicUrl),
      };
    const subject = this.publicUrl?.startsWith("https:") ? this.publicUrl : NO_CONTACT;
    const { generateRequestDetails } = await import("web-push");
    const { headers, body } = generateRequestDetails(
      { endpoint: url, keys: device.keys },
      JSON.stringify({ title, text, path: device.path }),
      { TTL: A_WEEK, vapidDetails: { subject, ...(await this.receivers.pushKeys()) } },
    );
    return { url, headers, body };
  }
}
