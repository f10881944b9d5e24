import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { upgraded } from "../src/campaign/engine/upgrades.ts";
import { changesBetween, withChanges } from "../src/campaign/engine/projection/changes.ts";
import { Memo } from "../src/campaign/engine/projection/memo.ts";
import { viewFor } from "../src/campaign/engine/projection/view.ts";
import { calculate } from "../src/library/calculate.ts";
import { evenings, play, seededScene } from "./support/random-play.js";
import { bandit, fightWith, hero, knight, sceneWith } from "../games/roa/testing.js";

// The promises of docs/architecture.md. The third is a promise of the store, and is tested in test/durability.test.js.

const saved = (value) => JSON.parse(JSON.stringify(value));
const forEvenings = (check) =>
  fc.assert(
    fc.property(evenings, ([seed, moves]) => check(seed, moves)),
    { numRuns: 15 },
  );

describe("history is outcomes", () => {
  test("saved events rebuild the state with no rules, packs or dice", () => {
    forEvenings((seed, moves) => {
      const table = seededScene(seed);
      for (const move of moves) play(table, move);
      expect(saved(table.rebuilt())).toStrictEqual(saved(table.state));
    });
  });

  test("old events are upgraded step by step, and newer ones are refused", () => {
    const steps = [(events) => events.map((event) => `${event}2`), (events) => events.map((event) => `${event}3`)];
    expect([1, 2, 3].map((format) => upgraded(format, ["e"], steps))).toStrictEqual([["e23"], ["e3"], ["e"]]);
    expect(() => upgraded(4, [], steps)).toThrow(/newer version of Realms/);
  });
});

describe("a secret never leaves the server", () => {
  /** Numbers ids by first appearance, so that only their pattern is compared. */
  function idsAside(sent) {
    const ids = [];
    return JSON.stringify(sent).replace(/id-\d+/g, (id) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1));
  }

  /** All that a connected player is sent: a view, then each command's refusal, changes and entries. */
  function sentTo(seat, table, moves, between) {
    const sent = [table.view(seat)];
    let [view, read] = [sent[0], table.journal(seat).length];
    const note = () => {
      const [next, journal] = [table.view(seat), table.journal(seat)];
      const update = [...changesBetween(view, next), ...journal.slice(read)];
      if (update.length > 0) sent.push(update);
      [view, read] = [next, journal.length];
    };
    for (const [index, move] of moves.entries()) {
      between(table, index);
      note();
      sent.push(play(table, move));
      note();
    }
    return idsAside([...sent, table.view(seat)]);
  }

  const secrets = [
    (table) => table.tell(bandit({ count: 2, hidden: 2 })),
    (table) => table.tell({ type: "write-note", title: "Plan", text: "An ambush" }),
    (table) => table.send("Ben", { type: "post", text: "I pocket [[2d6]] coins", audience: "storyteller" }),
    (table) =>
      table.tell({
        type: "roa.ask-roll",
        secret: true,
        rolls: [{ character: table.id("Tam Quill"), skill: "Noticing" }],
      }),
    (table) => table.tell({ type: "set-condition", character: table.id("Bandit A"), name: "Hungry" }),
    (table) => table.tell({ type: "roa.harm", character: table.id("Bandit B"), damage: "1d4" }),
    (table) =>
      table
        .tell({ type: "prepare-scene", name: "The vault", text: "Gold glints." })
        .tell({ type: "roa.bring-person", profession: "Guard", name: "Hob" })
        .tell({ type: "add-belonging", holder: "ground", name: "Crown" })
        .tell({ type: "open-shop", name: "Fence", wares: [{ name: "Dagger" }] })
        .tell({ type: "roa.harm", character: table.id("Hob"), damage: "19", armor: false })
        .tell({ type: "post", text: "A trap does [[2d6]]" })
        .tell({ type: "look-at-scene", scene: table.state.play.scene }),
    (table) => table.tell({ type: "save-entry", kind: "gear", entry: { name: "Rope", price: 1 }, shared: false }),
    (table) =>
      table.tell({ type: "roa.change-curse", character: table.id("Tam Quill"), curse: "avoidance", change: "lay" }),
    (table) => table.tell({ type: "roa.cast-stars", years: 1 }).tell({ type: "roa.survey", squareMiles: 900 }),
    (table) =>
      table
        .tell({ type: "look-at-scene", scene: Object.keys(table.state.play.scenes)[1] })
        .tell({ type: "roa.set-place", bonus: 30 })
        .tell({ type: "look-at-scene", scene: table.state.play.scene }),
    (table) => table.tell({ type: "describe-character", character: table.id("Bandit 1"), notes: "A spy" }),
    (table) => {
      const item = { character: table.id("Tam Quill"), belonging: table.gear("Tam Quill", "Rope").id };
      table.tell({
        type: "roa.add-power",
        ...item,
        name: "Noose",
        power: { kind: "on-command", word: "Hang", spell: "Cinder" },
      });
    },
  ];

  test("two campaigns that differ only in secrets send a player the same bytes", () => {
    forEvenings((seed, moves) => {
      const plain = sentTo("Ada", seededScene(seed), moves, () => {});
      expect(sentTo("Ada", seededScene(seed), moves, (table, index) => secrets[index]?.(table))).toBe(plain);
    });
  });

  const allSentTo = (table, seat) => JSON.stringify([table.view(seat), table.journal(seat)]);

  test("a hidden foe that acts shows neither its name nor its weapon", () => {
    const lurker = bandit({ name: "Lurker", hidden: 1, attacks: [{ name: "Widowmaker", damage: "1D6" }] });
    const table = fightWith(lurker).join("Ada").send("Ada", knight());
    table.order("Lurker A", "all-out", { target: "Knight" }).fightRound(60);
    const waiting = allSentTo(table, "Ada");
    table.send("Ada", { type: "answer", prompt: table.prompts()[0].id }, [90, 4]);
    expect(table.last("Ada")).toMatchObject({ title: "Something unseen hits Knight", outcomes: [{ amount: 4 }] });
    expect(waiting + allSentTo(table, "Ada")).not.toMatch(new RegExp(`Lurker|Widowmaker|${table.id("Lurker A")}"`));
    expect(allSentTo(table, "Storyteller")).toMatch(/Lurker A: Widowmaker/);
  });

  test("a hidden foe answers like a missing one", () => {
    const table = fightWith(bandit({ hidden: 1 }))
      .join("Ada")
      .send("Ada", knight());
    const attack = (target) =>
      table.attempt("Ada", { type: "roa.order", characters: [table.id("Knight")], kind: "melee", target });
    expect(attack(table.id("Bandit A"))).toStrictEqual(attack("constructor"));
  });

  test("a hidden curse works, and is in neither its owner's sheet, odds nor working", () => {
    const table = fightWith(bandit())
      .join("Ada")
      .send("Ada", knight())
      .send("Ada", { type: "change-seat", away: true });
    const before = allSentTo(table, "Ada");
    const sword = { character: table.id("Knight"), belonging: table.gear("Knight", "Broad sword").id };
    table.tell({
      type: "roa.add-power",
      ...sword,
      name: "Curse",
      power: { kind: "always-on", to: "attack", value: -25 },
    });
    expect(allSentTo(table, "Ada")).toBe(before);
    expect(table.fightRound(90, 50).last("Ada").rolls[1]).toMatchObject({ verdict: "failure", needed: { total: 60 } });
    expect(allSentTo(table, "Ada")).not.toContain("Curse");
  });

  test("a foe's skill, armor and health are in nothing that a player is sent", () => {
    const table = fightWith(knight(), bandit({ skill: 37, armor: 3, health: 777 }))
      .join("Ada")
      .fightRound(50, 90, 7);
    const { rolls, outcomes } = table.last("Ada");
    expect([rolls[1].needed, outcomes[0].amount, outcomes[0].working.total]).toStrictEqual([undefined, undefined, 8]);
    expect(allSentTo(table, "Ada")).not.toMatch(/777|772/);
  });
});

test("an open question is data: reloading after every command gives the same run", () => {
  forEvenings((seed, moves) => {
    const [steady, reloaded] = [seededScene(seed), seededScene(seed)];
    for (const move of moves) {
      play(steady, move);
      play(reloaded, move);
      reloaded.state = saved(reloaded.state);
    }
    expect(saved([reloaded.state, reloaded.journal()])).toStrictEqual(saved([steady.state, steady.journal()]));
  });
});

test("each rule has one implementation: a duel at the table is what the calculators say", () => {
  const between = (min, max) => fc.integer({ min, max });
  const duels = fc.tuple(between(5, 140), between(5, 140), between(3, 18), between(0, 9), fc.nat());
  fc.assert(
    fc.property(duels, ([sword, skill, strength, armor, seed]) => {
      const table = fightWith(
        hero("Knight", { strength, skills: { "Broad sword": sword, Dodge: 40 }, gear: { "Broad sword": 1 } }),
        bandit({ skill, armor, health: 99 }),
      );
      table.dice = seededScene(seed).dice;
      table.order("Bandit", "melee").fightRound();
      const rolled = (purpose) =>
        table.events.flatMap(({ answer }) => (answer && purpose.test(answer.purpose) ? answer.rolled.faces : []));

      const { rating } = calculate("roa.melee-skill", { skills: [sword, 40] });
      const { winner, outcomeA } = calculate("roa.contest", { a: rating, b: skill, dice: rolled(/against|Fumble/) });
      const blow = {
        weapon: "1D8+1",
        dice: rolled(/sword damage/),
        strength,
        armor,
        greatFeat: outcomeA === "great-feat",
      };
      expect(99 - table.health().Bandit).toBe(
        ["a", "both"].includes(winner) ? calculate("roa.damage", blow).damage : 0,
      );
    }),
  );
});

describe("cost follows the change", () => {
  test("wounding one of a hundred foes rebuilds and sends that one, and a post rebuilds nothing", () => {
    const table = sceneWith(bandit({ count: 100 }));
    let built = 0;
    const { game } = table.rules;
    const counting = {
      ...table.rules,
      game: { ...game, sheetView: (...given) => (built++, game.sheetView(...given)) },
    };
    const memo = new Memo();
    const look = () => viewFor(counting, table.state, table.seat("Storyteller"), memo);
    const before = look();

    table.tell({ type: "roa.harm", character: table.id("Bandit 7"), damage: "3" });
    expect(changesBetween(before, look()).map(({ key }) => key)).toStrictEqual([table.id("Bandit 7")]);
    const { play: played, table: seating } = table.state;
    table.tell({ type: "post", text: "A long story." });
    look();
    expect([built, table.state.play === played, table.state.table === seating]).toStrictEqual([101, true, true]);
  });

  test("a view kept up by changes is always the view built afresh", () => {
    forEvenings((seed, moves) => {
      const table = seededScene(seed);
      const memo = new Memo();
      const look = () => viewFor(table.rules, table.state, table.seat("Ada"), memo);
      let sent = look();
      let held = saved(sent);
      for (const move of moves) {
        play(table, move);
        const next = look();
        [held, sent] = [withChanges(held, saved(changesBetween(sent, next))), next];
        expect(held).toEqual(saved(table.view("Ada")));
      }
    });
  });
});
