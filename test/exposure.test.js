import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { openEngine } from "../src/server/store/store.ts";
import { picture } from "./support/furnished.js";
import { spawnServer } from "./support/process.js";
import { Seat, serve, temporaryFolder } from "./support/server.js";

const many = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const urlOf = (seat, path) => seat.server.url(`/api/v1/campaigns/${seat.campaign}${path}`);
const closed = async (socket) => (await once(socket, "close"))[0];

/** A request that the server has begun on. Its body goes when `finish` is called, which gives the status. */
async function begun(seat, path, body) {
  const headers = { authorization: `Bearer ${seat.token}`, "content-type": "application/json", expect: "100-continue" };
  const sending = request(urlOf(seat, path), { method: "POST", headers, agent: false });
  const answer = once(sending, "response");
  await once(sending, "continue");
  await seat.view();
  return () => (sending.end(JSON.stringify(body)), answer.then(([response]) => response.resume().statusCode));
}

test("another site's page is refused, on the live line too, even with a good token", async () => {
  const storyteller = await (await serve({ publicUrl: "https://table.test" })).found();
  const from = (origin) => ({ headers: { origin, authorization: `Bearer ${storyteller.token}` } });
  const status = async (origin) => (await fetch(urlOf(storyteller, "/view"), from(origin))).status;
  const origins = [storyteller.server.url(""), "https://table.test", "https://other.test"];
  expect(await Promise.all(origins.map(status))).toStrictEqual([200, 200, 403]);
  await once(new WebSocket(urlOf(storyteller, "/live"), from(origins[1])), "message");
  await expect(once(new WebSocket(urlOf(storyteller, "/live"), from(origins[2])), "open")).rejects.toThrow(/403/);
});

test("a page may load nothing inline and nothing from elsewhere", async () => {
  const policy = (await fetch((await serve()).url("/host"))).headers.get("content-security-policy");
  expect(policy).toMatch(/^default-src 'none'; frame-ancestors 'none'; script-src 'self';/);
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test("an upload that could run is refused, and one hidden in a picture is not served", async () => {
  const storyteller = await (await serve()).found();
  const script = "<script>alert(1)</script>";
  for (const path of ["/map", "/pictures"])
    for (const file of [script, `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${script}</svg>`])
      expect((await storyteller.upload(path, file)).error.code).toBe("no-picture");
  await storyteller.upload("/map", Buffer.concat([await picture(), Buffer.from(script)]));
  const tile = (await storyteller.bytes("/map/tiles/0/0")).toString("latin1");
  expect([tile.slice(8, 12), tile.includes(script)]).toStrictEqual(["WEBP", false]);
});

describe("limits", () => {
  const knock = (server, address) =>
    fetch(server.url("/api/v1/campaigns"), { headers: { "x-forwarded-for": address } }).then(({ status }) => status);
  async function untilRefused(send) {
    for (let round = 0; round < 100; round++) if ((await many(50, send)).includes(429)) return true;
    return false;
  }

  test("behind a trusted proxy each address has its own, whatever it claims before the proxy's word", async () => {
    const server = await serve({ rateLimit: true, trustProxy: ["loopback"] });
    expect(await untilRefused((index) => knock(server, `198.51.100.${index}, 192.0.2.1`))).toBe(true);
    expect(new Set(await many(50, () => knock(server, "192.0.2.2")))).toStrictEqual(new Set([401]));
  });

  test("otherwise no address is believed, and a stranger at a seat's address does not lock it out", async () => {
    const server = await serve({ rateLimit: true });
    const storyteller = await server.found();
    expect(await untilRefused((index) => knock(server, `198.51.100.${index}`))).toBe(true);
    await storyteller.send({ type: "post", text: "Still here" });
    await storyteller.join("Ada");
  });

  test("a refusal says when to come back", async () => {
    const storyteller = await (await serve({ rateLimit: true })).found();
    const headers = { authorization: `Bearer ${storyteller.token}` };
    const answers = await many(6, () => fetch(urlOf(storyteller, "/archive"), { headers }));
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused.map(({ headers }) => headers.get("retry-after") > 0)).toStrictEqual([true]);
  });

  test("a seat's twenty-first socket is closed, and so is one that floods", async () => {
    const storyteller = await (await serve({ rateLimit: true })).found();
    const [noisy, quiet] = await many(20, () => storyteller.watch());
    const headers = { authorization: `Bearer ${storyteller.token}` };
    expect(await closed(new WebSocket(urlOf(storyteller, "/live"), { headers }))).toBe(1013);
    for (let count = 0; count < 1000; count++) noisy.send("ping");
    expect(await closed(noisy)).toBe(1008);
    await quiet.heard();
    await storyteller.watch();
  });

  test("a campaign sends four large bodies at once, and another campaign its own", async () => {
    const server = await serve({ rateLimit: true });
    const [busy, other] = [await server.found(), await server.found()];
    const held = await many(4, () => begun(busy, "/library", {}));
    expect([(await busy.call("/library", {})).status, (await other.call("/library", {})).status]).toStrictEqual([
      429, 400,
    ]);
    await Promise.all(held.map((finish) => finish()));
    expect((await busy.call("/library", {})).status).toBe(400);
  });

  test("a seat whose commands are few and enormous has to wait, and its table does not", async () => {
    const storyteller = await (await serve({ rateLimit: true, dice: undefined })).found();
    const ada = await storyteller.join("Ada");
    await many(16, () => ada.attempt({ type: "post", text: "[[d6]]".repeat(8000) }));
    expect((await ada.attempt({ type: "post", text: "Hail" })).error.message).toMatch(/250 kB of results/);
    await storyteller.send({ type: "post", text: "Hush" });
  });

  test("a body of too many values is refused unparsed", async () => {
    const storyteller = await (await serve()).found();
    const { error } = await storyteller.call("/library", `[${"{},".repeat(3_000_000)}`);
    expect(error.message).toMatch(/at most .* values/);
  });
});

test("a seat that never reads is dropped, and holds up nobody", async () => {
  const storyteller = await (await serve()).found();
  const deaf = await (await storyteller.join("Ada")).watch();
  deaf.pause();
  const text = '"'.repeat(50_000);
  for (let count = 0; count < 260; count++) await storyteller.send({ type: "post", text });
  deaf.resume();
  expect(await closed(deaf)).toBe(1006);
});

test("other tables play while a long adventure is read", async () => {
  const server = await serve();
  const [reader, other] = [await server.found(), await server.found()];
  const places = Array.from({ length: 20_000 }, (_, index) => `  - { name: Room ${index}, text: Dust. }\n`).join("");
  const files = [{ name: "long.yaml", base64: btoa(`adventure: { name: Long, game: roa }\nplaces:\n${places}`) }];
  let [played, reading] = [0];
  const done = reader.call("/adventure/reading", { files }).then((answer) => (reading = answer));
  for (; !reading; played++) await other.send({ type: "roll", notation: "d6" });
  expect((await done).status).toBe(200);
  expect(played).toBeGreaterThan(20);
});

test("SIGTERM turns newcomers away, and lets a command in flight finish and be published", async () => {
  const data = temporaryFolder();
  const server = await spawnServer(data);
  const storyteller = await server.found();
  const socket = await storyteller.watch();
  let heard = "";
  socket.on("message", (message) => (heard += message));
  const finish = await begun(storyteller, "/commands", { id: randomUUID(), type: "post", text: "Last words" });
  const [exited, code] = [server.kill("SIGTERM"), closed(socket)];
  await expect.poll(async () => (await storyteller.view()).error?.code).toBe("unavailable");
  expect([await finish(), await code, await exited]).toStrictEqual([200, 1012, [0, null]]);
  expect(heard).toContain("Last words");
  expect((await storyteller.at(await serve({ data })).journal()).at(-1).text).toBe("Last words");
});

test("the log is JSON, tells of the start, refusals, faults and the stop, and holds no key", async () => {
  const [data, hostKey] = [temporaryFolder(), "the-hosts-own-words"];
  const first = await serve({ data });
  const storyteller = await first.found();
  const seated = await storyteller.join("Ada");
  await first.stop();
  const server = await spawnServer(data, "", { hostKey, flags: ["--no-host-link", "--trust-proxy", "loopback"] });
  const ada = seated.at(server);
  const keys = [hostKey, storyteller.token, storyteller.invite, ada.token];
  for (const key of keys) {
    const headers = { authorization: `Bearer ${key}`, "x-forwarded-for": key, cookie: key };
    await fetch(server.url(`/api/v1/campaigns/${key}/view?token=${key}`), { headers });
    await fetch(server.url(`/${key}`), { headers: { origin: key } });
    await fetch(server.url(`/%${key}`));
    await server.call("/join", key, `{"invite": "${key}`);
    const socket = new WebSocket(urlOf(new Seat(server, key), "/live"));
    await closed(socket.on("open", () => socket.send(key)));
  }
  await ada.call("/invite");
  const fail = sql.raw(`create trigger broken before insert on commits begin select raise(abort, '${ada.token}'); end`);
  const beside = await openEngine({ data });
  await fail.execute(beside.database).finally(() => beside.close());
  expect((await ada.attempt({ type: "post", text: "Hail" })).status).toBe(500);
  await server.kill("SIGTERM");

  for (const key of keys) expect(server.output() + server.log()).not.toContain(key);
  const lines = server
    .log()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const events = ["started", "refused", "fault", "stopping", "stopped"];
  expect([...new Set(lines.map(({ event }) => event))]).toStrictEqual(events);
  expect(lines).toContainEqual(
    expect.objectContaining({ code: "forbidden", route: "/api/v1/campaigns/:id/invite", campaign: ada.campaign }),
  );
});
