import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { knight } from "../games/roa/testing.js";
import { catalog, games } from "../src/kit/testing/catalog.js";
import { WELL } from "./support/adventure.js";
import { picture } from "./support/furnished.js";
import { serve } from "./support/server.js";

const callers = ["nobody", "outsider", "screen", "spectator", "player", "storyteller", "host"];
const seated = ["screen", "spectator", "player", "storyteller"];

const [ANYONE, SEAT, PERSON, PLAYER] = [callers, seated, seated.slice(1), seated.slice(2)];
const [STORYTELLER, HOST] = [["storyteller"], ["host"]];

/** A seat here that may not is forbidden. Any other key, the host's too, is no key at all. */
const refusalOf = (caller, allowed) => (seated.includes(caller) && allowed !== HOST ? 403 : 401);

const id = randomUUID;

/**
 * Who may call each route, what they send, and their answer if it is not 200. They are called in this order, so what
 * cannot be undone comes last. A path that begins with `~` is a campaign's.
 */
const routes = {
  "GET /healthz": [ANYONE],
  "GET /server": [ANYONE],
  "GET /adventures": [ANYONE],
  "GET /games/{game}/schema": [ANYONE],
  "POST /invitation": [ANYONE, ({ invite }) => ({ invite })],
  "POST /join": [ANYONE, ({ invite }) => ({ invite, name: id() })],

  "POST /return": [ANYONE, ({ invite }) => ({ invite, seat: "none" }), 404],
  "POST /return/answer": [ANYONE, () => ({ invite: "none", ticket: "none" }), 404],
  "POST ~/passphrase": [["player"], () => ({ passphrase: null })],
  "GET /knocks": [HOST],
  "POST ~/knocks": [HOST, () => ({ knock: "none", yes: false }), 404],
  "GET /reach": [HOST],
  "POST /reach": [HOST, () => ({ who: "this-computer" })],

  "GET /backups": [HOST],
  "POST /backups": [HOST, () => ({})],
  "GET /backups/{backup}": [HOST, undefined, 404],
  "POST /backups/upload": [HOST, () => new Blob(["none"], { type: "application/vnd.sqlite3" }), 400],
  "GET /backups/second-folder": [HOST],
  "POST /backups/second-folder": [HOST, () => ({ folder: null })],
  "POST /restoration": [HOST, () => ({ backup: "none" }), 404],

  "GET ~/view": [SEAT],
  "POST ~/poll": [SEAT, () => ({ page: "one" })],
  "GET ~/live": [SEAT, undefined, 400],
  "GET ~/journal": [SEAT],
  "GET ~/presence": [SEAT],
  "GET ~/journal/{entry}": [SEAT],
  "GET ~/bookmark": [SEAT],
  "POST ~/bookmark": [PERSON, ({ entry }) => ({ entry })],
  "GET ~/dice": [SEAT],
  "GET ~/story": [SEAT],
  "GET ~/library": [SEAT],
  "GET ~/library/own": [SEAT],
  "GET ~/notes": [SEAT],
  "GET ~/notes/{note}": [SEAT],
  "GET ~/note-titles": [SEAT],
  "GET ~/characters/{character}/portrait": [SEAT, undefined, 404],
  "GET ~/characters/{character}/file": [PLAYER],
  "GET ~/map": [SEAT],
  "GET ~/map/approaches": [SEAT, undefined, 400],
  "GET ~/map/tiles/{column}/{row}": [SEAT],
  "GET ~/notes/{note}/picture": [SEAT],
  "GET ~/journal/{entry}/picture": [SEAT, undefined, 404],
  "GET ~/icons": [SEAT],
  "GET ~/kind-pictures/{upload}": [SEAT],
  "GET ~/push": [SEAT],
  "POST ~/push": [PERSON, () => ({}), 400],
  "POST ~/push/off": [PERSON, () => ({ endpoint: "none" })],
  "POST ~/commands": [PLAYER, () => ({ id: id(), type: "post", text: "Hail" })],
  "POST ~/map/ping": [PLAYER, () => ({ x: 1, y: 1 })],

  "POST ~/post-pictures": [PLAYER, ({ png }) => new Blob([png], { type: "application/octet-stream" })],
  "GET ~/offstage": [STORYTELLER],
  "GET ~/scenes/{scene}": [STORYTELLER],
  "GET ~/invite": [STORYTELLER],
  "POST ~/invite": [STORYTELLER, () => ({})],
  "POST ~/seats": [STORYTELLER, () => ({ name: id(), role: "storyteller" })],
  "POST ~/seats/{seat}/token": [STORYTELLER, () => ({})],
  "POST ~/screen": [STORYTELLER, () => ({})],
  "POST ~/preview": [STORYTELLER, () => ({ type: "pass-time" }), 400],
  "GET ~/rewind/{entry}": [STORYTELLER],
  "GET ~/recap": [STORYTELLER],
  "POST ~/library": [STORYTELLER, () => ({ id: id(), entries: [{ kind: "gear", entry: { name: "Eel spear" } }] })],
  "POST ~/adventure": [STORYTELLER, () => ({ id: id(), shipped: "first" })],
  "GET ~/adventure": [STORYTELLER],
  "GET ~/booklets": [STORYTELLER],
  "GET ~/booklets/{booklet}": [STORYTELLER],
  "GET ~/booklets/{booklet}/zip": [STORYTELLER],
  "POST ~/booklets": [STORYTELLER, ({ zip }) => new Blob([zip], { type: "application/zip" }), 400],
  "GET ~/realm/lore": [STORYTELLER],
  "POST ~/adventure/reading": [
    STORYTELLER,
    () => ({ files: [{ name: "a.yaml", base64: Buffer.from(WELL).toString("base64") }] }),
  ],
  "GET ~/webhook": [STORYTELLER],
  "POST ~/webhook": [STORYTELLER, () => ({ url: null })],
  "POST ~/webhook/test": [STORYTELLER, () => ({}), 404],
  "POST ~/forecast": [STORYTELLER, () => ({}), 400],
  "POST ~/map": [STORYTELLER, ({ png }) => new Blob([png], { type: "application/octet-stream" })],
  "POST ~/pictures": [STORYTELLER, ({ png }) => new Blob([png], { type: "application/octet-stream" })],
  "POST ~/documents": [STORYTELLER, () => new Blob(["1. The Well"], { type: "application/octet-stream" })],
  "POST /documents": [HOST, () => new Blob(["1. The Well"], { type: "application/octet-stream" })],
  "GET ~/archive": [[...STORYTELLER, ...HOST]],

  "GET /campaigns": [HOST],
  "POST /campaigns": [HOST, () => ({ name: "Another", game: "roa" })],
  "POST /adventures/{name}/campaigns": [HOST, () => ({})],
  "POST /realms": [HOST, () => ({ game: "roa" })],
  "POST /archives": [HOST, ({ zip }) => new Blob([zip], { type: "application/zip" })],
  "POST ~/storyteller": [HOST, () => ({})],
  "GET ~/cast": [HOST],
  "POST ~/player": [HOST, ({ seat }) => ({ seat })],
  "POST ~/status": [HOST, () => ({ archived: true })],
  "POST ~/screen/off": [STORYTELLER, () => ({})],
  "POST ~/deletion": [HOST, () => ({ name: "A campaign" })],
};

async function everyone(server, game, magic) {
  const storyteller = await server.found(game, magic);
  const player = await storyteller.join("Ada");
  const tokens = {
    outsider: (await server.found()).token,
    screen: (await storyteller.call("/screen", {})).token,
    spectator: (await storyteller.call("/seats", { name: "Eve", role: "spectator" })).token,
    player: player.token,
    storyteller: storyteller.token,
    host: "host",
  };
  return { storyteller, player, tokens };
}

/** Something for each parameter of a path to name, which everyone at the table can see. */
async function thingsAt(storyteller, player) {
  const png = await picture();
  await player.send(knight());
  await storyteller.upload("/map", png);
  await storyteller.send({ type: "lift-fog", everywhere: true });
  const handout = await storyteller.upload("/pictures", png);
  await storyteller.send({ type: "write-note", title: "A letter", text: "", shared: true, ...handout });
  const [{ id: entry }] = await player.send({ type: "roll", notation: "d6" });
  const portrait = "data:image/jpeg;base64,/9j/4AAQ";
  await storyteller.send({ type: "choose-kind-picture", kind: "item", name: "Rope", portrait });
  await storyteller.call("/adventure", { id: id(), shipped: "first" });
  const [{ characters, campaign, pictures }, [note]] = [await player.view(), await player.notes()];
  return {
    ...{ id: storyteller.campaign, invite: storyteller.invite, game: "roa", name: "first", column: 0, row: 0 },
    ...{ entry, png, character: Object.keys(characters)[0], note: note.id, scene: campaign.now.scene },
    seat: await (await storyteller.join("Bo")).id(),
    upload: pictures["item/rope"].upload,
    booklet: "first",
    backup: "none",
    zip: await storyteller.bytes("/archive"),
  };
}

const pathOf = (short) => (short === "/healthz" ? short : `/api/v1${short.replace("~", "/campaigns/{id}")}`);

test("every route in the API's description has a row here", async () => {
  const { paths } = await (await serve()).call("/openapi.json");
  const described = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(described.sort()).toStrictEqual(
    Object.keys(routes)
      .map((route) => route.replace(/\S+$/, pathOf))
      .sort(),
  );
});

test("every route answers those whom it is for, and nobody else", { timeout: 90_000 }, async () => {
  const server = await serve();
  const { storyteller, player, tokens } = await everyone(server);
  const things = await thingsAt(storyteller, player);
  for (const [route, [allowed, bodyOf, status = 200]] of Object.entries(routes)) {
    const [method, short] = route.split(" ");
    const url = server.url(pathOf(short).replace(/\{(\w+)\}/g, (_, name) => things[name]));
    const [expected, answered] = [{}, {}];
    for (const caller of callers) {
      const sent = bodyOf?.(things);
      const body =
        !sent || sent instanceof Blob ? sent : new Blob([JSON.stringify(sent)], { type: "application/json" });
      const headers = tokens[caller] && { authorization: `Bearer ${tokens[caller]}` };
      const response = await fetch(url, { method, headers, body });
      await response.arrayBuffer();
      answered[caller] = response.status;
      // Asked for as plain HTTP, a WebSocket says only that it is one.
      expected[caller] = allowed.includes(caller) || short === "~/live" ? status : refusalOf(caller, allowed);
      if (short === "/healthz") continue;
      expect(response.headers.get("content-security-policy"), route).toMatch(/^default-src 'none';.*sandbox$/);
      expect(response.headers.get("x-content-type-options"), route).toBe("nosniff");
    }
    expect.soft(answered, route).toStrictEqual(expected);
  }
});

test.for(["header", "message"])("the live line opens to a token in its %s only for a seat", async (way) => {
  const server = await serve();
  const { storyteller, tokens } = await everyone(server);
  for (const caller of callers) {
    const token = tokens[caller] ?? "none";
    const headers = way === "header" ? { authorization: `Bearer ${token}` } : {};
    const socket = new WebSocket(server.url(`/api/v1/campaigns/${storyteller.campaign}/live`), { headers });
    if (way === "message") socket.on("open", () => socket.send(token));
    const first = await Promise.race([
      once(socket, "message").then(([data]) => JSON.parse(data).type),
      once(socket, "close").then(([code]) => code),
    ]);
    expect(first, caller).toBe(SEAT.includes(caller) ? "view" : 4401);
  }
});

test("every command is taken from the roles that it names, and from nobody else", { timeout: 90_000 }, async () => {
  const server = await serve();
  const untried = new Set(catalog.commands);
  for (const game of games) {
    const { storyteller, tokens } = await everyone(server, game.id, "anaams");
    const before = await storyteller.view();
    for (const command of untried) {
      const { type, by } = command;
      if (games.some((other) => other !== game && type.startsWith(`${other.id}.`))) continue;
      untried.delete(command);
      const allowed = { anyone: PERSON, player: PLAYER, storyteller: STORYTELLER }[by];
      const path = `/campaigns/${storyteller.campaign}/commands`;
      // The role is checked before the fields, so a complaint of the fields means that the caller got through.
      const send = (caller) => server.call(path, tokens[caller], { id: id(), type, noSuchField: true });
      const codes = (await Promise.all(callers.map(send))).map(({ error }) => error?.code);
      const refused = (caller) => (seated.includes(caller) ? "forbidden" : "unauthorized");
      expect
        .soft(codes, type)
        .toStrictEqual(callers.map((each) => (allowed.includes(each) ? "invalid" : refused(each))));
    }
    expect(await storyteller.view()).toStrictEqual(before);
  }
  expect(untried.size).toBe(0);
});
