import { EventEmitter, once } from "node:events";
import { sumBy } from "../../kit/arithmetic.ts";
import { newId } from "../../node/secrets.ts";
import type { Line } from "./watchers.ts";

/** Less than the time after which proxies give a silent request up. */
const LONGEST_WAIT = 10_000;
/** Its page has gone if it does not ask again within this. */
const LINGER = 20_000;
const MOST_UNSENT = 16 * 2 ** 20;

/** A line for a page that cannot have a WebSocket. It keeps each message until the page shows that it has it. */
export class PolledLine extends EventEmitter implements Line {
  hidden?: boolean;
  private readonly id = newId();
  private messages: string[] = [];
  /** How many the page has had. */
  private had = 0;
  private dismissed: string | undefined;
  private closed = false;
  private readonly lingering = setTimeout(() => this.drop(), LONGEST_WAIT + LINGER).unref();

  send(text: string): void {
    this.messages.push(text);
    if (sumBy(this.messages, (each) => each.length) > MOST_UNSENT) this.drop();
    this.emit("news");
  }

  dismiss(reason = "This link or token does not open a seat in this campaign."): void {
    this.dismissed = reason;
    this.drop();
  }

  drop(): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.lingering);
    this.emit("news");
    this.emit("close");
  }

  /** Forgets what the page has had. False if the cursor is not one of this line's. */
  resume(cursor = ""): boolean {
    const [id, count] = cursor.split("/");
    const more = Number(count) - this.had;
    if (id !== this.id || !Number.isInteger(more) || more < 0 || more > this.messages.length) return false;
    this.messages = this.messages.slice(more);
    this.had += more;
    return true;
  }

  /** Waits for something to say, and gives it as JSON. */
  async answer(): Promise<string> {
    // An earlier request that is still waiting has been given up.
    this.emit("news");
    if (!this.closed) this.lingering.refresh();
    if (this.messages.length === 0 && !this.closed)
      await once(this, "news", { signal: AbortSignal.timeout(LONGEST_WAIT) }).catch(() => undefined);
    const rest = { cursor: `${this.id}/${this.had + this.messages.length}`, dismissed: this.dismissed };
    return `{"messages":[${this.messages.join()}],${JSON.stringify(rest).slice(1)}`;
  }
}
