import { Refused } from "../../kit/refusal.ts";
import { type Call, post, type Reply, whyNotCall } from "../../node/outbound.ts";
import type { Device, Receiver, Receivers } from "../store/receivers.ts";
import type { Message } from "./notices.ts";
import { postToChannel } from "./webhook.ts";

const A_WEEK = 7 * 24 * 3600;

/** Push services want a way to reach the sender. Apple's refuses a name that cannot exist on the internet. */
const NO_CONTACT = "mailto:realms@example.org";

const isContact = (origin: string | undefined) =>
  /^https:\/\/[^/]+\.(?!(local|localhost|invalid|test|internal|lan|arpa)\b)[a-z][a-z\d-]+(:\d+)?$/.test(origin ?? "");

export interface Failure {
  readonly problem: string;
  /** Trying again could help, and not before this many seconds. */
  readonly retryAfter?: number;
}

/** Carries notices to devices and webhooks. */
export class Notifier {
  private readonly receivers: Receivers;
  private readonly publicUrl: () => string | undefined;
  private readonly allowPrivate: boolean;
  private readonly stopping = new AbortController();

  private readonly report: (error: unknown) => void;

  constructor(
    receivers: Receivers,
    options: { publicUrl: () => string | undefined; allowPrivateCalls?: boolean },
    report: (error: unknown) => void,
  ) {
    this.report = report;
    this.receivers = receivers;
    this.publicUrl = options.publicUrl;
    this.allowPrivate = options.allowPrivateCalls ?? false;
  }

  whyNotCall = (url: string) => whyNotCall(url, this.allowPrivate);

  stop(): void {
    this.stopping.abort();
  }

  async deliver(receiver: Receiver, notice: Message, link = this.publicUrl()): Promise<Failure | undefined> {
    const failure = await this.attempt(receiver, notice, link);
    if (!this.stopping.signal.aborted) await this.receivers.note(receiver, failure?.problem ?? null);
    return failure;
  }

  private async attempt(receiver: Receiver, notice: Message, link: string | undefined): Promise<Failure | undefined> {
    try {
      const { status, retryAfter = 0 } = await this.send(receiver, notice, link);
      if (status >= 200 && status < 300) return undefined;
      // A push service says so when the browser has given the subscription up.
      const gone = status === 404 || status === 410;
      const passing = status === 408 || status === 429 || status >= 500;
      if (receiver.device && !passing) {
        // Its switch in Settings then shows as off, and can be turned on afresh.
        await this.receivers.remove(receiver.id);
        if (!gone) this.report(new Error(`${new URL(receiver.url).host} refused a notice, with status ${status}.`));
      }
      return { problem: `It answered with status ${status}.`, retryAfter: passing ? retryAfter : undefined };
    } catch (error) {
      return error instanceof Refused
        ? { problem: error.message }
        : { problem: "It could not be reached.", retryAfter: 0 };
    }
  }

  private async send({ id, url, device }: Receiver, message: Message, link: string | undefined): Promise<Reply> {
    const call = (each: Call) => post(each, this.allowPrivate, this.stopping.signal);
    if (device) return call(await this.pushTo(url, device, message));
    const reply = await postToChannel(url, message, link, call);
    if (reply.url !== undefined) await this.receivers.move(id, reply.url);
    return reply;
  }

  private async pushTo(url: string, device: Device, { title, text }: Message): Promise<Call> {
    const subject = [this.publicUrl(), device.origin].find(isContact) ?? NO_CONTACT;
    const { generateRequestDetails } = await import("web-push");
    const { headers, body } = generateRequestDetails(
      { endpoint: url, keys: device.keys },
      JSON.stringify({ title, text, path: device.path }),
      { TTL: A_WEEK, vapidDetails: { subject, ...(await this.receivers.pushKeys()) } },
    );
    return { url, headers, body };
  }
}
