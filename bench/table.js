import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import WebSocket from "ws";

/** Runs `use` on the built server, in a process of its own, with a Storyteller and four players seated. */
export async function atTable(use) {
  const data = mkdtempSync(join(tmpdir(), "realms-bench-"));
  const args = ["dist/cli/main.js", "serve", "--port", "0", "--data", data, "--no-rate-limit"];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const { origin, hash } = new URL(/http:\S+/.exec(await once(server.stdout, "data"))[0]);
    async function call(path, token, body) {
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const response = await fetch(`${origin}/api/v1${path}`, {
        method: body && "POST",
        headers,
        body: JSON.stringify(body),
      });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    }

    const { id, token, invite } = await call("/campaigns", hash.slice(1), { name: "Benchmark", game: "roa" });
    const send = (seat, command) => call(`/campaigns/${id}/commands`, seat, { id: randomUUID(), ...command });
    const tokens = [token];
    for (const name of ["Maud Ferrer", "Osric Vane", "Tam Quill", "Wren Ashby"]) {
      tokens.push((await call("/join", "", { invite, name })).token);
      await send(tokens.at(-1), { type: "roa.pick-character", name });
    }
    async function watch(seat) {
      const headers = { authorization: `Bearer ${seat}` };
      const socket = new WebSocket(`${origin}/api/v1/campaigns/${id}/live`, { headers });
      await once(socket, "message");
      return socket;
    }
    return await use({
      origin,
      id,
      invite,
      tokens,
      send,
      watch,
      data,
      ask: (path, seat, body) => call(`/campaigns/${id}${path}`, seat, body),
      view: () => call(`/campaigns/${id}/view`, token),
    });
  } finally {
    server.kill();
    await once(server, "exit");
    rmSync(data, { recursive: true });
  }
}
