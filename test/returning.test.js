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

test("without one they wait for the Storyteller's yes, which works once and only for them", async () => {
  const { back, answer, tap, seated, seat, ada } = await table();
  const impostor = await back();
  await tap(false);
  const asked = await back();
  expect((await answer(asked)).token).toBeUndefined();
  expect((await ada.view()).knocks).toStrictEqual({});
  await tap(true);
  expect((await answer(impostor)).error.code).toBe("turned-away");
  expect(await seated(await answer(asked)).id()).toBe(seat);
  expect((await answer(asked)).error.code).toBe("turned-away");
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
