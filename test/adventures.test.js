import { describe, expect, test } from "vitest";
import { shippedAdventure, shippedNames } from "../src/node/adventures.ts";
import { rulesFor } from "../src/node/rules.ts";
import { playThrough, summaryOf, tableFor } from "../src/storyteller/simulate.ts";
import { read, WELL } from "./support/adventure.js";
import { Seat, serve } from "./support/server.js";
import { playUnruly } from "./support/unruly-table.js";

test.each(shippedNames)("automatic players win and lose %s, and are never stuck", (name) => {
  const adventure = shippedAdventure(name);
  const rules = rulesFor(adventure.cover.game, adventure.cover.magic);
  const table = tableFor(rules, adventure);
  const runs = Array.from({ length: 20 }, (_, run) => playThrough(rules, table, `test/${run}`));
  const { won, lost, whyStuck } = summaryOf(adventure, runs);
  expect([won > 0, lost > 0, whyStuck]).toStrictEqual([true, true, {}]);
});

test.each(shippedNames)(
  "the computer brings %s to an ending, whatever the players get up to",
  (name) => {
    const adventure = shippedAdventure(name);
    const rules = rulesFor(adventure.cover.game, adventure.cover.magic);
    const table = tableFor(rules, adventure);
    expect([1, 2, 3, 4].flatMap((run) => playUnruly(rules, table, `unruly/${run}`) ?? [])).toStrictEqual([]);
  },
  120_000,
);

describe("on a server", () => {
  async function playing(text = WELL) {
    const server = await serve();
    const storyteller = await server.found();
    const ada = await storyteller.join("Ada");
    await storyteller.send({ type: "set-adventure", adventure: read(text).adventure });
    await storyteller.send({ type: "begin-adventure" });
    await storyteller.send({ type: "seat-computer", seated: true });
    const play = async () => (await ada.view()).adventure.play;
    const choose = (option) => ada.send({ type: "choose-option", option });
    await choose("usual-party");
    await expect.poll(async () => (await play()).options.map(({ id }) => id)).toContain("begin");
    return { server, storyteller, ada, play, choose };
  }

  test("the computer keeps its place across a restart, and a rewind pauses it", async () => {
    const { server, storyteller, ada, play, choose } = await playing();
    await choose("begin");
    await server.restart();
    await expect.poll(async () => (await ada.journal()).at(-1).text).toBe("Nettles.");
    const heading = (await ada.journal()).find(({ title }) => title === "Yard");
    await storyteller.send({ type: "rewind", entry: heading.id });
    await server.runJobs();
    expect(await play()).toMatchObject({ computer: false });
    expect((await play()).place).toBeUndefined();
  });

  test("a command of its own that is refused pauses it, and tells only the Storyteller why", async () => {
    const { storyteller, ada, play, choose } = await playing(WELL.replace("safe: true", "arrive: { go: Yard }"));
    await choose("begin");
    await expect.poll(async () => (await play()).computer).toBe(false);
    expect((await storyteller.journal()).at(-1).title).toContain("goes round in circles");
    expect((await ada.journal()).at(-1).title).toBe("The computer leaves the Storyteller’s seat");
  });

  test("Play now seats a player, who cannot read the booklet", async () => {
    const server = await serve();
    const { id, token, playerToken } = await server.call("/adventures/first/campaigns", "host", { player: "Ada" });
    const [storyteller, ada] = [token, playerToken].map((each) => new Seat(server, id, each));
    expect((await ada.view()).adventure.play.computer).toBe(true);
    expect([(await ada.call("/adventure")).status, (await storyteller.call("/adventure")).flaws]).toStrictEqual([
      403,
      [],
    ]);
  });
});
