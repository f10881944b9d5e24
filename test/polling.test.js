import { expect, test } from "vitest";
import { serve } from "./support/server.js";

async function polled() {
  const server = await serve();
  const storyteller = await server.found();
  const ada = await storyteller.join("Ada");
  const poll = (more) => ada.call("/poll", { page: "one", ...more });
  return { server, storyteller, ada, poll, first: await poll() };
}

const texts = ({ messages }) => messages.flatMap(({ entries = [] }) => entries.map(({ text }) => text));

test("a poll begins with the view, and repeats what was not confirmed", async () => {
  const { storyteller, ada, poll, first } = await polled();
  expect(first.messages[0].view.seats).toStrictEqual((await ada.view()).seats);
  const waiting = poll({ cursor: first.cursor });
  await storyteller.send({ type: "post", text: "For me", audience: "storyteller" });
  await storyteller.send({ type: "post", text: "One" });
  const { cursor } = await waiting;
  await storyteller.send({ type: "post", text: "Two" });
  expect(texts(await poll({ cursor: first.cursor }))).toStrictEqual(["One", "Two"]);
  expect(texts(await poll({ cursor }))).toStrictEqual(["Two"]);
});

test("a poll begins again after a restart, and is told when its seat is lost", async () => {
  const { server, storyteller, ada, poll, first } = await polled();
  await server.restart();
  const { messages, cursor } = await poll({ cursor: first.cursor });
  expect(messages[0].type).toBe("view");
  const seat = await ada.id();
  const waiting = poll({ cursor });
  await storyteller.send({ type: "remove-seat", seat });
  const { dismissed, status } = await waiting;
  expect(dismissed !== undefined || status === 401).toBe(true);
});

test("a seat that polls is present only while its page is in sight", async () => {
  const { storyteller, ada, poll } = await polled();
  const online = async () =>
    (await storyteller.call("/poll", { page: "two" })).messages.find(({ type }) => type === "presence").online;
  expect(await online()).toContain(await ada.id());
  await poll({ hidden: true });
  expect(await online()).not.toContain(await ada.id());
});
