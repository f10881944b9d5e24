import type { Polled } from "../../campaign/protocol.ts";
import { Refused } from "../../kit/refusal.ts";
import { api, uuid } from "../../kit/ui/api.ts";
import { pause } from "../../kit/ui/pause.ts";
import type { Hearing } from "./socket-line.ts";

const RETRY_AFTER = 2_000;
/** The server's 10 seconds, and time for a slow link to fetch a view. */
const PATIENCE = 45_000;

/** Asks for live messages again and again, for as long as there is no WebSocket. */
export class PollingLine {
  private readonly page = uuid();
  private cursor: string | undefined;
  private asking = new AbortController();
  private closed = false;

  constructor(campaign: string, token: string, hearing: Hearing) {
    void this.run(`/campaigns/${campaign}/poll`, token, hearing);
  }

  /** Asks afresh, because the page has come into sight or gone out of it. */
  beat(): void {
    this.asking.abort();
  }

  reconnect(): void {
    this.cursor = undefined;
    this.asking.abort();
  }

  close(): void {
    this.closed = true;
    this.asking.abort();
  }

  private async run(path: string, token: string, hearing: Hearing): Promise<void> {
    while (!this.closed) {
      const asked = { page: this.page, cursor: this.cursor, hidden: document.hidden };
      const asking = (this.asking = new AbortController());
      const late = setTimeout(() => asking.abort("late"), PATIENCE);
      try {
        const polled = await api<Polled>(path, token, asked, asking.signal);
        if (asking.signal.aborted) continue;
        this.cursor = polled.cursor;
        for (const message of polled.messages) hearing.hear(message);
        if (polled.dismissed !== undefined) {
          hearing.dismissed(polled.dismissed);
          return;
        }
        // Behind a balancer each request may meet another process, which begins again with the view.
        if (asked.cursor !== undefined && polled.messages[0]?.type === "view") await pause(RETRY_AFTER);
      } catch (error) {
        if (asking.signal.aborted && asking.signal.reason !== "late") continue;
        if (error instanceof Refused && error.code === "unauthorized") {
          hearing.dismissed(error.message);
          return;
        }
        this.cursor = undefined;
        hearing.lost();
        await pause(RETRY_AFTER);
      } finally {
        clearTimeout(late);
      }
    }
  }
}
