import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, onTestFinished, test } from "vitest";
import { seededDice } from "../src/dice/index.ts";
import { picture } from "./support/furnished.js";
import { startCluster } from "./support/postgres.js";
import { spawnServer } from "./support/process.js";
import { temporaryFolder } from "./support/server.js";

async function wholeStory(seat) {
  const entries = [];
  for (let before = ""; before !== null;) {
    const page = await seat.call(`/journal?limit=200${before && `&before=${before}`}`);
    entries.unshift(...page.entries);
    ({ before } = page);
  }
  return entries.filter(({ kind }) => kind === "post");
}

/** Sends numbered rolls, one after another. It resends what went unanswered, and the last that was answered. */
class Writer {
  acknowledged = [];
  #ids = [];

  constructor(seat) {
    this.seat = seat;
  }

  async #send(server, number) {
    const command = { id: (this.#ids[number] ??= randomUUID()), type: "post", text: `${number}: [[1d1000]]` };
    const answer = await this.seat
      .at(server)
      .attempt(command)
      .catch(() => undefined);
    if (answer && answer.status !== 503) expect(answer.status).toBe(200);
    return answer?.entries?.[0];
  }

  async writeUntilFailure(server, most = Infinity) {
    const last = this.acknowledged.at(-1);
    const again = last && (await this.#send(server, this.acknowledged.length - 1));
    if (again) expect(again).toStrictEqual(last);
    for (let entry; most-- > 0 && (entry = await this.#send(server, this.acknowledged.length));)
      this.acknowledged.push(entry);
  }

  async check(server) {
    await this.writeUntilFailure(server, 1);
    const own = await this.seat.at(server).id();
    const story = await wholeStory(this.seat.at(server));
    expect(story.filter(({ author }) => author === own)).toStrictEqual(this.acknowledged);
  }
}

test("killed 50 times under load, it has every acknowledged command, once", async () => {
  const data = temporaryFolder();
  const moments = seededDice("kills");
  let server = await spawnServer(data);
  const writers = [];
  for (let table = 0; table < 3; table++) {
    // This game has no packs to read at every start.
    const storyteller = await server.found("freeform");
    writers.push(new Writer(storyteller), new Writer(await storyteller.join("Ada")));
  }

  for (let kill = 0; kill < 50; kill++) {
    await Promise.all(writers.map((writer) => writer.writeUntilFailure(server, 1)));
    const writing = Promise.all(writers.map((writer) => writer.writeUntilFailure(server)));
    await sleep(moments.face(0, 120));
    await Promise.all([server.kill(), writing]);
    server = await spawnServer(data);
  }
  for (const writer of writers) await writer.check(server);
  expect(writers[0].acknowledged.length).toBeGreaterThan(50);
}, 600_000);

const soon = (read) => expect.poll(read, { timeout: 45_000, interval: 100 });

test.skipIf(!inject("postgres"))(
  "one table across two processes loses nothing when one is killed and PostgreSQL crashes",
  async () => {
    const cluster = await startCluster();
    onTestFinished(cluster.remove);
    const [one, two] = await Promise.all([1, 2].map(() => spawnServer(temporaryFolder(), cluster.url)));
    const storyteller = await one.found();
    const ada = (await storyteller.join("Ada")).at(two);

    const [socket] = [await ada.watch(), await storyteller.watch()];
    const online = [];
    socket.on("message", (data) => online.push(JSON.parse(data).online?.length));
    const [post] = await storyteller.send({ type: "post", text: "From afar" });
    await soon(async () => (await socket.heard()).at(-1).entries).toStrictEqual([post]);
    await storyteller.send({ type: "delete-post", entry: post.id });
    await soon(async () => (await socket.heard()).at(-1).revised).toMatchObject([{ id: post.id, deleted: true }]);
    const [roll] = await storyteller.send({ type: "roll", notation: "1d6" });
    await soon(async () => (await socket.heard()).at(-1).proof?.rolls).toHaveLength(1);
    await storyteller.send({ type: "rewind", entry: roll.id });
    await soon(async () => (await socket.heard()).at(-1).struck).toStrictEqual([roll.id]);
    await storyteller.upload("/map", await picture());
    expect(await storyteller.at(two).bytes("/map/tiles/1/0")).toStrictEqual(await storyteller.bytes("/map/tiles/1/0"));
    const bo = await storyteller.join("Bo");
    const bosSocket = await bo.watch();
    await soon(() => online).toContain(3);
    await storyteller.at(two).call(`/seats/${await bo.id()}/token`, {});
    await soon(() => bosSocket.readyState).toBe(bosSocket.CLOSED);

    const writers = [new Writer(ada), new Writer(await storyteller.join("Cy"))];
    const writing = Promise.all([writers[0].writeUntilFailure(two), writers[1].writeUntilFailure(one)]);
    await soon(() => writers.every(({ acknowledged }) => acknowledged.length > 10)).toBe(true);
    await one.kill();
    await cluster.crash();
    await writing;
    const { status, error } = await ada.attempt({ type: "roll", notation: "1d6" });
    expect([status, error.code, (await fetch(two.url("/healthz"))).status]).toStrictEqual([503, "unavailable", 503]);

    await cluster.start();
    await soon(async () => (await fetch(two.url("/healthz"))).status).toBe(200);
    for (const writer of writers) await writer.check(two);

    const three = await spawnServer(temporaryFolder(), cluster.url);
    const { id, playerToken } = await three.call("/adventures/first/campaigns", "host", { player: "Di" });
    const di = Object.assign(ada.at(two), { campaign: id, token: playerToken });
    const disSocket = await di.watch();
    await di.at(three).send({ type: "choose-option", option: "usual-party" });
    const joined = async () =>
      (await disSocket.heard()).flatMap(({ entries = [] }) => entries).filter(({ title }) => /joins/.test(title));
    await soon(joined).toHaveLength(4);
  },
  180_000,
);
