import { readFileSync } from "node:fs";
import { join } from "node:path";
import markdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { serve } from "./support/server.js";

async function seated() {
  const server = await serve();
  const storyteller = await server.found("freeform");
  const [ada, ben] = [await storyteller.join("Ada"), await storyteller.join("Ben")];
  await ada.send({ type: "freeform.create-character", name: "Old Tom", hitPoints: 5 });
  const post = async (seat, text, more, faces) => (await seat.send({ type: "post", text, ...more }, faces))[0].id;
  return { server, storyteller, ada, ben, post, character: (await ada.character("Old Tom")).id };
}

const texts = async (seat, query) => (await seat.journal(query)).map(({ text, title }) => text ?? title);

describe("changing a post", () => {
  test("an edit shows as one, keeps its rolls, and reaches readers and search", async () => {
    const { ada, ben, post } = await seated();
    const entry = await post(ada, "I leep [[1d6]]", {}, [4]);
    const socket = await ben.watch();
    await ada.send({ type: "edit-post", entry, text: "I boldly leap [[1d6]] feet" });
    const revised = {
      text: "I boldly leap [[1d6]] feet",
      edited: expect.any(String),
      rolls: [{ start: 14, total: 4 }],
    };
    expect((await socket.heard()).at(-1).revised).toMatchObject([revised]);
    expect(await ben.journal("search=boldly")).toMatchObject([revised]);
    expect(await ben.journal("search=leep")).toStrictEqual([]);
  });

  test.each(["I leap", "I leap [[1d20]]", "I leap [[1d6]] [[1d6]]", "I leap `[[1d6]]`"])(
    "“%s” would change a roll",
    async (text) => {
      const { ada, post } = await seated();
      const entry = await post(ada, "I leap [[1d6]]");
      expect((await ada.attempt({ type: "edit-post", entry, text })).error.code).toBe("rolls-stand");
    },
  );

  test("only the author edits, the Storyteller deletes too, and a whisper stays one", async () => {
    const { storyteller, ada, ben, post } = await seated();
    const [open, whisper] = [await post(ada, "Hello"), await post(ada, "Psst", { audience: "storyteller" })];
    const [{ id: card }] = await ada.send({ type: "roll", notation: "1d6" });
    const socket = await ben.watch();
    const codeOf = async (seat, type, entry) =>
      (await seat.attempt({ type, entry, ...(type === "edit-post" && { text: "x" }) })).error?.code;
    expect([
      await codeOf(ben, "edit-post", open),
      await codeOf(storyteller, "edit-post", open),
      await codeOf(ben, "delete-post", open),
      await codeOf(ben, "delete-post", whisper),
      await codeOf(ada, "delete-post", card),
      await codeOf(ada, "edit-post", whisper),
      await codeOf(storyteller, "delete-post", whisper),
      await codeOf(ada, "edit-post", whisper),
    ]).toStrictEqual([
      "forbidden",
      "forbidden",
      "forbidden",
      "not-found",
      "not-a-post",
      undefined,
      undefined,
      "deleted",
    ]);
    expect((await socket.heard()).map(({ type }) => type)).toStrictEqual(["view"]);
  });

  test("deleting erases the words from the database, and leaves the rolls", async () => {
    const { server, ada, ben, post } = await seated();
    await post(ada, "Wombats stay");
    await ada.send({ type: "delete-post", entry: await post(ada, "Quokkas [[1d6]] quokkas\n/r 1d4", {}, [6, 2]) });
    expect((await ben.journal()).at(-1)).toMatchObject({ deleted: true, rolls: [{ total: 6 }, { total: 2 }] });
    const stored = ["realms.db", "realms.db-wal"].map((file) => readFileSync(join(server.data, file), "latin1")).join();
    expect([/ombats/.test(stored), /uokkas/.test(stored)]).toStrictEqual([true, false]);
  });
});

test("a scene is a thread, which a new scene closes unless it is kept open", async () => {
  const { storyteller, ada, post, character } = await seated();
  const sceneNow = async () => (await ada.view()).campaign.now.scene;
  const first = await sceneNow();
  await storyteller.send({ type: "open-scene", name: "The inn" });
  const inn = await sceneNow();
  await post(storyteller, "A fire burns.");
  await storyteller.send({ type: "open-scene", name: "The road", keepOpen: true });
  await post(ada, "One more ale.", { scene: inn, character });
  await post(ada, "OOC: I meant cider", { scene: inn, character });
  expect((await ada.journal(`scene=${inn}`)).map(({ voice, speaker }) => [voice, speaker]).slice(1)).toStrictEqual([
    ["narration", "Storyteller"],
    ["character", "Old Tom"],
    ["player", "Ada"],
  ]);
  expect((await ada.attempt({ type: "post", text: "Wait", scene: first })).error.code).toBe("closed");
});

test("search takes words, a character and a kind together, and pages both ways", async () => {
  const { storyteller, ada, ben, post, character } = await seated();
  const first = await post(ada, "The mill is old", { character });
  await post(storyteller, "Old Tom sees the mill");
  await post(ben, "Is Tom old? The mill?");
  await post(ada, "The mill is mine", { character, audience: "storyteller" });
  expect(await texts(ben, "search=mil&character=old tom")).toStrictEqual(["The mill is old", "Old Tom sees the mill"]);
  expect(await texts(ada, "character=Old Tom&kind=character")).toStrictEqual(["The mill is old", "The mill is mine"]);
  expect(await texts(ben, "kind=player")).toStrictEqual(["Is Tom old? The mill?"]);
  const page = await ben.call(`/journal?search=mill&after=${first}&limit=1`);
  expect(await ben.call(`/journal?after=${page.after}`)).toMatchObject({ entries: [{ speaker: "Ben" }], after: null });
});

test("a bookmark counts only what its seat may read, and never moves back", async () => {
  const { server, ada, ben, post } = await seated();
  const [first, second] = [await post(ada, "One"), await post(ada, "Two")];
  expect(await ben.call("/bookmark")).toMatchObject({ entry: null, unread: 0 });
  await ben.call("/bookmark", { entry: second });
  await ben.call("/bookmark", { entry: first });
  const whisper = await post(ada, "Psst", { audience: "storyteller" });
  await post(ada, "Three");
  await server.restart();
  expect(await ben.call("/bookmark")).toMatchObject({ entry: second, unread: 1 });
  expect([
    (await ben.call("/bookmark", { entry: whisper })).status,
    (await ben.call(`/journal/${whisper}`)).status,
  ]).toStrictEqual([404, 404]);
});

describe("the story as a file", () => {
  const fileFor = async ({ server, campaign, token }, format) =>
    (
      await fetch(server.url(`/api/v1/campaigns/${campaign}/story?format=${format}`), {
        headers: { authorization: `Bearer ${token}` },
      })
    ).text();

  test("holds all that its seat may read, in order, and nothing else", async () => {
    const { storyteller, ada, ben, post, character } = await seated();
    await storyteller.send({ type: "open-scene", name: "The inn" });
    await post(ada, "I *drink* [[1d6]] ales", { character }, [3]);
    await post(ada, "And pocket a spoon", { audience: "storyteller" });
    for (let count = 1; count <= 210; count++) await post(ben, `Verse ${count}.`);
    const [own, others] = [await fileFor(ada, "markdown"), await fileFor(ben, "html")];
    expect(own).toMatch(
      /## The inn\n[^]*\*\*Old Tom\*\*\n\n> I \*drink\* \*\*3\*\* ales\n[^]*only for Ada and the Storyteller[^]*spoon/,
    );
    expect(others).toContain("I <em>drink</em> <strong>3</strong> ales");
    expect(others).not.toContain("spoon");
    expect(others.match(/(?<=Verse )\d+/g).map(Number)).toStrictEqual(
      Array.from({ length: 210 }, (_, index) => index + 1),
    );
  });

  test("users' text stays text, even in a Markdown reader that allows HTML", async () => {
    const { storyteller, ada, post } = await seated();
    const markup = "</title><script>a</script> \\\\<img src=x> ![p](http://p.test/p.png) [j](javascript:a)";
    await storyteller.send({ type: "rename-campaign", name: markup.slice(0, 80) });
    await storyteller.send({ type: "open-scene", name: markup.slice(0, 80) });
    await post(ada, `${markup}\r<script>b</script>\n\`\`\`\nnever closed`);
    await post(ada, "Still *here*, with `<b>`");
    for (const page of [
      await fileFor(ada, "html"),
      markdownIt({ html: true }).render(await fileFor(ada, "markdown")),
    ]) {
      expect(page).not.toMatch(/<script|<img|href="javascript/);
      expect(page).toContain("&lt;script&gt;b&lt;/script&gt;");
      expect(page).toContain("Still <em>here</em>, with <code>&lt;b&gt;</code>");
    }
  });
});

test("a link to a note is exported as its title, and code keeps its brackets", async () => {
  const storyteller = await (await serve()).found("freeform");
  await storyteller.send({ type: "write-note", title: "Old Mill", text: "", shared: true });
  await storyteller.send({ type: "post", text: "To the [[Old Mill]], as `[[Old Mill]]`." });
  expect(String(await storyteller.bytes("/story?format=html"))).toContain(
    "To the Old Mill, as <code>[[Old Mill]]</code>.",
  );
});
