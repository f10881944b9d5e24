import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { YEAR } from "../src/kit/time.ts";
import { inSlices } from "../src/server/live/slices.ts";
import { SNAPSHOT_EVERY } from "../src/server/store/snapshots.ts";
import { databases, serve } from "./support/server.js";

const note = (title, text, more) => ({ type: "write-note", title, text, shared: true, ...more });
const roll = { type: "roll", notation: "1d6" };

test("notes are paged, searched and linked on the server, and no secret one leaves a trace", async () => {
  const storyteller = await (await serve()).found("freeform");
  const ada = await storyteller.join("Ada");
  await storyteller.send(note("Old Mill", "By the weir at Łódź."));
  await storyteller.send(note("Miller", "Lives in the [[old mill]]."));
  const before = await ada.view();
  await storyteller.send(note("The truth", "Under the [[Old Mill]].", { shared: false }));
  expect(await ada.view()).toStrictEqual(before);
  expect(JSON.stringify(await storyteller.view())).not.toContain("weir");

  const linksFor = async (seat) =>
    (await seat.call("/notes?search=lodz")).notes[0].linkedFrom.map(({ title }) => title);
  expect([await linksFor(ada), await linksFor(storyteller)]).toStrictEqual([["Miller"], ["Miller", "The truth"]]);
  expect(await ada.call("/notes?from=1&limit=1")).toMatchObject({ notes: [{ title: "Old Mill" }], found: 2, all: 2 });
  expect((await ada.call("/note-titles")).titles.map(({ title }) => title)).toStrictEqual(["Old Mill", "Miller"]);
  const secret = (await storyteller.notes()).at(-1);
  expect(await ada.call(`/notes/${secret.id}`)).toStrictEqual(await ada.call("/notes/none"));

  await storyteller.send(note("The truth", "Out.", { note: secret.id }));
  expect((await ada.view()).editions.notes).not.toBe(before.editions.notes);
});

test("a portrait is fetched apart, and only by those who see its character", async () => {
  const storyteller = await (await serve()).found("freeform");
  const ada = await storyteller.join("Ada");
  await storyteller.send({ type: "freeform.bring-foes", name: "Lurker", hidden: 1 });
  const [[character], portrait] = [
    Object.keys((await storyteller.view()).characters),
    "data:image/jpeg;base64,/9j/AAAA",
  ];
  await storyteller.send({ type: "set-portrait", character, portrait });
  expect((await storyteller.view()).portraits).toStrictEqual({ [character]: expect.any(Number) });
  expect((await storyteller.call(`/characters/${character}/portrait`)).portrait).toBe(portrait);
  expect(await ada.call(`/characters/${character}/portrait`)).toStrictEqual(
    await ada.call("/characters/none/portrait"),
  );
});

test("a century with a hireling is a few events, which a restart and a rewind both follow", async () => {
  const server = await serve();
  const storyteller = await server.found();
  await storyteller.send({ type: "roa.pick-character", name: "Maud Ferrer" });
  const [character] = Object.keys((await storyteller.view()).characters);
  const activity = { kind: "work", skills: ["Noticing"], minutes: 240, wage: "2 silver" };
  await storyteller.send({ type: "roa.add-activity", character, activity });
  await storyteller.send({ type: "set-keep", character, keep: "3 copper" });
  const before = (await storyteller.view()).characters;
  const [card] = await storyteller.send({ type: "pass-time", seconds: 100 * YEAR, spent: "routine" });
  expect(card.badge).toBeUndefined();
  const commits = server.store().database.selectFrom("commits").select("events");
  const { events } = await commits.orderBy("version", "desc").executeTakeFirst();
  expect(JSON.parse(events).length).toBeLessThan(520);

  const after = await storyteller.view();
  await server.restart();
  expect(await storyteller.view()).toStrictEqual(after);
  await storyteller.send({ type: "rewind", entry: card.id });
  expect((await storyteller.view()).characters).toStrictEqual(before);
});

test("work in slices lets other work in before it ends", async () => {
  let other = false;
  setImmediate(() => (other = true));
  function* waitingForOther() {
    for (let step = 0; step < 1e9 && !other; step++) yield 0;
    return other;
  }
  expect(await inSlices(waitingForOther())).toBe(true);
});

describe.for(databases)("on $name", ({ skip, place }) => {
  test.skipIf(skip)("snapshots share what has not changed, and one with a spoilt piece is passed over", async () => {
    const server = await serve(await place());
    const storyteller = await server.found("freeform");
    const rolls = async (count) => {
      const cards = [];
      for (let done = 0; done < count; done++) cards.push(...(await storyteller.send(roll)));
      return cards;
    };
    const pieces = async () => (await server.store().database.selectFrom("pieces").select("hash").execute()).length;
    for (let number = 0; number < 10; number++) await storyteller.send(note(`Tome ${number}`, "word ".repeat(2000)));
    await storyteller.send({ type: "open-scene", name: "The weir" });
    const [first] = await rolls(200);
    const stored = await pieces();
    await storyteller.send({ type: "open-scene", name: "The loft" });
    await rolls(200);
    expect([stored > 0, await pieces()]).toStrictEqual([true, stored]);

    const notes = await storyteller.notes();
    await server.restart();
    expect(await storyteller.notes()).toStrictEqual(notes);
    await sql`update pieces set pairs = replace(pairs, 'word', 'ward')`.execute(server.store().database);
    await server.restart();
    expect(await storyteller.notes()).toStrictEqual(notes);

    await storyteller.send({ type: "rewind", entry: first.id });
    await server.restart();
    const { scenes, campaign } = await storyteller.view();
    expect(scenes[campaign.now.scene].name).toBe("The weir");
  });
});

test("a recap is drafted from every page of a long evening, and from no earlier one", async () => {
  const storyteller = await (await serve()).found("freeform");
  await storyteller.send({ type: "post", text: "Last week." });
  await storyteller.send({ type: "end-evening", recap: "" });
  expect((await storyteller.call("/recap")).text).toBe("");
  await storyteller.send({ type: "post", text: "The wheel is still." });
  for (let count = 0; count < 210; count++) await storyteller.send({ type: "post", text: "It stays so." });
  await storyteller.send({ type: "open-scene", name: "The loft" });
  expect((await storyteller.call("/recap")).text).toBe("The wheel is still.\n\nThe party comes to **The loft**.");
});

test("after a restart, a rewind in a realm replays changes to the county", async () => {
  const server = await serve();
  const storyteller = await server.found();
  await storyteller.send({ type: "begin-realm", seed: "tests" });
  for (let count = 0; count < SNAPSHOT_EVERY; count++) await storyteller.send(roll);
  await storyteller.send({ type: "change-spot", spot: "s1", name: "Newtown" });
  const { realm } = await storyteller.view();
  const [entry] = await storyteller.send(roll);
  await storyteller.send({ type: "pass-time", seconds: YEAR / 4 });
  await server.restart();
  await storyteller.send({ type: "rewind", entry: entry.id });
  expect((await storyteller.view()).realm).toStrictEqual(realm);
});
