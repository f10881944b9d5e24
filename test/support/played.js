import { situationOf } from "../../src/campaign/booklet/situation.ts";
import { seededDice } from "../../src/dice/index.ts";
import { rulesFor } from "../../src/kit/testing/catalog.js";
import { History } from "../../src/server/live/history.ts";
import { Wanderer } from "../../src/storyteller/wanderer.ts";
import { picture } from "./furnished.js";
import { bookletFrom, CELLAR_MAP, CELLARS, pinning } from "./module.js";
import { Monkey } from "./monkey.js";
import { Seat } from "./server.js";

// Campaigns that have been played in, to be recorded as a release stores them. Each gives its seats, the Storyteller's first.

export async function playedAtRandom(server, { game, adventure }) {
  const made = await server.call(`/adventures/${adventure}/campaigns`, "host", { player: "Ada" });
  const seats = [made.token, made.playerToken].map((token) => new Seat(server, made.id, token));
  const [[storyteller, ada], monkey] = [seats, new Monkey(game)];
  const ids = await Promise.all(seats.map((seat) => seat.id()));
  if (game === "roa") await storyteller.send({ type: "add-magic", magic: "anaams" });
  for (let move = 0; move < 25; move++) {
    const options = (await ada.view()).adventure.play.options.filter(({ whyNot }) => !whyNot);
    const [prompt] = Object.values((await ada.view()).pending).flatMap(({ prompts }) =>
      prompts.filter(({ open }) => open),
    );
    const option = (options.find(({ id }) => id === "usual-party") ?? monkey.pick(options))?.id;
    await ada.attempt(prompt ? { type: "answer", prompt: prompt.id } : { type: "choose-option", option });
    for (let turn = 0; turn < 4; turn++) await server.runJobs();
  }
  const { log } = server.store();
  const history = new History(log, made.id, rulesFor(game));
  const counts = new Map();
  for (let sent = 0, last, state = await history.at(1); sent < 4000; sent++) {
    state = await history.advance(state, (await log.head(made.id)).version);
    const entries = sent % 10 === 0 ? (await storyteller.journal("limit=3")).map(({ id }) => id) : [];
    const { seat, request } = monkey.move(rulesFor(game, state.table.magic), state, entries, last);
    if (
      counts.get(request.type) >= 3 ||
      /^(remove-seat|change-seat|set-adventure|seat-computer|knock)/.test(request.type)
    )
      continue;
    if (!(await seats[ids.indexOf(seat.id)].attempt(request)).error)
      counts.set((last = request.type), (counts.get(last) ?? 0) + 1);
  }
  await storyteller.send({ type: "seat-computer", seated: false });
  return seats;
}

export async function playedFromModule(server) {
  const storyteller = await server.found();
  const joined = await server.call("/join", undefined, {
    invite: storyteller.invite,
    name: "Ada",
    passphrase: "Wet dog",
  });
  const ada = new Seat(server, storyteller.campaign, joined.token);
  await ada.send({ type: "roa.pick-character", name: "Maud Ferrer" });
  await ada.send({ type: "choose-picture", character: (await ada.character("Maud Ferrer")).id, icon: "ogre" });
  await ada.send({ type: "post", text: "Look.", ...(await ada.upload("/post-pictures", await picture(300))) });
  const handout = await storyteller.upload("/pictures", await picture());
  const booklet = "cellars";
  for (const command of [
    { type: "write-note", title: "The label", text: "A good year.", shared: true, ...handout },
    { type: "add-booklet", booklet, adventure: bookletFrom(CELLARS) },
    { type: "prepare-scene", name: "Under the inn" },
    { type: "set-map", ...CELLAR_MAP },
    ...pinning(booklet),
    { type: "set-wandering", booklet, table: "Wandering monsters" },
    { type: "move-to-place", booklet, place: "p2" },
    { type: "roa.begin-fight" },
    { type: "roa.fight-round" },
  ])
    await storyteller.send(command);
  return [storyteller, ada];
}

export async function livedInRealm(server, game) {
  const made = await server.call("/realms", "host", { game, seed: "recorded", player: "Ada" });
  const [storyteller, ada] = [made.token, made.playerToken].map((token) => new Seat(server, made.id, token));
  const [{ log }, rules, seat] = [server.store(), rulesFor(game), await ada.id()];
  const [history, wanderer] = [new History(log, made.id, rules), new Wanderer(seededDice(game))];
  for (let move = 0, state = await history.at(1); move < 150; move++) {
    for (let turn = 0; turn < 4; turn++) await server.runJobs();
    state = await history.advance(state, (await log.head(made.id)).version);
    const request = wanderer.move(situationOf(rules, state), state.table.seats[seat]);
    if (request) await ada.attempt(request);
  }
  await storyteller.send({ type: "seat-computer", seated: false });
  return [storyteller, ada];
}
