import { describe, expect, test } from "vitest";
import { MagicTable } from "../../../games/anaams/testing.js";
import { bandit, hero, sceneWith } from "../../../games/roa/testing.js";
import { AdventureTable, loaded, read, WELL } from "../../../test/support/adventure.js";
import { serve } from "../../../test/support/server.js";
import { faultless } from "../../documents/adventures/read.ts";
import { ageAt } from "../../kit/calendar.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { Table } from "../../kit/testing/table.js";
import { YEAR } from "../../kit/time.ts";
import { fileOf } from "../characters/file.ts";
import { viewerAt } from "../seats/seating.ts";

describe("a rewind keeps", () => {
  test("later edits to a scene and to notes, and takes back the wound", () => {
    const table = sceneWith(hero("Maud"));
    const rewind = table.checkpoint();
    table.tell({ type: "describe-scene", scene: table.state.play.scene, name: "Inn", text: "Low beams." });
    table.tell({ type: "describe-character", character: table.id("Maud"), notes: "Owes Nan." }).harm("Maud", 3);
    rewind();
    expect([table.scene("Inn").text, table.character("Maud").notes, table.health()]).toStrictEqual([
      "Low beams.",
      "Owes Nan.",
      { Maud: 10 },
    ]);
  });

  test("a scene that was prepared since, with its foes", () => {
    const table = sceneWith(hero("Maud"));
    const rewind = table.checkpoint();
    table.tell({ type: "prepare-scene", name: "Crypt", text: "Cold." });
    table.tell({ type: "look-at-scene", scene: table.scene("Crypt").id }).tell(bandit());
    expect(rewind().character("Bandit").scene).toBe(table.scene("Crypt").id);
  });

  test("a scene that was prepared since and then entered, as it was before the party came", () => {
    const table = sceneWith(hero("Maud"));
    const rewind = table.checkpoint();
    table.tell({ type: "prepare-scene", name: "Crypt" }).tell(bandit({ notes: "Knows the way out." }));
    table.tell({ type: "gain-money", holder: "ground", sum: 70 }).tell({ type: "open-scene", name: "Crypt" });
    table.harm("Bandit", 4).tell({ type: "move-money", from: "ground", to: table.id("Maud"), sum: 70 });
    rewind().tell({ type: "open-scene", name: "Crypt" });
    expect([table.character("Bandit").notes, table.health()]).toStrictEqual([
      "Knows the way out.",
      { Maud: 10, Bandit: 10 },
    ]);
    expect([table.view().hoards.ground.purse, table.character("Maud").purse]).toStrictEqual([70, 0]);
  });

  test("the obstacles of such a scene, out of sight", () => {
    const table = new Table({ game: "points" });
    const rewind = table.checkpoint();
    const [{ name }] = table.rules.content.obstacles;
    table.tell({ type: "prepare-scene", name: "Crypt", text: "Cold." });
    table.tell({ type: "points.place-obstacle", obstacle: name }).tell({ type: "open-scene", name: "Crypt" });
    expect(Object.values(rewind().state.play.modules.points.obstacles)).toMatchObject([
      { plan: { name }, hidden: true },
    ]);
  });

  test("a map whose coming is undone, only if it has been drawn on since", () => {
    const mapsAfter = (...commands) => {
      const table = sceneWith(hero("Maud"));
      const entry = table.tell({ type: "set-map", width: 9, height: 9 }).last().id;
      for (const command of commands) table.tell(command);
      return Object.values(table.tell({ type: "rewind", entry }).state.play.maps).map(({ plan }) => plan.walls);
    };
    expect(mapsAfter({ type: "place-tokens", at: { x: 4, y: 4 } })).toStrictEqual([]);
    expect(mapsAfter({ type: "draw-on-map", walls: [[1, 1, 1, 5]] })).toStrictEqual([[[1, 1, 1, 5]]]);
  });

  test("a newcomer's age", () => {
    const table = sceneWith(hero("Maud")).join("Ada");
    const rewind = table.checkpoint();
    table.pass(5 * YEAR, "routine").send("Ada", { ...hero("Tam"), age: 20 });
    expect(ageAt(rewind().state.play.time, table.character("Tam").born)).toBe(20);
  });

  test("an imported mage's magic", () => {
    const home = new MagicTable("freeform").mage("Mira", "journeyman", "Fire");
    const file = fileOf(home.rules, home.state, viewerAt(home.state, home.seat("Mira")), home.character("Mira"));
    const table = new MagicTable("freeform").join("Mira");
    const rewind = table.checkpoint();
    table.send("Mira", { type: "import-character", file });
    expect([rewind().manna("Mira"), table.scores("Mira")]).toStrictEqual([home.manna("Mira"), home.scores("Mira")]);
  });
});

test("the party stays in a place that is renamed, also after a rewind", () => {
  const table = new AdventureTable(WELL, { dice: loaded() }).choose("Maud Ferrer").choose("Begin").choose("Leave");
  const rewind = table.checkpoint();
  table.tell({ type: "set-adventure", adventure: faultless(read(WELL.replaceAll("Lane", "Green Lane"))) });
  expect([table.storytell().place(), rewind().place()]).toStrictEqual(["Green Lane", "Green Lane"]);
});

test("turning to a place brings all of a split party", () => {
  const table = new AdventureTable(WELL, { dice: loaded() }).choose("Lead the usual party");
  table.tell({ type: "open-scene", name: "Loft", characters: [table.id("Osric Vane")] });
  table.tell({ type: "turn-to", place: "Lane" });
  expect(["Maud Ferrer", "Osric Vane"].map((name) => table.character(name).scene)).toStrictEqual(
    Array(2).fill(table.scene("Lane").id),
  );
});

test("lining up a grid keeps the explored ground where it was on the picture", () => {
  const table = sceneWith().join("Ada").send("Ada", hero("Maud"));
  const picture = { id: "picture", width: 1000, height: 500, pixelsPerSquare: 50, offset: { x: 0, y: 0 } };
  table.tell({ type: "set-map", width: 20, height: 10, picture, walls: [[10, 0, 10, 10]] });
  for (const x of [2, 17]) table.tell({ type: "move-token", character: table.id("Maud"), to: { x, y: 4 } });
  const { board, fog, tokens } = table.tell({ type: "align-map", pixelsPerSquare: 100 }).view("Ada").map;
  expect([new Fog(board, fog.known).knows({ x: 1, y: 2 }), tokens[table.id("Maud")]]).toStrictEqual([
    true,
    { x: 8, y: 2 },
  ]);
});

test("a request for changes can be answered with the same numbers", () => {
  const table = sceneWith()
    .setting("approval", "on")
    .join("Ada")
    .send("Ada", hero("Maud", { strength: 14 }));
  const seat = table.seat("Ada").id;
  table.tell({ type: "return-character", seat, comment: "Another name, please." });
  table.send("Ada", { type: "amend-character", name: "Edith", reply: "Better?" });
  expect(table.tell({ type: "approve-character", seat }).sheet("Edith").abilities.strength).toBe(14);
});

test("a recap gives what the dice came to", async () => {
  const storyteller = await (await serve()).found();
  await storyteller.send({ type: "post", text: "[[1d6]] wolves come." }, [4]);
  expect((await storyteller.call("/recap")).text).toContain("4 wolves come.");
});

test("a recap has the evening's play, whenever the evening was begun", async () => {
  const storyteller = await (await serve()).found();
  const recap = async () => (await storyteller.call("/recap")).text;
  await storyteller.send({ type: "end-evening", recap: "We met." });
  await storyteller.send({ type: "post", text: "The bridge burns." });
  expect(await recap()).toContain("The bridge burns.");
  await storyteller.send({ type: "begin-evening" });
  expect(await recap()).toContain("The bridge burns.");
});
