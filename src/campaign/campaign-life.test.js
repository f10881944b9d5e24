import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bandit, hero, knight, sceneWith } from "../../games/roa/testing.js";
import { DAY } from "../kit/time.ts";
import { libraryOf } from "./library/entries.ts";
import { draftRecap } from "./story/recap.ts";

const party = () =>
  sceneWith()
    .join("Ada")
    .send("Ada", knight({ purse: "2 gold", gear: { "Broad sword": 1, Rations: 3 } }))
    .join("Ben")
    .send("Ben", hero("Thief", { gear: { Rations: 1 } }));

const purse = (table, name) => table.character(name).purse;
const names = (things) => Object.values(things).map(({ name }) => name);

describe("things and money", () => {
  test("no handing over makes or loses anything", () => {
    const move = fc.tuple(fc.nat(3), fc.nat(3), fc.integer({ min: 1, max: 150 }), fc.nat(2));
    fc.assert(
      fc.property(fc.array(move, { maxLength: 30 }), (moves) => {
        const table = party();
        const holders = [table.id("Knight"), table.id("Thief"), "stash", "ground"];
        const hoard = (holder) => table.view().hoards[holder] ?? table.view().characters[holder].details;
        const total = (count) => holders.reduce((sum, holder) => sum + count(hoard(holder)), 0);
        for (const [a, b, amount, kind] of moves) {
          const [from, to] = [holders[a], holders[b]];
          const belonging = hoard(from).belongings.at(-1)?.id ?? "none";
          const commands = [
            { type: "move-money", from, to, sum: amount },
            { type: "move-belonging", from, to, belonging, quantity: 1 + (amount % 3) },
            { type: "split-purse" },
          ];
          table.attempt("Storyteller", commands[kind]);
        }
        expect([
          total((each) => each.purse),
          total(({ belongings }) => belongings.reduce((sum, each) => sum + each.quantity, 0)),
        ]).toStrictEqual([200, 5]);
      }),
      { numRuns: 30 },
    );
  });

  test("a player gives their own things, and cannot take another's", () => {
    const table = party();
    const give = {
      type: "move-belonging",
      from: table.id("Knight"),
      to: table.id("Thief"),
      belonging: table.gear("Knight", "Rations").id,
      quantity: 2,
    };
    expect(table.attempt("Ben", give).message).toBe("You do not play Knight.");
    expect(table.send("Ada", give).last().title).toBe("Knight gives Rations × 2 to Thief");
    expect(table.character("Thief").belongings).toMatchObject([{ name: "Rations", quantity: 3 }]);
  });

  test("a shop makes change, runs out, and buys at half price", () => {
    const table = party().tell({
      type: "open-shop",
      name: "Stall",
      wares: [{ name: "rations" }, { name: "Glass eye", price: "1 gold 5 copper", stock: 1 }],
    });
    const deal = { character: table.id("Knight"), shop: Object.keys(table.view().shops)[0] };
    table.send("Ada", { type: "buy", ...deal, ware: "Glass eye" });
    expect(table.attempt("Ada", { type: "buy", ...deal, ware: "Glass eye" }).message).toBe(
      "Stall has only 0 of Glass eye.",
    );
    expect(table.attempt("Ada", { type: "buy", ...deal, ware: "Rations", quantity: 40 }).message).toBe(
      "Knight is 2 silver 5 copper short.",
    );
    table.send("Ada", { type: "sell", ...deal, belonging: table.gear("Knight", "Glass eye").id });
    expect(purse(table, "Knight")).toBe(200 - 105 + 52);
  });
});

describe("keep", () => {
  function withMule() {
    const table = party().tell({ type: "roa.bring-from-bestiary", creature: "Mule", side: "bystander" });
    return table.tell({ type: "hire", character: table.id("Mule"), master: table.id("Knight"), keep: "5 copper" });
  }

  test("is paid on the first of the month, by the master whose player runs the mount", () => {
    const table = withMule();
    expect(table.view("Ada").characters[table.id("Mule")].played).toBe(true);
    expect([purse(table.pass(29 * DAY), "Knight"), purse(table.pass(DAY), "Knight")]).toStrictEqual([200, 50]);
  });

  test("stops the clock when it cannot be paid, as the preview foretold", () => {
    const table = withMule();
    const foretold = table.preview({ type: "pass-time", seconds: 90 * DAY });
    const { title, notes, rows } = table.pass(90 * DAY).last();
    expect(notes[0]).toBe("1 June 1412: Mule’s keep of 1 gold 5 silver 5 copper cannot be paid.");
    expect(foretold).toMatchObject({ title, notes, rows });
  });
});

describe("scenes", () => {
  test("a prepared one is read out, foes and all, only when the party enters", () => {
    const table = party().tell({ type: "prepare-scene", name: "The crypt", text: "Bones." }).tell(bandit());
    expect(JSON.stringify([table.view("Ada"), table.journal("Ada")])).not.toMatch(/crypt|Bones|Bandit/);
    table.tell({ type: "open-scene", name: "the crypt" });
    expect([table.last("Ada").text, names(table.view("Ada").characters)]).toStrictEqual([
      "Bones.",
      ["Knight", "Thief", "Bandit"],
    ]);
  });

  test("a split party has a cast and a fight in each place", () => {
    const table = party();
    table
      .tell({ type: "open-scene", name: "Cellar", characters: [table.id("Thief")] })
      .tell(bandit())
      .tell({ type: "roa.begin-fight" });
    expect(
      ["Ada", "Ben"].map((seat) => [
        names(table.view(seat).characters).length,
        table.view(seat).modules.roa.fight?.round,
      ]),
    ).toStrictEqual([
      [2, undefined],
      [3, 1],
    ]);
    expect(table.attempt("Ada", { type: "loot", character: table.id("Bandit") }).code).toBe("not-found");
    expect(table.send("Ada", { type: "post", text: "Hello?", character: table.id("Knight") }).last("Ada").scene).toBe(
      "The beginning",
    );
  });

  test("someone met before comes back with their wounds", () => {
    const table = party().tell(bandit()).harm("Bandit", 4).tell({ type: "open-scene", name: "Inn" });
    expect(table.tell({ type: "fetch-character", character: table.id("Bandit") }).health().Bandit).toBe(6);
  });
});

describe("travel", () => {
  const journey = { type: "travel", to: "York", days: 2, terrain: "forest", danger: 25 };
  const here = (table) => table.view("Ada").scenes[table.view("Ada").campaign.now.scene].name;

  test("shares the food, and arrives", () => {
    const table = party().tell(journey, [26, 90]);
    expect([here(table), table.gear("Knight", "Rations"), table.gear("Thief", "Rations")]).toStrictEqual([
      "York",
      undefined,
      undefined,
    ]);
  });

  test("stops for an encounter, which arrives hidden, and offers to go on", () => {
    const table = party().tell(journey, [25, 1, 1]);
    const { offers } = table.journal().findLast(({ offers }) => offers);
    expect([
      here(table),
      names(table.view().characters).length,
      names(table.view("Ada").characters).length,
    ]).toStrictEqual(["On the way to York", 3, 2]);
    expect(here(table.tell(offers[0].command, [90]))).toBe("York");
  });

  test("stops once when the food runs out, which the preview shows without a roll", () => {
    const { title, notes, rows } = party().preview({ ...journey, days: 9 });
    expect([title, notes[1], rows]).toStrictEqual([
      "The party travels for 3 days",
      "4 April 1412: There are no rations left for Knight and Thief.",
      [{ label: "To be rolled:", text: "A 25% chance of an encounter, each day." }],
    ]);
  });
});

test("the campaign's own entry stands in for the pack's, and players read neither creatures nor what is unshared", () => {
  const table = party().tell({ type: "save-entry", kind: "gear", entry: { name: "Rope", price: "9 gold" } });
  table.tell({ type: "save-entry", kind: "gear", entry: { name: "Crown" }, shared: false });
  const { gear, creatures } = libraryOf(table.rules, table.state.table, false);
  expect([gear.filter(({ name }) => /^(Rope|Crown)$/.test(name)), creatures]).toMatchObject([[{ price: 900 }], []]);
  expect(
    table.attempt("Storyteller", { type: "save-entry", kind: "gear", entry: { name: "Hat", price: "lots" } }).message,
  ).toMatch(/“gear › 1 › price” must be a sum/);
});

test("a recap is drafted from what everyone saw, and opens the next evening", async () => {
  const table = party()
    .tell({ type: "open-scene", name: "The *mill*" })
    .tell({ type: "post", text: "The wheel is still. Nobody answers." });
  table.tell({ type: "post", text: "The miller did it.", audience: "storyteller" }).pass(2 * DAY);
  const recap = await draftRecap([table.journal("Ada")]);
  expect(recap).toBe(
    "The wheel is still.\n\nKnight and Thief join the party. The party comes to **The \\*mill\\***.\n\nIn all, 2 days go by.",
  );
  expect(table.tell({ type: "end-evening", recap }).tell({ type: "begin-evening" }).last("Ben").text).toBe(recap);
});
