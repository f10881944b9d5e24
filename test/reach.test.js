import { once } from "node:events";
import { appendFileSync, mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Limits } from "../src/server/http/guard/limits.ts";
import { environmentFor } from "../src/server/reach/tunnel.ts";
import { Backups } from "../src/server/store/backups.ts";
import { receiver } from "./support/receiver.js";
import { clientOf, serve, temporaryFolder } from "./support/server.js";

const choose = (server, who, announce) => server.call("/reach", "host", { who, announce });
const answers = (origin) =>
  fetch(`${origin}/healthz`).then(
    ({ ok }) => ok,
    () => false,
  );

test.skipIf(process.platform !== "linux")(
  "the Wi-Fi is let in and shut out with no restart, and the choice is remembered",
  async () => {
    // On Linux this is loopback too, and is not where the server first listens.
    const server = await serve({ addresses: () => ["127.0.0.2"] });
    const elsewhere = () => server.url("").replace("localhost", "127.0.0.2");
    expect([(await server.call("/reach", "host")).who, await answers(elsewhere())]).toStrictEqual([
      "this-computer",
      false,
    ]);
    expect(await choose(server, "network")).toMatchObject({ reach: "network", origin: elsewhere() });
    await server.restart();
    expect([(await server.call("/server")).reach, await answers(elsewhere())]).toStrictEqual(["network", true]);
    await choose(server, "this-computer");
    expect(await answers(elsewhere())).toBe(false);
  },
);

test("a flag takes the switch's place", async () => {
  const server = await serve({ publicUrl: "https://table.example.org" });
  expect((await choose(server, "network")).error.message).toMatch(/started with --public-url/);
});

describe("the tunnel", () => {
  async function tunnelled(options) {
    const folder = temporaryFolder();
    const server = await serve({
      tunnel: { command: [process.execPath, "test/support/cloudflared.js", folder], pause: 10 },
      ...options,
    });
    const tunnel = async () => (await server.call("/reach", "host")).tunnel;
    return Object.assign(server, {
      reaches: (wanted) => expect.poll(tunnel, { timeout: 10_000 }).toMatchObject(wanted),
      last: () => JSON.parse(readFileSync(join(folder, "starts"), "utf8").trim().split("\n").at(-1)),
      logs: (line) => appendFileSync(join(folder, "script"), `${line}\n`),
    });
  }

  test("is noticed when it drops, gets a new address when it is forgotten, and stops with the server", async () => {
    const server = await tunnelled();
    await choose(server, "internet");
    await server.reaches({ state: "open" });
    expect(await server.call("/server")).toMatchObject({
      reach: "internet",
      origin: "https://evening-1.trycloudflare.com",
    });
    server.logs('WRN Serve tunnel error error="timeout: no recent network activity"');
    await server.reaches({ state: "dropped", problem: expect.stringMatching(/no recent network activity/) });
    expect((await server.call("/server")).reach).toBe("this-computer");
    server.logs('ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"');
    await server.reaches({ state: "open", address: "https://evening-2.trycloudflare.com" });
    await server.stop();
    expect(() => process.kill(server.last().pid, 0)).toThrow(/ESRCH/);
  });

  test("keeps its address through a restore, and its sockets are told of each stop", async () => {
    const server = await tunnelled();
    const storyteller = await server.found();
    await choose(server, "internet");
    await server.reaches({ state: "open" });
    const { url } = server.last();
    const distant = storyteller.at(clientOf((path) => url + path));
    const backup = basename(await new Backups(server.data).make(server.store().engine, "daily"));
    const [before, closed] = [server.store(), once(await distant.watch(), "close")];
    await server.call("/restoration", "host", { backup });
    expect((await closed)[0]).toBe(1012);
    await vi.waitFor(() => expect(server.store() === before).toBe(false), 20_000);
    await server.reaches({ address: "https://evening-1.trycloudflare.com" });
    const closedAgain = once(await distant.watch(), "close");
    await server.stop();
    expect((await closedAgain)[0]).toBe(1012);
  });

  test("says why it cannot be started, and tries again", async () => {
    const server = await tunnelled();
    const config = join(server.data, "cloudflared.yml");
    mkdirSync(config);
    await choose(server, "internet");
    await server.reaches({ state: "dropped", problem: expect.stringContaining("cloudflared.yml") });
    rmdirSync(config);
    await server.reaches({ state: "open" });
    server.logs("INF Lost connection with the edge connIndex=0");
    await server.reaches({ state: "dropped" });
  });

  test("is looked for where a Mac installs it, and gets none of the user's own settings", () => {
    expect(environmentFor({ PATH: "/usr/bin", TUNNEL_LOGLEVEL: "error" }, "darwin")).toStrictEqual({
      PATH: "/usr/bin:/opt/homebrew/bin:/usr/local/bin",
    });
  });

  test("says that it is not installed", async () => {
    const server = await tunnelled({ tunnel: { command: [join(temporaryFolder(), "cloudflared")] } });
    await choose(server, "internet");
    await server.reaches({ state: "missing" });
  });

  test("alone is believed about who is asking", async () => {
    const server = await tunnelled();
    await choose(server, "internet");
    await server.reaches({ state: "open" });
    const [tunnel, front] = [server.last().url, server.url("")];
    const seen = [];
    const take = vi.spyOn(Limits.prototype, "take").mockImplementation((_, who) => void seen.push(who));
    for (const origin of [tunnel, front])
      await fetch(`${origin}/api/v1/server`, { headers: { "cf-connecting-ip": "203.0.113.7" } });
    take.mockRestore();
    expect(seen.map((who) => who === "203.0.113.7")).toStrictEqual([true, false]);
  });

  test("has its address posted with the invitation, but only if the host asks", async () => {
    const [server, channel] = [await tunnelled({ allowPrivateCalls: true }), await receiver()];
    const campaign = await server.found();
    await server.store().receivers.add(campaign.campaign, "", channel.url);
    await choose(server, "internet");
    await server.reaches({ state: "open" });
    await choose(server, "this-computer");
    await choose(server, "internet", true);
    const links = () => channel.calls.map(({ body }) => JSON.parse(body).content.split("\n").at(-1));
    await expect.poll(links).toStrictEqual([`https://evening-2.trycloudflare.com/join#${campaign.invite}`]);
  });
});
