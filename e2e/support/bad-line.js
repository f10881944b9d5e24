import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A proxy on loopback. Its fields can be changed as it runs: `delay` each way in milliseconds, `bytesPerSecond`,
 * `sockets` (`pass`, `refuse` or `swallow`), and `dead`, which swallows everything.
 */
export async function badLine(port) {
  const open = new Set();
  const line = { delay: 0, bytesPerSecond: Infinity, sockets: "pass", dead: false };

  /** When each direction is next free. All connections share it, as on a real line. */
  const free = { up: 0, down: 0 };

  function carry(from, to, way, lost) {
    let queue = Promise.resolve();
    const later = (length, act) => {
      free[way] = Math.max(free[way], Date.now()) + (1000 * length) / line.bytesPerSecond;
      const due = free[way] + line.delay;
      queue = queue.then(() => new Promise((resolve) => setTimeout(resolve, due - Date.now()))).then(act);
    };
    from.on("data", (piece) => lost(piece) || later(piece.length, () => to.write(piece)));
    from.on("close", () => lost("") || later(0, () => to.end()));
  }

  const proxy = createServer((near) => {
    const far = connect(port, "localhost");
    let broken = false;
    function lost(piece) {
      if (line.sockets !== "pass" && /^upgrade: websocket/im.test(String(piece))) {
        broken = true;
        if (line.sockets === "refuse") near.end("HTTP/1.1 403 Forbidden\r\ncontent-length: 0\r\n\r\n");
      }
      return (broken ||= line.dead);
    }
    for (const socket of [near, far]) open.add(socket.on("error", () => undefined));
    carry(near, far, "up", lost);
    carry(far, near, "down", lost);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const drop = () => open.forEach((socket) => socket.destroy());
  return Object.assign(line, { port: proxy.address().port, drop, close: () => (drop(), proxy.close()) });
}
