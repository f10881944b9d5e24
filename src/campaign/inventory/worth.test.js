import { describe, expect, test } from "vitest";
import { PointsTable } from "../../../games/points/testing.js";
import { bandit, hero, sceneWith } from "../../../games/roa/testing.js";
import { GOLD } from "../../kit/money.ts";
import { DAY } from "../../kit/time.ts";

const shopOf = (table) => Object.values(table.state.play.shops)[0];

test("things of one name keep their own prices", () => {
  const table = sceneWith(hero("Maud")).tell({ type: "open-shop", name: "Jeweller", wares: [] });
  const character = table.id("Maud");
  table.tell({ type: "add-belonging", holder: character, name: "Pearl", price: "100 gold" });
  table.tell({ type: "add-belonging", holder: character, name: "Pearl", price: "1 gold", quantity: 3 });
  for (const { id, quantity } of table.character("Maud").belongings)
    table.tell({ type: "sell", character, shop: shopOf(table).id, belonging: id, quantity });
  expect(table.character("Maud").purse).toBe((103 * GOLD) / 2);
});

test("like loot lies in one pile, and any part of it can be taken", () => {
  const table = sceneWith(hero("Maud"), bandit({ count: 3, gear: { Dagger: 1 } }));
  for (const { id, side } of Object.values(table.state.play.characters))
    if (side === "foe") table.tell({ type: "loot", character: id });
  const daggers = () => table.view().hoards.ground.belongings.filter(({ name }) => name === "Dagger");
  expect(daggers()).toMatchObject([{ quantity: 3 }]);
  table.tell({ type: "move-belonging", from: "ground", to: table.id("Maud"), belonging: daggers()[0].id, quantity: 2 });
  expect([daggers()[0].quantity, table.character("Maud").belongings.length]).toStrictEqual([1, 2]);
});

test("restocking does not put back what was bought meanwhile", () => {
  const table = sceneWith(hero("Maud", { purse: "9 gold" }));
  table.tell({ type: "open-shop", name: "Smith", wares: [{ name: "Dagger", stock: 5 }] });
  const shop = shopOf(table).id;
  table.tell({ type: "buy", character: table.id("Maud"), shop, ware: "Dagger", quantity: 2 });
  table.tell({ type: "open-shop", shop, name: "Smith", wares: [{ name: "Dagger", stock: 6, stockWas: 5 }] });
  expect(shopOf(table).wares[0].stock).toBe(4);
});

describe("keep that is owed", () => {
  function owing(purse) {
    const table = sceneWith(hero("Maud", { purse }), bandit());
    return table
      .tell({ type: "hire", character: table.id("Bandit"), master: table.id("Maud"), keep: "1 gold" })
      .pass(3 * DAY);
  }
  const follower = (table) => ({ character: table.id("Bandit") });

  test("is paid on dismissal, and the card says so", () => {
    const table = owing("10 gold");
    table.tell({ type: "set-side", ...follower(table), side: "bystander" });
    expect([table.character("Maud").purse, table.last().notes]).toStrictEqual([
      7 * GOLD,
      ["The 3 gold of keep that was owed is paid."],
    ]);
  });

  test("outlasts a change of keep", () => {
    const table = owing(0);
    table.tell({ type: "set-keep", ...follower(table), keep: "1 silver" });
    table.tell({ type: "gain-money", holder: table.id("Maud"), sum: "10 gold" });
    expect(table.tell({ type: "pay-keep", ...follower(table) }).character("Maud").purse).toBe(7 * GOLD);
  });

  test("can stop a journey, which then takes no longer", () => {
    const table = owing(0);
    table.tell({ type: "add-belonging", holder: "stash", name: "Rations", quantity: 99 });
    const start = table.state.play.time;
    const [onward] = table.tell({ type: "travel", to: "York", days: 40 }).last().offers;
    table.tell({ type: "gain-money", holder: "stash", sum: "100 gold" }).tell({ type: "pay-keep", ...follower(table) });
    expect([
      table.tell(onward.command).state.play.time - start,
      table.state.play.hoards.stash.belongings[0].quantity,
    ]).toStrictEqual([40 * DAY, 59]);
  });
});

test("a life story pays for its gear", () => {
  const refusal = sceneWith()
    .join("Ada")
    .attempt("Ada", {
      type: "roa.live-character",
      name: "Ann",
      profession: "Guard",
      abilities: hero("Ann").abilities,
      life: [{ from: 12, to: 18, hours: { Spear: 6 } }],
      gear: { "Full plate": 20 },
    });
  expect(refusal.code).toBe("short-of-money");
});

test("a week holds seven wages, however its work is split", () => {
  const work = (days) => ({ kind: "work", skills: [], wage: "1 gold", days });
  const table = sceneWith(hero("Maud")).routine("Maud", work(6)).routine("Maud", work(1));
  expect(() => table.routine("Maud", work(1))).toThrow("A day holds one day’s work");
  expect(table.pass(7 * DAY, "routine").character("Maud").purse).toBe(7 * GOLD);
});

test("nobody teaches what they do not know", () => {
  const table = sceneWith(hero("Maud"), bandit({ side: "bystander" }));
  const study = { kind: "study", skills: ["Sorcery"], teacher: { character: table.id("Bandit") } };
  expect(() => table.routine("Maud", study)).toThrow("Bandit has no Sorcery to teach.");
});

test("each greatsword takes its own slots", () => {
  const table = new PointsTable().hero("Ada", { strength: 30 });
  const add = (quantity) =>
    table.attempt("Storyteller", { type: "add-belonging", holder: table.id("Ada"), name: "Greatsword", quantity });
  expect(add(51).message).toMatch(/^Ada cannot do that/);
  expect(table.character("Ada").belongings.filter(({ name }) => name === "Greatsword")).toStrictEqual([]);
});

test("hunger ends with food", () => {
  const table = sceneWith(hero("Maud")).tell({ type: "travel", to: "York", days: 1 });
  expect(table.conditions("Maud")).toStrictEqual(["Hungry"]);
  table.tell({ type: "add-belonging", holder: "stash", name: "Rations", quantity: 2 });
  expect([table.conditions("Maud"), table.state.play.hoards.stash.belongings[0].quantity]).toStrictEqual([[], 1]);
});
