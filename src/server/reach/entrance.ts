import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

/** One more address at which the server takes connections. Closing it ends those that came by it. */
export class Entrance {
  private readonly sockets = new Set<Socket>();
  private readonly listener;

  constructor(admit: (socket: Socket) => void) {
    this.listener = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => {
      this.sockets.add(socket.on("close", () => this.sockets.delete(socket)));
      admit(socket);
    });
  }

  /** Gives the port. */
  async open(host: string, port: number): Promise<number> {
    await once(this.listener.listen(port, host), "listening");
    return (this.listener.address() as AddressInfo).port;
  }

  /** Ends the connections that it has, and stays open. */
  hangUp(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  async close(): Promise<void> {
    const closed = new Promise((done) => this.listener.close(done));
    this.hangUp();
    await closed;
  }
}
