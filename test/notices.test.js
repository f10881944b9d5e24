import { describe, expect, test, vi } from "vitest";
import { device, receiver } from "./support/receiver.js";
import { capturedLog, serve } from "./support/server.js";

const MINUTE = 60_000;

/** Ada and Ben play by post, on a server whose clock the test moves. */
async function byPost({ game = "points", names = ["Ada", "Ben"], ...options } = {}) {
  let time = Date.parse("2026-01-01T00:00:00Z");
  const server = await serve({ allowPrivateCalls: true, now: () => new Date(time), ...options });
  const storyteller = await server.found(game);
  const players = [];
  for (const [index, name] of names.entries()) {
    players.push(await storyteller.join(name));
    const made =
      game === "roa"
        ? { type: "roa.pick-character", name: ["Tam Quill", "Maud Ferrer"][index] }
        : { type: "points.create-character", name: `Hero ${index}`, spent: { strength: 500, constitution: 2000 } };
    await players.at(-1).send(made);
  }
  const wait = (minutes) => {
    time += minutes * MINUTE;
    return server.runJobs();
  };
  const narrate = () => storyteller.send({ type: "post", text: "The door creaks." }).then(() => wait(0));
  return { server, storyteller, players, wait, narrate };
}

async function subscribed(seat, ...replies) {
  const service = await receiver(...replies);
  const { subscription, read } = device(service.url);
  expect(await seat.call("/push", { ...subscription, path: "/table/abc" })).toMatchObject({ subscribed: true });
  return { calls: service.calls, notices: () => service.calls.map(read) };
}

async function hooked(storyteller, ...replies) {
  const channel = await receiver(...replies);
  await storyteller.call("/webhook", { url: channel.url });
  return channel;
}

describe("Web Push", () => {
  test("reaches a player who has closed the page, encrypted and signed, and not one who is there", async () => {
    const { players, narrate } = await byPost();
    const [ada, ben] = [await subscribed(players[0]), await subscribed(players[1])];
    await players[1].watch();
    await narrate();
    expect(ada.notices()).toStrictEqual([
      { title: "A campaign", text: "It is your turn: A post in The beginning", path: "/table/abc" },
    ]);
    expect(ada.calls[0].headers.authorization).toContain(`k=${(await players[0].call("/push")).key}`);
    expect(ben.calls).toStrictEqual([]);
  });

  test("reaches a player whose page is open and out of sight, or goes out of sight soon after", async () => {
    const { players, narrate, wait } = await byPost();
    const phones = [await subscribed(players[0]), await subscribed(players[1])];
    const sockets = [await players[0].watch(), await players[1].watch()];
    const hide = (socket) => (socket.send("hidden"), socket.heard());
    await hide(sockets[0]);
    await narrate();
    expect(phones.map(({ calls }) => calls.length)).toStrictEqual([1, 0]);
    await hide(sockets[1]);
    await wait(1);
    expect(phones.map(({ calls }) => calls.length)).toStrictEqual([1, 1]);
  });

  test("is signed for an address that Apple takes", async () => {
    const subjectWith = async (options) => {
      const { players, narrate } = await byPost(options);
      const { calls } = await subscribed(players[0]);
      await narrate();
      return JSON.parse(Buffer.from(calls[0].headers.authorization.split(".")[1], "base64url")).sub;
    };
    const subjects = [undefined, "https://table.local", "https://table.example.net"].map((publicUrl) =>
      subjectWith({ publicUrl }),
    );
    expect(await Promise.all(subjects)).toStrictEqual([
      "mailto:realms@example.org",
      "mailto:realms@example.org",
      "https://table.example.net",
    ]);
  });

  test("that the service refuses is logged, and no longer shows as subscribed", async () => {
    const { players, narrate } = await byPost();
    const log = capturedLog();
    await subscribed(players[0], 403);
    await narrate();
    expect([(await players[0].call("/push")).endpoints, log()]).toStrictEqual([
      [],
      expect.stringContaining("status 403"),
    ]);
  });

  test("calls the Storyteller back once everyone has answered in character", async () => {
    const { storyteller, players, narrate, wait } = await byPost();
    const phone = await subscribed(storyteller);
    await narrate();
    const say = async (index, text) => {
      await players[index].send({ type: "post", text, character: (await storyteller.character(`Hero ${index}`)).id });
      await wait(0);
    };
    await say(0, "I listen.");
    await say(1, "OOC: back tonight");
    expect(phone.calls).toStrictEqual([]);
    await say(1, "I knock.");
    expect(phone.notices()).toMatchObject([{ text: "It is your turn: The next post in The beginning" }]);
  });

  test("a subscription that is gone, or whose seat is reissued, is forgotten", async () => {
    const { storyteller, players, narrate } = await byPost();
    const [gone, stolen] = [await subscribed(players[0], 410), await subscribed(players[1])];
    await storyteller.call(`/seats/${await players[1].id()}/token`, {});
    await narrate();
    await narrate();
    expect([gone.calls.length, stolen.calls.length]).toStrictEqual([1, 0]);
  });

  test("a subscription with a damaged key is refused", async () => {
    const { players } = await byPost();
    const { subscription } = device((await receiver()).url);
    const { error } = await players[0].call("/push", {
      ...subscription,
      keys: { ...subscription.keys, p256dh: "AAAA" },
    });
    expect(error.message).toMatch(/must be a P-256 public key/);
  });
});

describe("the webhook", () => {
  test("names whose turn it is, and users' text pings nobody", async () => {
    const { storyteller, narrate } = await byPost({ names: ["@everyone", "<@123> [x](https://a.test)"] });
    const channel = await hooked(storyteller);
    await narrate();
    const [message] = channel.messages();
    expect(message.allowed_mentions).toStrictEqual({ parse: [] });
    expect(message.content).not.toMatch(/@\w|:\/\//);
    expect(message.content.replace(/[\\\u2060]/g, "")).toBe(
      "**A campaign**\nYour turn, @everyone and <@123> [x](https://a.test): A post in The beginning",
    );
  });

  test("says who it is, waits for Discord's word, and keeps to one thread in a forum", async () => {
    const { storyteller, narrate } = await byPost();
    const channel = await hooked(storyteller, [400, {}, { code: 220_001 }], [200, {}, { channel_id: "77" }]);
    await narrate();
    await narrate();
    expect(channel.calls.map(({ url }) => url)).toStrictEqual([
      "/hook?wait=true",
      "/hook?wait=true",
      "/hook?thread_id=77&wait=true",
    ]);
    expect(channel.messages().map(({ thread_name }) => thread_name)).toStrictEqual([
      undefined,
      "A campaign",
      undefined,
    ]);
    expect(channel.calls[0].headers["user-agent"]).toMatch(/^DiscordBot \(\S+, [\d.]+\)$/);
  });

  test("names, when it is tried again, only those who have still to act", async () => {
    const { storyteller, players, narrate, wait } = await byPost();
    const channel = await hooked(storyteller, 500, 500);
    const answer = async (index) =>
      players[index].send({ type: "post", text: "Aye.", character: (await storyteller.character(`Hero ${index}`)).id });
    await narrate();
    await answer(0);
    await wait(1);
    await answer(1);
    await wait(60);
    expect(channel.messages().map(({ content }) => /Your turn, (.*):/.exec(content)[1])).toStrictEqual([
      "Ada and Ben",
      "Ben",
      "Storyteller",
    ]);
  });

  test("hears nothing of what only some may see", async () => {
    const { storyteller, players, wait } = await byPost({ game: "roa" });
    const [channel, phone] = [await hooked(storyteller), await subscribed(storyteller)];
    await storyteller.send({ type: "choose-setting", key: "approval", value: "on" });
    await (await storyteller.join("Cy")).send({ type: "roa.pick-character", name: "Osric Vane" });
    await players[0].send({ type: "post", text: "I steal it.", audience: "storyteller" });
    await wait(0);
    expect(phone.notices()).toMatchObject([{ text: "It is your turn: Osric Vane is to be approved" }]);
    expect(channel.calls).toStrictEqual([]);
  });

  test("is retried with back-off, through a restart, and then left alone", async () => {
    const { server, storyteller, narrate, wait } = await byPost();
    const channel = await hooked(storyteller, 500, 503, [429, { "retry-after": "600" }]);
    await narrate();
    expect((await storyteller.call("/webhook")).problem).toBe("It answered with status 500.");
    await server.restart();
    const callsAfter = [];
    for (const minutes of [0.4, 0.1, 0.9, 0.1, 9, 1, 6000])
      callsAfter.push(await wait(minutes).then(() => channel.calls.length));
    expect(callsAfter).toStrictEqual([1, 2, 2, 3, 3, 4, 4]);
    expect((await storyteller.call("/webhook")).problem).toBeNull();
  });

  test("a receiver that hangs holds up no command and no shutdown, and the notice is not lost", async () => {
    const { server, storyteller, wait } = await byPost();
    const channel = await hooked(storyteller, "hang");
    await storyteller.send({ type: "post", text: "One." });
    await channel.called();
    expect(await storyteller.send({ type: "roll", notation: "1d6" })).toHaveLength(1);
    await server.restart();
    await wait(0);
    expect(channel.calls).toHaveLength(2);
  });

  test("a redirect is not followed", async () => {
    const { storyteller } = await byPost();
    const elsewhere = await receiver();
    await hooked(storyteller, [307, { location: elsewhere.url }]);
    expect((await storyteller.call("/webhook/test", {})).problem).toBe("It answered with status 307.");
    expect(elsewhere.calls).toStrictEqual([]);
  });

  test("is the Storyteller's alone, and its address is never given back", async () => {
    const { storyteller, players } = await byPost();
    const { url } = await hooked(storyteller);
    expect(await storyteller.call("/webhook")).toStrictEqual({ status: 200, host: new URL(url).host, problem: null });
    expect([
      (await players[0].call("/webhook")).status,
      (await players[0].call("/webhook", { url })).status,
    ]).toStrictEqual([403, 403]);
  });
});

test("a private address is refused unless the host allows it", async () => {
  const { storyteller, players, narrate } = await byPost({ allowPrivateCalls: false });
  const { url, calls } = await receiver();
  const answers = [
    await storyteller.call("/webhook", { url }),
    await players[0].call("/push", device(url).subscription),
  ];
  await narrate();
  expect(answers.map(({ error }) => error.code)).toStrictEqual(["private-address", "private-address"]);
  expect(calls).toStrictEqual([]);
});

describe("a deadline", () => {
  const titles = async (seat) => (await seat.journal()).map(({ title }) => title);
  const deadlineFor = async (seat) => (await seat.view()).campaign.waiting.deadline;

  async function fight(game, ...commands) {
    const table = await byPost({ game });
    await table.storyteller.send({ type: "choose-setting", key: "deadline", value: "1" });
    for (const command of commands) await table.storyteller.send(command);
    return table;
  }
  const ogre = { type: "points.bring-foes", foe: { name: "Ogre", attributes: { strength: 1, constitution: 99 } } };

  test("ends a round on standing orders, through a restart, and sets no next until someone acts", async () => {
    const { server, players, wait } = await fight("points", ogre, { type: "points.begin-fight" });
    const [ada] = players;
    await ada.send({
      type: "points.set-standing-order",
      character: (await ada.character("Hero 0")).id,
      order: "attack",
    });
    expect(await deadlineFor(ada)).toBe("2026-01-01T01:00:00.000Z");
    await server.restart();
    await wait(59);
    expect((await titles(ada)).at(-1)).toBe("Round 1");
    await wait(1);
    await wait(6000);
    expect((await titles(ada)).slice(-5)).toStrictEqual([
      "The deadline has passed",
      "Hero 0 attacks Ogre",
      "Hero 1 does nothing this round",
      "Ogre attacks Hero 0",
      "Round 2",
    ]);
    await ada.send({ type: "post", text: "Sorry!" });
    expect(await deadlineFor(ada)).toBe("2026-01-05T06:00:00.000Z");
  });

  test("is dropped when the round ends by itself", async () => {
    const { storyteller, wait } = await fight(
      "points",
      ogre,
      { type: "points.begin-fight" },
      { type: "points.end-fight" },
    );
    await wait(120);
    expect((await titles(storyteller)).at(-1)).toBe("The fight is over");
  });

  test("rolls a round of the first game, and the rolls that it was waiting for", async () => {
    const { storyteller, wait } = await fight(
      "roa",
      { type: "roa.bring-person", profession: "Guard", name: "Hob", side: "foe" },
      { type: "roa.begin-fight" },
    );
    await storyteller.send({
      type: "roa.ask-roll",
      rolls: [{ character: (await storyteller.character("Tam Quill")).id, skill: "Stealth" }],
    });
    await wait(60);
    const { pending, modules } = await storyteller.view();
    expect([pending, modules.roa.fight.round]).toStrictEqual([{}, 2]);
  });

  test("is told to those who missed it, and to the channel", async () => {
    const { storyteller, players, narrate, wait } = await byPost();
    await storyteller.send({ type: "choose-setting", key: "deadline", value: "1" });
    await narrate();
    const [phone, channel] = [await subscribed(players[0]), await hooked(storyteller)];
    await wait(60);
    await wait(0);
    expect(phone.notices()).toMatchObject([{ text: "The deadline has passed: A post in The beginning" }]);
    expect(channel.messages()[0].content).toMatch(
      /The deadline has passed for Ada and Ben: .*\nYour turn, Storyteller/,
    );
  });

  test("that is missed twice running marks a player away, until they next act", async () => {
    const { storyteller, players, narrate, wait } = await fight("points");
    const away = async () =>
      Object.values((await storyteller.view()).seats).flatMap((seat) => (seat.away ? seat.name : []));
    const speak = (player) => player.send({ type: "post", text: "Here." });
    await narrate();
    await wait(60);
    expect(await away()).toStrictEqual([]);
    await speak(players[0]);
    await narrate();
    await wait(60);
    expect(await away()).toStrictEqual(["Ben"]);
    await speak(players[1]);
    expect(await away()).toStrictEqual([]);
  });

  test("hands the story back to the Storyteller", async () => {
    const { storyteller, narrate, wait } = await fight("points");
    await narrate();
    await wait(60);
    expect((await titles(storyteller)).at(-1)).toBe("The deadline has passed, with no post from Ada and Ben");
    expect((await storyteller.view()).campaign.waiting).toStrictEqual({
      yours: ["The next post in The beginning"],
      yetToAct: [],
    });
  });
});

test("a deadline that passes while a campaign is archived takes effect when it is opened", async () => {
  const { server, storyteller, narrate, wait } = await byPost();
  const archive = (archived) => server.call(`/campaigns/${storyteller.campaign}/status`, "host", { archived });
  const deadline = async () => (await storyteller.view()).campaign.waiting.deadline;
  await storyteller.send({ type: "choose-setting", key: "deadline", value: "168" });
  await narrate();
  await archive(true);
  await wait(200 * 60);
  expect(await deadline()).toBeDefined();
  await archive(false);
  await wait(0);
  expect(await deadline()).toBeUndefined();
});

test("a job that throws is given up", async () => {
  const { server, storyteller, narrate, wait } = await byPost();
  await hooked(storyteller);
  const { receivers, database } = server.store();
  const [log, called] = [capturedLog(), vi.spyOn(receivers, "called").mockRejectedValue(new Error("A slip"))];
  await narrate();
  for (let hour = 0; hour < 6; hour++) await wait(60);
  expect([called.mock.calls.length, await database.selectFrom("jobs").selectAll().execute()]).toStrictEqual([3, []]);
  expect(log()).toContain("A slip");
});
