import { WebSocket } from "partysocket";
import { type LiveMessage, SEAT_LOST } from "../../campaign/protocol.ts";

const PING_EVERY = 5_000;
/** Time for a slow link to connect, and to fetch a view. */
const LONGEST_START = 60_000;

export interface Hearing {
  readonly hear: (message: LiveMessage) => void;
  /** It is trying again by itself. */
  readonly lost: () => void;
  readonly dismissed: (reason: string) => void;
}

/** A WebSocket that keeps itself connected, and tells the server whether the page is in sight. */
export class SocketLine {
  private readonly socket: WebSocket;
  private readonly hearing: Hearing;
  private readonly heartbeat = setInterval(() => this.beat(), PING_EVERY);
  /** When the oldest question that is still unanswered was sent. */
  private asked: number | undefined;
  /** How long the last answer took. */
  private lag: number | undefined;

  constructor(campaign: string, token: string, hearing: Hearing) {
    const url = `${location.origin.replace(/^http/, "ws")}/api/v1/campaigns/${campaign}/live`;
    const delays = { minReconnectionDelay: 300, maxReconnectionDelay: 10_000, connectionTimeout: LONGEST_START };
    this.hearing = hearing;
    this.socket = new WebSocket(url, [], { ...delays, maxEnqueuedMessages: 0 });
    this.socket.onopen = () => {
      [this.asked, this.lag] = [Date.now(), undefined];
      this.socket.send(token);
    };
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as LiveMessage;
      if (this.asked !== undefined && (this.lag === undefined || message.type === "pong"))
        this.lag = Date.now() - this.asked;
      this.asked = undefined;
      if (message.type === "view") this.socket.send(document.visibilityState);
      hearing.hear(message);
    };
    this.socket.onclose = ({ code, reason }) => (code === SEAT_LOST ? hearing.dismissed(reason) : hearing.lost());
  }

  /** A dead connection can look open for minutes, so it has to keep answering, about as fast as it last did. */
  beat(): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const patience = this.lag === undefined ? LONGEST_START : Math.min(LONGEST_START, 3 * this.lag + 4_000);
    if (this.asked !== undefined && Date.now() - this.asked > patience) return this.reconnect();
    this.asked ??= Date.now();
    this.socket.send(document.visibilityState);
    this.socket.send("ping");
  }

  reconnect(): void {
    this.asked = undefined;
    this.hearing.lost();
    this.socket.reconnect();
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }
}
