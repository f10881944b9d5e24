import { describe, expect, test } from "vitest";

import { databases, Seat, serve } from "./support/server.js";

async function table(options) {
  const server = await serve(options);
  const storyteller = await server.found();
  const { invite, campaign } = storyteller;
  const seated = ({ token }) => new Seat(server, campaign, token);
  const ada = seated(await server.call("/join", undefined, { invite, name: "Ada", passphrase: "Wet dog" }));
  const seat = await ada.id();
  return {
    ...{ server, storyteller, ada, seat, seated },
    back: (more) => server.call("/return", undefined, { invite, seat, ...more }),
    answer: ({ ticket }) => server.call("/return/answer", undefined, { invite, ticket }),
    tap: async (yes) =>
      storyteller.attempt({ type: "answer-knock", knock: Object.keys((await storyteller.view()).knocks)[0], yes }),
  };
}

describe.for(databases)("on $name", ({ skip, place }) => {
  test.skipIf(skip)(
    "a passphrase brings a player back at once, as a phone types it, and everyone is told",
    async () => {
      const { back, seated, seat, ada } = await table(await place());
      expect((await back({ passphrase: "dry dog" })).error.code).toBe("wrong-passphrase");
      expect(await seated(await back({ passphrase: " wet  Dog " })).id()).toBe(seat);
      expect((await ada.journal()).at(-1).title).toBe("Ada is back, in another browser, with their passphrase");
    },
  );
});

test("guessing is held to five tries, and then the Storyteller can still be asked", async () => {
  const { back } = await table({ rateLimit: true });
  for (let tries = 0; tries < 5; tries++) await back({ passphrase: `guess ${tries}` });
  expect((await back({ passphrase: "wet dog" })).status).toBe(429);
  expect((await back()).ticket).toEqual(expect.any(String));
});

test("without one they wait for the Storyteller's yes, which is only for them, and outlasts a lost answer", async () => {
  const { back, answer, tap, seated, seat, ada, storyteller } = await table();
  const impostor = await back();
  await tap(false);
  const asked = await back();
  expect((await answer(asked)).token).toBeUndefined();
  expect((await ada.view()).knocks).toStrictEqual({});
  await tap(true);
  expect((await answer(impostor)).error.code).toBe("turned-away");
  const lost = await answer(asked);
  expect(await answer(asked)).toStrictEqual(lost);
  expect(await seated(lost).id()).toBe(seat);
  await storyteller.call(`/seats/${seat}/token`, {});
  expect((await answer(asked)).error.code).toBe("turned-away");
});

test("a late yes stands for three days more, and one that is too late clears the request away", async () => {
  let days = 0;
  const { back, answer, tap, storyteller } = await table({ now: () => new Date(Date.now() + days * 86_400_000) });
  const [first, second] = [await back(), await back()];
  days = 2;
  await tap(true);
  days = 4;
  await tap(true);
  expect((await storyteller.view()).knocks).toStrictEqual({});
  expect([(await answer(first)).token, (await answer(second)).error.code]).toStrictEqual([first.ticket, "turned-away"]);
});

test("an archived campaign, which could tell nobody, lets nobody back in", async () => {
  const { server, storyteller, back } = await table();
  await server.call(`/campaigns/${storyteller.campaign}/status`, "host", { archived: true });
  expect((await back({ passphrase: "wet dog" })).error.code).toBe("archived");
});

test("an archive carries no passphrase, and the copy's invitation brings its players back", async () => {
  const { server, storyteller, back, seat } = await table();
  await back();
  const { invite } = await server.importArchive(await storyteller.bytes("/archive"));
  expect((await back({ invite, passphrase: "wet dog" })).error.code).toBe("wrong-passphrase");
  expect((await back({ invite, seat })).ticket).toEqual(expect.any(String));
});

test("a removed seat takes its requests with it", async () => {
  const { storyteller, back, seat } = await table();
  await back();
  await storyteller.send({ type: "remove-seat", seat });
  const { invite } = await storyteller.call("/invite");
  expect((await storyteller.view()).knocks).toStrictEqual({});
  expect((await back({ invite, passphrase: "wet dog" })).status).toBe(404);
});

test("a Storyteller's seat never comes back, though it was a player's when it asked", async () => {
  const { server, storyteller, back, answer, tap, seat } = await table();
  const { players } = await server.call("/invitation", undefined, { invite: storyteller.invite });
  expect(players).toStrictEqual([{ id: seat, name: "Ada", hasPassphrase: true }]);
  expect((await back({ seat: await storyteller.id() })).status).toBe(404);
  const asked = await back();
  await tap(true);
  await storyteller.attempt({ type: "change-seat", seat, role: "storyteller" });
  expect([(await answer(asked)).token, (await back({ passphrase: "wet dog" })).token]).toStrictEqual([
    undefined,
    undefined,
  ]);
});

test("a new link for a seat shuts every older way into it", async () => {
  const { storyteller, back, answer, tap, seat } = await table();
  const asked = await back();
  await tap(true);
  await storyteller.call(`/seats/${seat}/token`, {});
  expect([(await answer(asked)).token, (await back({ passphrase: "wet dog" })).token]).toStrictEqual([
    undefined,
    undefined,
  ]);
});

test("where the computer runs the game, it lets nobody in, and the host does", async () => {
  const server = await serve();
  const { id, invite } = await server.call("/adventures/first/campaigns", "host", { player: "Ada" });
  const [{ id: seat }] = (await server.call("/invitation", undefined, { invite })).players;
  const { ticket, code } = await server.call("/return", undefined, { invite, seat });
  const answer = () => server.call("/return/answer", undefined, { invite, ticket });
  await server.runJobs();
  expect((await answer()).token).toBeUndefined();
  const { knocks } = await server.call("/knocks", "host");
  expect(knocks).toMatchObject([{ name: "Ada", code }]);
  await server.call(`/campaigns/${id}/knocks`, "host", { knock: knocks[0].knock, yes: true });
  expect(await new Seat(server, id, (await answer()).token).id()).toBe(seat);
});
