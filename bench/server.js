import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), "realms-bench-"));

/** The built server, in a process of its own. `fetch` would cost the driver more than a command costs the server. */
export async function startRealms(data, flags = []) {
  const args = ["dist/cli/main.js", "serve", "--port", "0", "--data", data, "--no-rate-limit", "--no-backups"];
  const child = spawn(
    process.execPath,
    [...process.execArgv.filter((flag) => flag.startsWith("--cpu-prof")), ...flags, ...args],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  const { origin, port, hash } = new URL(/http:\S+/.exec(await once(child.stdout, "data"))[0]);
  const agent = new Agent({ keepAlive: true });
  const call = (path, token, body) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const options = { agent, port, path: `/api/v1${path}`, method: body ? "POST" : "GET", headers };
      const sent = request(options, (response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (piece) => (text += piece));
        response.on("end", () => (response.statusCode < 400 ? resolve(JSON.parse(text)) : reject(new Error(text))));
      });
      sent.on("error", reject).end(body && JSON.stringify(body));
    });

  const tableAt = (id) => ({
    id,
    send: (seat, command) => call(`/campaigns/${id}/commands`, seat, { id: randomUUID(), ...command }),
    ask: (path, seat, body) => call(`/campaigns/${id}${path}`, seat, body),
    async watch(seat) {
      const headers = { authorization: `Bearer ${seat}` };
      const socket = new WebSocket(`${origin}/api/v1/campaigns/${id}/live`, { headers });
      await once(socket, "message");
      return socket;
    },
  });

  /** A Storyteller, and four players with a character each. */
  async function seatTable() {
    const { id, token, invite } = await call("/campaigns", hash.slice(1), { name: "Benchmark", game: "roa" });
    const table = tableAt(id);
    const tokens = [token];
    for (const name of ["Maud Ferrer", "Osric Vane", "Tam Quill", "Wren Ashby"]) {
      tokens.push((await call("/join", "", { invite, name })).token);
      await table.send(tokens.at(-1), { type: "roa.pick-character", name });
    }
    return { ...table, origin, invite, tokens, data, view: () => table.ask("/view", token) };
  }

  async function stop() {
    agent.destroy();
    child.kill();
    await once(child, "exit");
  }
  return { pid: child.pid, origin, hostKey: hash.slice(1), call, seatTable, tableAt, stop };
}

export async function withRealms(use) {
  const data = temporaryFolder();
  const server = await startRealms(data);
  try {
    return await use(server);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
