import fc from "fast-check";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import WebSocket from "ws";
import { catalog } from "../src/kit/testing/catalog.js";
import { knight } from "../games/roa/testing.js";
import { Seat, serve } from "./support/server.js";

describe("access", () => {
  test("making a campaign needs the host key, and a game that exists", async () => {
    const server = await serve();
    const make = (token, fields) => server.call("/campaigns", token, { name: "A", game: "roa", ...fields });
    expect([(await make()).status, (await make("guess")).status, (await make("host")).status]).toStrictEqual([
      401, 401, 200,
    ]);
    expect((await make("host", { game: "chess" })).error.message).toMatch(
      /plays roa, points or freeform, and not “chess”/,
    );
  });

  test("a token opens nothing in another campaign, which answers like one that does not exist", async () => {
    const server = await serve();
    const [mine, theirs] = [await server.found(), await server.found()];
    for (const campaign of [theirs.campaign, "nowhere"]) {
      const intruder = new Seat(server, campaign, mine.token);
      const answers = [
        await intruder.view(),
        await intruder.call("/journal"),
        await intruder.call("/invite"),
        await intruder.attempt({ type: "post", text: "Hi" }),
      ];
      expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
      expect(answers[0].status).toBe(401);
    }
    const socket = new WebSocket(server.url(`/api/v1/campaigns/${theirs.campaign}/live`), {
      headers: { authorization: `Bearer ${mine.token}` },
    });
    expect((await once(socket, "close"))[0]).toBe(4401);
  });

  test("a reissued or removed seat loses its token and its connection", async () => {
    const server = await serve();
    const storyteller = await server.found();
    const ada = await storyteller.join("Ada");
    const seat = await ada.id();
    const cutOff = async (holder, how) => {
      const closed = once(await holder.watch(), "close");
      const result = await how();
      expect([(await closed)[0], (await holder.view()).status]).toStrictEqual([4401, 401]);
      return result;
    };
    const { token } = await cutOff(ada, () => storyteller.call(`/seats/${seat}/token`, {}));
    await cutOff(new Seat(server, ada.campaign, token), () => storyteller.send({ type: "remove-seat", seat }));
  });

  test("a renewed invitation ends the old one, and only the Storyteller handles keys", async () => {
    const server = await serve();
    const storyteller = await server.found();
    const ada = await storyteller.join("Ada");
    const tries = [
      ada.call("/invite"),
      ada.call("/invite", {}),
      ada.call("/seats", { name: "Me", role: "storyteller" }),
      ada.call(`/seats/${await storyteller.id()}/token`, {}),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toStrictEqual([403, 403, 403, 403]);

    const { invite } = await storyteller.call("/invite", {});
    const join = async (key) => (await server.call("/join", undefined, { invite: key, name: "Ben" })).status;
    expect([await join(storyteller.invite), await join(invite), (await ada.view()).status]).toStrictEqual([
      404, 200, 200,
    ]);
  });

  test("the host can get back into a campaign whose links are lost", async () => {
    const server = await serve();
    const storyteller = await server.found();
    const [{ id }] = (await server.call("/campaigns", "host")).campaigns;
    const { token } = await server.call(`/campaigns/${id}/storyteller`, "host", {});
    expect(await new Seat(server, id, token).id()).toBe(await storyteller.id());
  });
});

describe("the journal", () => {
  test("pages back to its start, 200 at most, and never through another's secrets", async () => {
    const storyteller = await (await serve()).found();
    const ada = await storyteller.join("Ada");
    for (let number = 1; number <= 205; number++) await ada.send({ type: "post", text: String(number) });
    const [secret] = await storyteller.send({ type: "post", text: "Unseen", audience: "storyteller" });

    const newest = await ada.call("/journal?limit=500&before=&search=");
    const oldest = await ada.call(`/journal?before=${newest.before}`);
    expect([newest.entries.length, newest.entries.at(-1).text, oldest.entries.length, oldest.before]).toStrictEqual([
      200,
      "205",
      6,
      null,
    ]);
    expect(await ada.call(`/journal?before=${secret.id}`)).toStrictEqual(await ada.call("/journal?before=nothing"));
  });

  test("search finds words by their start, whatever their accents, in what the seat may read", async () => {
    const storyteller = await (await serve()).found();
    const ada = await storyteller.join("Ada");
    await storyteller.send({ type: "post", text: "The Café is shut" });
    await storyteller.send({ type: "post", text: "The cafe hides a cult", audience: "storyteller" });
    const found = async (seat, search) => (await seat.journal(new URLSearchParams({ search }))).length;
    expect([
      await found(ada, "caf"),
      await found(storyteller, "caf"),
      await found(ada, "cult"),
      await found(ada, "shut the"),
    ]).toStrictEqual([1, 2, 0, 1]);
    for (const syntax of ['"', "a OR", "NEAR(", "*", "words:", "'; drop table journal --"])
      expect(await found(ada, syntax)).toBe(0);
  });
});

test("a connected seat is sent new entries and only the parts of its view that changed", async () => {
  const storyteller = await (await serve()).found();
  const socket = await (await storyteller.join("Ada")).watch();
  await storyteller.send({ type: "post", text: "Unseen", audience: "storyteller" });
  await storyteller.send(knight());
  expect(await socket.heard()).toMatchObject([
    { type: "view" },
    {
      type: "update",
      changes: [
        { section: "scenes", value: { open: true } },
        { section: "characters", value: { name: "Knight" } },
      ],
      entries: [{ title: "Knight joins the party" }],
    },
  ]);
});

describe("bad input", () => {
  test.each([
    ["{", 400, "The body is not valid JSON."],
    ["[]", 400, "The body must be a set of named fields."],
    [{ type: "post", text: "Hi" }, 400, "In the body, “id” is missing."],
    [{ id: "1", type: "post", text: "Hi" }, 400, "In the body, “id” must be a UUID."],
    [
      JSON.stringify({ text: "x".repeat(2 ** 20) }),
      413,
      "A request takes at most 1 MB, and a post at most 50,000 characters.",
    ],
  ])("is refused with its cause (%#)", async (body, status, message) => {
    expect(await (await (await serve()).found()).call("/commands", body)).toMatchObject({ status, error: { message } });
  });

  test("to any command is a 4xx and never a fault", async () => {
    const storyteller = await (await serve()).found();
    await storyteller.send(knight());
    const known = [(await storyteller.character("Knight")).id, await storyteller.id()];
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(...known, "constructor", "__proto__", "1d6", 1, true, [known[0]]),
    );
    const commands = fc
      .constantFrom(...catalog.commands)
      .chain(({ type, schema }) =>
        fc.record(
          { type: fc.constant(type), ...Object.fromEntries(Object.keys(schema.shape).map((key) => [key, value])) },
          { requiredKeys: ["type"] },
        ),
      );
    await fc.assert(
      fc.asyncProperty(commands, async (command) => {
        expect((await storyteller.attempt(command)).status).toBeLessThan(500);
      }),
      { numRuns: 400 },
    );
  });

  test("one seat's flood is refused, and does not hold up another", async () => {
    const storyteller = await (await serve({ rateLimit: true })).found();
    const ada = await storyteller.join("Ada");
    const answers = await Promise.all(Array.from({ length: 250 }, () => ada.attempt({ type: "nothing" })));
    expect(answers.find(({ status }) => status === 429).error.message).toMatch(/20 a second, in bursts of 100/);
    expect(answers.filter(({ status }) => status !== 429).length).toBeGreaterThanOrEqual(100);
    expect((await storyteller.attempt({ type: "post", text: "Hi" })).status).toBe(200);
  });
});

test("the OpenAPI description has every fixed route and every command", async () => {
  const server = await serve();
  const { paths } = await server.call("/openapi.json");
  const fixed = ["", "/{id}/commands", "/{id}/view", "/{id}/journal", "/{id}/live"].map(
    (path) => `/api/v1/campaigns${path}`,
  );
  expect(Object.keys(paths)).toEqual(expect.arrayContaining([...fixed, "/api/v1/join", "/healthz"]));
  const { anyOf } = paths["/api/v1/campaigns/{id}/commands"].post.requestBody.content["application/json"].schema;
  expect(anyOf.map(({ title }) => title)).toStrictEqual(catalog.commands.map(({ type }) => type));
});
