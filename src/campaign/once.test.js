import { expect, test } from "vitest";
import { AdventureTable, loaded, WELL } from "../../test/support/adventure.js";
import { bandit, fightWith, hero, knight, sceneWith } from "../../games/roa/testing.js";
import { Memo } from "./engine/projection/memo.ts";
import { viewFor } from "./engine/projection/view.ts";

test("an offer works once, and again after a rewind", () => {
  const table = sceneWith(hero("Maud")).tell({ type: "travel", to: "York", days: 3 });
  const [{ label, command }] = table.last().offers;
  const rewind = table.checkpoint();
  expect([label, table.tell(command).attempt("Storyteller", command).code]).toStrictEqual([
    "Travel the other 2 days",
    "taken",
  ]);
  expect(rewind().attempt("Storyteller", command)).toBeUndefined();
});

test("a vote to fight on is for one round, when a person runs the fight", () => {
  const table = new AdventureTable(WELL, { dice: loaded() })
    .choose("Maud Ferrer")
    .choose("Begin")
    .choose("Dig round it")
    .choose("Go down");
  table.tell({ type: "seat-computer", seated: false });
  table.send("Ada", { type: "choose-option", option: table.options().find(({ label }) => label === "Fight on").id });
  expect(Object.keys(table.state.play.progress.votes)).toHaveLength(1);
  expect(table.tell({ type: "end-round" }).state.play.progress.votes).toStrictEqual({});
});

test("no empty round follows the last foe", () => {
  const table = fightWith(knight(), bandit()).harm("Bandit", 30);
  expect([
    table.view().modules.roa.fight.won,
    table.attempt("Storyteller", { type: "roa.fight-round" }).code,
  ]).toStrictEqual([true, "won"]);
});

test("nor one whose last foe has changed sides", () => {
  const table = fightWith(knight(), bandit());
  table.tell({ type: "set-side", character: table.id("Bandit"), side: "bystander" });
  expect(table.attempt("Storyteller", { type: "roa.fight-round" }).code).toBe("won");
});

test("a live view follows a door that spoils a shot", () => {
  const table = fightWith(hero("Archer", { skills: { Bow: 60 }, gear: { "Short bow": 1, Arrows: 9 } }), bandit());
  const rooms = [{ x: 0, y: 0, width: 10, height: 3 }];
  table.tell({
    type: "set-map",
    width: 10,
    height: 3,
    rooms,
    walls: [[5, 0, 5, 3]],
    doors: [{ at: [5, 1, 5, 2], open: true }],
  });
  for (const [name, x] of Object.entries({ Archer: 1, Bandit: 8 }))
    table.tell({ type: "move-token", character: table.id(name), to: { x, y: 1 } });
  const memo = new Memo();
  const order = () =>
    viewFor(table.rules, table.state, table.seat("Storyteller"), memo).modules.roa.fight.outlooks[table.id("Archer")]
      .outOfReach;
  table.order("Archer", "shoot", { target: "Bandit", weapon: "Short bow" });
  expect(order()).toBeUndefined();
  table.tell({ type: "set-door", door: table.view().map.doors[0].id, open: false });
  expect(order()).toBe(true);
});

test("a journey's last offer brings the party as it is by then", () => {
  const table = sceneWith(hero("Maud", { gear: { Rations: 1 } }), hero("Tam", { gear: { Rations: 1 } }));
  const [{ command }] = table.tell({ type: "travel", to: "Harbour", days: 1, danger: 100 }, [1]).last().offers;
  table.tell({ type: "remove-character", character: table.id("Tam") }).tell(hero("Pell"));
  expect(table.tell(command).character("Pell").scene).toBe(table.scene("Harbour").id);
});
