import sharp from "sharp";
import { expect, test } from "vitest";
import { Pictures } from "../src/server/store/pictures.ts";
import { picture } from "./support/furnished.js";
import { Seat, serve } from "./support/server.js";

async function table() {
  const server = await serve();
  const storyteller = await server.found();
  const [ada, bo] = [await storyteller.join("Ada"), await storyteller.join("Bo")];
  return { server, storyteller, ada, bo };
}

async function post(seat, fields) {
  const uploaded = await seat.upload("/post-pictures", await picture(300));
  return (await seat.send({ type: "post", text: "", ...uploaded, ...fields }))[0];
}

/** The width of a post's picture, or the code of the refusal. */
async function seen(seat, { id }) {
  const bytes = await seat.bytes(`/journal/${id}/picture`);
  return bytes.toString("latin1", 0, 4) === "RIFF"
    ? (await sharp(bytes).metadata()).width
    : JSON.parse(bytes).error.code;
}

test("a picture in a post reaches those who read the post, and nobody else", async () => {
  const { storyteller, ada, bo } = await table();
  const readers = (entry) => Promise.all([storyteller, ada, bo].map((seat) => seen(seat, entry)));
  expect(await readers(await post(ada))).toStrictEqual([300, 300, 300]);
  expect(await readers(await post(ada, { audience: "storyteller" }))).toStrictEqual([300, 300, "not-found"]);
  expect(await readers(await post(storyteller, { text: "/w Bo" }))).toStrictEqual([300, "not-found", 300]);
  await expect(post(ada, { text: "/w" })).rejects.toThrow("cannot be empty");

  await ada.send({ type: "roa.pick-character", name: "Tam Quill" });
  await bo.send({ type: "roa.pick-character", name: "Osric Vane" });
  const characters = [(await ada.character("Tam Quill")).id];
  await storyteller.send({ type: "open-scene", name: "The cellar", characters });
  expect(await readers(await post(ada))).toStrictEqual([300, 300, "not-found"]);
});

test("it outlasts a rewind, an edit and an archive, and is erased with its post", async () => {
  const { server, storyteller, ada } = await table();
  const [roll] = await ada.send({ type: "roll", notation: "d6" });
  const entry = await post(ada, { text: "Look." });
  await storyteller.send({ type: "rewind", entry: roll.id });
  await ada.send({ type: "edit-post", entry: entry.id, text: "" });
  const portrait = "data:image/jpeg;base64,/9j/4AAQ";
  await storyteller.send({ type: "choose-kind-picture", kind: "creature", name: "Goblin", portrait });

  const { id, token } = await server.importArchive(await storyteller.bytes("/archive"));
  const copy = new Seat(server, id, token);
  expect(await seen(copy, entry)).toBe(300);
  const { upload } = (await copy.view()).pictures["creature/goblin"];
  expect(await copy.call(`/kind-pictures/${upload}`)).toMatchObject({ portrait });

  await storyteller.send({ type: "delete-post", entry: entry.id });
  expect(await seen(ada, entry)).toBe("not-found");
  expect(await new Pictures(server.store().database).owners()).toStrictEqual([id]);
});

test("a post cannot show a picture that is missing, or is another's, and an upload must be a picture", async () => {
  const { storyteller, ada } = await table();
  const secret = await storyteller.upload("/pictures", await picture());
  await storyteller.send({ type: "write-note", title: "The plan", text: "", ...secret });
  const refusals = [secret.picture, "none"].map((id) => ada.attempt({ type: "post", text: "", picture: id }));
  const [taken, missing] = await Promise.all(refusals);
  expect(taken.error.code).toBe("no-picture");
  expect(taken).toStrictEqual(missing);
  expect((await ada.upload("/post-pictures", Buffer.from("<svg/>"))).error.code).toBe("no-picture");
});

test("the set is served a picture at a time, to be kept, and only its own icons can be chosen", async () => {
  const { server, storyteller } = await table();
  const named = await fetch(server.url("/emblems/named?kind=creature&name=cave+ogres"));
  expect(named.headers.get("content-type")).toBe("image/svg+xml");
  expect(named.headers.get("cache-control")).toBe("public, max-age=604800");
  expect(await named.text()).toBe(await (await fetch(server.url("/emblems/set/ogre"))).text());
  expect((await fetch(server.url("/emblems/set/constructor"))).status).toBe(404);
  expect((await fetch(server.url("/emblems/named?kind=hat&name=x"))).status).toBe(400);

  const { error } = await storyteller.attempt({
    type: "choose-kind-picture",
    kind: "item",
    name: "Rope",
    icon: "nope",
  });
  expect(error.message).toBe("The set has no picture called “nope”.");
  expect((await storyteller.view()).pictures).toStrictEqual({});
});
