import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AdventureTable, loaded, WELL } from "../../../test/support/adventure.js";
import { RealmTable } from "../../../test/support/realm.js";
import { seededDice } from "../../dice/index.ts";
import { flawsOf } from "../../documents/adventures/check.ts";
import { hexesApart, neighboursOf } from "../../kit/realm/hexes.ts";
import { rulesFor } from "../../kit/testing/catalog.js";
import { Table } from "../../kit/testing/table.js";
import { DAY } from "../../kit/time.ts";
import { Chance } from "../../realm/chance.ts";
import { generateCounty } from "../../realm/generate.ts";
import { layoutOf } from "../../realm/site-plan.ts";
import { liveThrough } from "../../storyteller/simulate-realm.ts";
import { beforeFounding } from "../engine/state.ts";
import { natureOf } from "./commands.ts";

describe("a county", () => {
  const nature = natureOf({ rules: rulesFor("roa"), state: beforeFounding });
  const isChain = (hexes) => hexes.slice(1).every((hex, at) => hexesApart(hex, hexes[at]) === 1);

  test("is the same for the same seed", () => {
    expect(generateCounty("a", nature, 0)).toStrictEqual(generateCounty("a", nature, 0));
    expect(generateCounty("b", nature, 0).land.hexes).not.toStrictEqual(generateCounty("a", nature, 0).land.hexes);
  });

  test("has rivers that reach its edge, roads that join its settlements, and one place to a hex", () =>
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const { land, troubles } = generateCounty(seed, nature, 0);
        const spots = Object.values(land.spots);
        expect(Object.keys(land.hexes)).toHaveLength(300);
        expect([...land.roads, ...land.rivers.map(({ hexes }) => hexes)].every(isChain)).toBe(true);
        expect(neighboursOf(land.rivers[0].hexes.at(-1)).some((hex) => !(hex in land.hexes))).toBe(true);
        expect(spots.filter(({ peasants, hex }) => peasants > 0 && !land.roads.flat().includes(hex))).toStrictEqual([]);
        expect([new Set(spots.map(({ hex }) => hex)).size, new Set(spots.map(({ name }) => name)).size]).toStrictEqual([
          spots.length,
          spots.length,
        ]);
        expect(Object.keys(troubles)).toHaveLength(3);
      }),
      { numRuns: 8 },
    ));

  test("has no more wizards than its magic allows", () => {
    const wizards = (wizard) =>
      Object.values(generateCounty("a", { ...nature, magic: { wizard, priest: 0 } }, 0).people).filter(
        ({ trade }) => nature.lore.trades.find(({ name }) => name === trade).magic,
      );
    expect([wizards(0).length, wizards(1).length]).toStrictEqual([0, 1]);
  });
});

test("a site has a loop, a secret room, and a heart that needs no secret door", () =>
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 5, max: 25 }), (seed, count) => {
      const { cells, passages, heart } = layoutOf(new Chance(seededDice(seed)), count);
      const open = passages.filter(({ secret }) => !secret);
      const reached = new Set([0]);
      for (const room of reached)
        for (const { from, to } of open) if (from === room || to === room) reached.add(from).add(to);
      expect([cells.length, reached.size, reached.has(heart)]).toStrictEqual([count, count - 1, true]);
      expect(open.length).toBeGreaterThanOrEqual(count - 1);
    }),
  ));

test.each(["roa", "points"])("every kind of site is an adventure with no flaw, in %s", (game) => {
  const table = new Table({ game });
  for (const { name: kind } of table.rules.lore().sites) table.tell({ type: "generate-site", kind });
  const flaws = Object.values(table.state.table.booklets).flatMap(({ adventure }) => flawsOf(adventure, table.rules));
  expect(flaws.map(({ message }) => message)).toStrictEqual([]);
});

describe("players", () => {
  test("are sent nothing that they have not travelled or heard of", () => {
    const table = new RealmTable();
    const known = table.realm().spots.map(({ name }) => name);
    const unknown = table.spots().filter(({ name }) => !known.includes(name));
    const jobs = JSON.stringify(table.realm().jobs);
    expect(Object.keys(table.realm().land.hexes).length).toBeLessThan(20);
    expect(
      unknown.filter(({ name }) => !jobs.includes(name.replace(/^The /, "")) && table.seenBy("Ada").includes(name)),
    ).toStrictEqual([]);
    expect(table.realm("Storyteller").spots).toHaveLength(table.spots().length);
    const [far] = unknown.filter(({ hex }) => !(hex in table.realm().land.hexes));
    expect(table.attempt("Ada", { type: "choose-option", option: `travel/${far.hex}` }).code).toBe("not-found");
  });

  test("vote on a journey to any hex that they know, and a rewind takes it back", () => {
    const table = new RealmTable({ players: ["Ada", "Ben"] });
    const { hex: home } = table.realm().party;
    const goal = neighboursOf(home).find((hex) => hex in table.realm().land.hexes && !table.option(new RegExp(hex)));
    const rewind = table.checkpoint();
    expect(table.choose(`travel/${goal}`).realm().party.hex).toBe(home);
    expect(table.options("Ben").at(-1)).toMatchObject({ id: `travel/${goal}`, votes: [table.seat("Ada").id] });
    expect(table.choose(`travel/${goal}`, "Ben").realm().party.hex).toBe(goal);
    expect(rewind().storytell().realm().party.hex).toBe(home);
  });

  test("study with a teacher through a stay, and pay for it", () => {
    const table = new RealmTable();
    const { id, means, doers } = table.options().findLast((each) => /study/.test(each.id));
    const rating = () =>
      table.rules.game.adventuring.living.study.ratingOf(
        { content: table.rules.content, settings: {} },
        table.character(doers[0].name),
        means,
      );
    const before = rating();
    table.choose(id).choose("stay/a month");
    expect(rating()).toBeGreaterThan(before);
    expect(table.seenBy("Ada")).toMatch(/pays [\w ]+ for lessons/);
  });

  test("have what they type taken as a choice, or else answered", () => {
    const table = new RealmTable();
    const say = (text) => table.send("Ada", { type: "post", text }).storytell();
    const { time } = table.state.play;
    expect(say("I juggle three turnips").last("Ada").title).toMatch(/^The computer knows only the choices/);
    expect(say("We stay").last("Ada").title).toMatch(/^If you meant “Stay the night”/);
    expect(say("Let's not stay a week").state.play.time).toBe(time);
    expect(say("We stay for a week").state.play.time).toBe(time + 7 * DAY);
  });

  test("bury a dead hero, and take on another", () => {
    const table = new RealmTable();
    table.tell({ type: "roa.harm", character: table.id("Maud Ferrer"), damage: "99", armor: false }).storytell();
    table.putAt(table.spots()[0]);
    expect(table.character("Maud Ferrer")).toBeUndefined();
    const heir = table.options().find(({ text }) => text === "Much as Maud Ferrer was.");
    expect(table.choose(heir.id).realm().party.mouths).toBe(4);
  });
});

test("the world moves while the party waits: work lapses, and troubles spread over the map", () => {
  const table = new RealmTable();
  table.choose(table.option(/^job.*take$/).id);
  for (let month = 0; month < 24; month++) table.wait(30);
  const { jobs, troubles, changed, settlements } = table.state.play.life;
  expect(Object.values(jobs)).toStrictEqual([]);
  expect(Object.values(troubles).map(({ stage, victim }) => [stage, settlements[victim].deserted])).toStrictEqual(
    Array(3).fill([3, true]),
  );
  expect(Object.keys(changed).length).toBeGreaterThan(15);
  expect(table.rebuilt()).toEqual(table.state);
});

test("a trouble's clues lead to its cause, and a remedy ends it without a fight", () => {
  const table = new RealmTable();
  table.tell({ type: "gain-money", holder: "stash", sum: "100 gold" }).wait(70);
  const { id, victim, site } = Object.values(table.state.play.life.troubles).find(({ stage }) => stage > 0);
  const { spots } = table.state.table.county.land;
  const succeed = (what) =>
    table.tell({ type: "take-option", option: `trouble/${id}/${what}`, success: true }).storytell();
  table.putAt(spots[victim]);
  succeed("clue/0").putAt(spots.s1);
  expect(table.realm().troubles.find((each) => each.id === id).cause).toBeUndefined();
  expect(
    succeed("clue/1")
      .realm()
      .troubles.find((each) => each.id === id).hex,
  ).toBe(spots[site].hex);
  expect(
    succeed("remedy")
      .realm()
      .troubles.find((each) => each.id === id).ended,
  ).toBe(true);
});

test("an adventure can be placed on the map, and its ending leads back out", () => {
  const table = new RealmTable();
  const hex = neighboursOf(table.realm().party.hex).find((each) => !table.spots().some((spot) => spot.hex === each));
  table.tell({
    type: "add-booklet",
    booklet: "well",
    adventure: new AdventureTable(WELL).state.table.booklets.first.adventure,
  });
  table.tell({ type: "place-in-realm", booklet: "well", hex }).putAt({ hex }).choose("enter");
  expect(table.view("Ada").adventure.play.place).toBe("Yard");
  table.tell({ type: "turn-to", ending: "Home" }).storytell();
  expect([table.realm().party.inside, table.view("Ada").adventure.play.ending]).toStrictEqual([false, undefined]);
});

test("an adventure's ending carries on into a realm, with the same heroes", () => {
  const table = new AdventureTable(WELL, { dice: loaded() }).choose("Lead the usual party").choose("Begin");
  expect(table.attempt("Ada", { type: "carry-on" }).code).toBe("not-possible");
  table.dice = { open: seededDice("open"), secret: seededDice("secret") };
  table.tell({ type: "turn-to", ending: "Home" }).send("Ada", { type: "carry-on" }).storytell();
  expect(table.view("Ada").realm).toMatchObject({
    party: { mouths: 2 },
    here: { about: expect.stringMatching(/^A village/) },
  });
});

test.each([["roa"], ["roa", "anaams"], ["points"]])(
  "a season of %s %s is played without getting stuck",
  (game, magic) => {
    const { stuck, work } = liveThrough(rulesFor(game, magic), "a season", 90);
    expect(stuck).toBeUndefined();
    expect(Object.keys(work).length).toBeGreaterThan(0);
  },
);
