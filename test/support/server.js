import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { catalog } from "../../src/kit/testing/catalog.js";
import { startServer } from "../../src/server/server.ts";
import { newDatabase } from "./postgres.js";

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "realms-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Keeps the log of a server in this process off the screen, and gives a function that reads it. */
export function capturedLog() {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.map(([text]) => text).join("");
}

/** A real server on loopback, closed when the test ends. Its dice show `faces`, and then their lowest. */
export async function serve({ data = temporaryFolder(), ...options } = {}) {
  const faces = [];
  const dice = { face: (lowest) => faces.shift() ?? lowest };
  const start = () =>
    startServer({
      catalog,
      port: 0,
      data,
      hostKey: "host",
      rateLimit: false,
      dice: { open: dice, secret: dice },
      ...options,
    });
  let running = await start();
  onTestFinished(() => running.close());

  return Object.assign(
    clientOf((path) => `http://localhost:${running.port}${path}`),
    {
      data,
      faces,
      databaseUrl: options.databaseUrl,
      store: () => running.store,
      health: () => running.health,
      hostKey: () => running.hostKey,
      runJobs: () => running.runJobs(),
      stop: () => running.close(),
      async restart(meanwhile) {
        await running.close();
        await meanwhile?.();
        running = await start();
      },
    },
  );
}

/** For `describe.for`. Each `place` gives the options for a new, empty database. */
export const databases = [
  { name: "SQLite", skip: false, place: () => ({}) },
  {
    name: "PostgreSQL",
    skip: !inject("postgres"),
    place: async () => ({ databaseUrl: await newDatabase(inject("postgres")) }),
  },
];

export function clientOf(url) {
  const server = {
    url,
    faces: [],
    async importArchive(body) {
      const headers = { authorization: "Bearer host", "content-type": "application/zip" };
      return (await fetch(url("/api/v1/archives"), { method: "POST", headers, body })).json();
    },
    async call(path, token, body) {
      const response = await fetch(server.url(`/api/v1${path}`), {
        method: body === undefined ? "GET" : "POST",
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body !== undefined && { "content-type": "application/json" }),
        },
        body: typeof body === "string" ? body : JSON.stringify(body),
      });
      return { status: response.status, ...(await response.json()) };
    },
    async found(game = "roa", magic) {
      const { id, token, invite } = await server.call("/campaigns", "host", { name: "A campaign", game, magic });
      const join = async (name) =>
        new Seat(server, id, (await server.call("/join", undefined, { invite, name })).token);
      return Object.assign(new Seat(server, id, token), { invite, join });
    },
  };
  return server;
}

export class Seat {
  constructor(server, campaign, token) {
    Object.assign(this, { server, campaign, token });
  }

  call = (path, body) => this.server.call(`/campaigns/${this.campaign}${path}`, this.token, body);
  attempt = (command) => this.call("/commands", { id: randomUUID(), ...command });
  view = () => this.call("/view");
  /** In the order in which they were written, but for quests that are done. */
  notes = async () => (await this.call("/notes?limit=50")).notes.toReversed();
  ownEntries = async () => (await this.call("/library/own")).own;
  journal = async (query = "") => (await this.call(`/journal?${query}`)).entries;
  id = async () => (await this.view()).campaign.table.seat;
  character = async (name) => Object.values((await this.view()).characters).find((each) => each.name === name);
  health = async (name) => (await this.character(name)).details.meters[0].value;

  async bytes(path) {
    const headers = { authorization: `Bearer ${this.token}` };
    const response = await fetch(this.server.url(`/api/v1/campaigns/${this.campaign}${path}`), { headers });
    return Buffer.from(await response.arrayBuffer());
  }

  async upload(path, body) {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": "application/octet-stream" };
    const url = this.server.url(`/api/v1/campaigns/${this.campaign}${path}`);
    return (await fetch(url, { method: "POST", headers, body })).json();
  }

  /** The same seat, through another server. */
  at = (server) => new Seat(server, this.campaign, this.token);

  /** Gives the entries that the command added. */
  async send(command, faces = []) {
    this.server.faces.push(...faces);
    const { entries, error } = await this.attempt(command);
    if (error) throw new Error(error.message);
    return entries;
  }

  /** Connects, and gives the socket once its view has come. `heard()` is all that it has been sent so far. */
  async watch() {
    const socket = new WebSocket(this.server.url(`/api/v1/campaigns/${this.campaign}/live`).replace("http", "ws"));
    const messages = [];
    socket.on("message", (data) => messages.push(JSON.parse(data)));
    await once(socket, "open");
    socket.send(this.token);
    await once(socket, "message");
    socket.heard = async () => {
      socket.send("ping");
      const pong = () => messages.findIndex(({ type }) => type === "pong");
      while (pong() < 0) await once(socket, "message");
      messages.splice(pong(), 1);
      return messages.filter(({ type }) => type !== "presence");
    };
    return socket;
  }
}
