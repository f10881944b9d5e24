import { describe, expect, test } from "vitest";
import { wizard } from "../../../games/roa/testing.js";
import { AdventureTable, loaded, WELL } from "../../../test/support/adventure.js";
import { RealmTable } from "../../../test/support/realm.js";
import { seededDice } from "../../dice/index.ts";
import { rulesFor } from "../../kit/testing/catalog.js";
import { generateCounty } from "../../realm/generate.ts";
import { filled } from "../../realm/voice.ts";
import { beforeFounding } from "../engine/state.ts";
import { natureOf } from "./commands.ts";
import { moneyOf } from "./purse.ts";
import { Realm } from "./realm.ts";

const well = () => new AdventureTable(WELL).state.table.booklets.first.adventure;
const lifeOf = (table) => table.state.play.life;
const siteIn = (table) => table.spots().find(({ kind }) => kind === "site");
const foesIn = ({ state: { play } }) => [
  ...new Set(
    Object.values(play.characters).flatMap(({ lair, scene }) => (lair && scene === play.scene ? [lair.foe] : [])),
  ),
];
const harm = (table, name, damage = "99") =>
  table.tell({ type: "roa.harm", character: table.id(name), damage, armor: false });

describe("a rewind", () => {
  test("goes back into a site that has had other holders since", () => {
    const table = new RealmTable();
    const site = siteIn(table);
    const held = (denizen) => table.tell({ type: "change-spot", spot: site.id, denizen }).putAt(site).choose("enter");
    const rewind = held("Wolf").checkpoint();
    table.choose("leave");
    expect(foesIn(held("Boar"))).toStrictEqual(["Boar"]);
    expect([foesIn(rewind().handOver()), table.realm().party.inside]).toStrictEqual([["Wolf"], true]);
    expect(table.choose("leave").realm().party.inside).toBe(false);
  });

  test("to before a site was written leaves it to be entered again", () => {
    const table = new RealmTable();
    const rewind = table
      .tell({ type: "change-spot", spot: siteIn(table).id, denizen: "Wolf" })
      .putAt(siteIn(table))
      .checkpoint();
    const enter = () => [foesIn(table.choose("enter")), table.view("Ada").adventure.play.place];
    const first = enter();
    rewind().handOver();
    expect(enter()).toStrictEqual(first);
  });

  test("keeps what the Storyteller has made of people and holders", () => {
    const table = new RealmTable();
    const [{ id: person }, { id: spot }] = [table.realm().here.people[0], siteIn(table)];
    const rewind = table.checkpoint();
    table.tell({ type: "change-person", person, name: "Old Nan" }).tell({ type: "change-spot", spot, denizen: "Boar" });
    rewind();
    expect([lifeOf(table).people[person].name, lifeOf(table).sites[spot].denizen]).toStrictEqual(["Old Nan", "Boar"]);
  });
});

describe("a secret", () => {
  test("is not given away by a site's id", () => {
    const nature = natureOf({ rules: rulesFor("roa"), state: beforeFounding });
    const causes = (seed) => Object.values(generateCounty(seed, nature, 0).troubles).map(({ site }) => site);
    expect(causes("a")).not.toStrictEqual(causes("b"));
  });

  test("is kept when a cleared site is taken again", () => {
    const table = new RealmTable();
    const { hex: home } = table.realm().party;
    const site = new Realm(table).nearestFirst(new Realm(table).sites)[0];
    table.tell({ type: "change-spot", spot: site.id, denizen: null }).putAt(site).choose("enter");
    table.tell({ type: "set-mark", mark: "The place is cleared" }).choose("leave").putAt({ hex: home });
    const before = [table.realm(), table.options()];
    table.tell({ type: "change-spot", spot: site.id, denizen: "Boar" });
    expect([table.realm(), table.options()]).toStrictEqual(before);
  });
});

describe("a booklet", () => {
  test("that is removed takes its place with it, and leaves the party outside", () => {
    const table = new RealmTable();
    table
      .tell({ type: "add-booklet", booklet: "well", adventure: well() })
      .tell({ type: "place-in-realm", booklet: "well" });
    table
      .putAt(table.spots().at(-1))
      .choose("enter")
      .tell({ type: "set-adventure", booklet: "well", adventure: null })
      .storytell();
    expect(table.spots().filter(({ booklet }) => booklet)).toStrictEqual([]);
    expect([table.realm().party.inside, table.option(/^camp/).id]).toStrictEqual([false, "camp/1"]);
  });

  test("cannot have the realm's id, and is left alone if its id is like a site's", () => {
    const table = new RealmTable();
    const booklet = `${siteIn(table).id}-mine`;
    expect(table.attempt("Storyteller", { type: "add-booklet", booklet: "realm", adventure: well() }).code).toBe(
      "taken",
    );
    table.tell({ type: "add-booklet", booklet, adventure: well() }).putAt(siteIn(table)).choose("enter");
    expect(table.state.table.booklets).toHaveProperty([booklet]);
  });

  test("that the party carries on from is on the map, and is not played again", () => {
    const table = new AdventureTable(WELL, { dice: loaded() }).choose("Lead the usual party").choose("Begin");
    table.dice = { open: seededDice("open"), secret: seededDice("secret") };
    table.tell({ type: "turn-to", ending: "Home" }).send("Ada", { type: "carry-on" }).storytell();
    const { hex, cleared } = table.view("Ada").realm.spots.find(({ name }) => name === well().cover.name);
    table.tell({ type: "change-hex", hex, party: true }).storytell();
    expect([cleared, table.attempt("Ada", { type: "choose-option", option: "enter" }).code]).toStrictEqual([
      true,
      "not-found",
    ]);
  });
});

describe("lessons", () => {
  function studying() {
    const table = new RealmTable();
    const { id, doers } = table.options().findLast((each) => /study/.test(each.id));
    return [table.choose(id), doers[0].name];
  }
  const payments = (table) => table.journal().filter(({ title }) => title?.endsWith("for lessons")).length;

  test("are paid for when a Storyteller passes the time", () => {
    expect(payments(studying()[0].wait(7))).toBe(1);
  });

  test("are not paid for once the pupil is dead, or the party is elsewhere", () => {
    const [[dead, pupil], [moved]] = [studying(), studying()];
    harm(dead, pupil).storytell().choose("stay/a week");
    moved.putAt(moved.spots()[0]).choose("stay/a week");
    expect([dead, moved].map((table) => [payments(table), lifeOf(table).lessons])).toStrictEqual(
      Array(2).fill([0, {}]),
    );
  });
});

test("a dead hireling's trade goes to another", () => {
  const table = new RealmTable();
  const { id, name, home } = Object.values(lifeOf(table).people).find((each) => new Realm(table).tradeOf(each).hires);
  const place = table.state.table.county.land.spots[home];
  harm(table.putAt(place).choose(`person/${id}/hire`), name).putAt(place);
  expect(table.realm().here.people.find((each) => each.id === id).name).not.toBe(name);
});

test("a player whose hero lies dead in the wild has another at once", () => {
  const table = harm(new RealmTable({ players: ["Ada", "Ben"] }), "Maud Ferrer").storytell();
  const offered = ["Ada", "Ben"].flatMap((seat) => table.options(seat)).map(({ text }) => text);
  expect(offered).toContain("Much as Maud Ferrer was.");
});

test("a beaten party loses its work and its money, and a dead one is followed by another", () => {
  const table = new RealmTable();
  const party = () => new Realm(table).party.map(({ name }) => name);
  table
    .choose(table.option(/^job.*take$/).id)
    .tell({ type: "turn-to", ending: "The party has fallen" })
    .storytell();
  expect([table.realm().jobs.filter(({ state }) => state === "taken"), moneyOf(new Realm(table))]).toStrictEqual([
    [],
    0,
  ]);
  for (const name of party()) harm(table, name);
  table.storytell().choose("usual-party").choose("begin");
  expect([party().length, lifeOf(table).fallen.length]).toStrictEqual([4, 4]);
});

test("a wizard researches a spell and enchants a wand through stays, with no Storyteller", () => {
  const table = new RealmTable();
  const gear = { Wand: 1, "Spell components": 50 };
  table
    .join("Ben")
    .send("Ben", wizard({ skills: { Sorcery: 150, Enchantment: 200 }, gear, spells: ["Enchant Object"] }))
    .storytell();
  const character = table.id("Wizard");
  const finish = (request) => {
    table.send("Ben", { character, ...request }).storytell();
    for (let stays = 0; stays < 20 && table.character("Wizard").sheet.projects.length > 0; stays++) {
      table.choose("stay/a month").choose("stay/a month", "Ben");
      for (let prompt; (prompt = table.prompts("Ben")[0]);)
        table.send("Ben", { type: "answer", prompt: prompt.id }).storytell();
    }
  };
  table.tell({ type: "gain-money", holder: character, sum: "500 gold" });
  finish({ type: "roa.propose-spell", spell: "Cinder" });
  finish({
    type: "roa.enchant",
    belonging: table.gear("Wizard", "Wand").id,
    plan: { form: "wand", powers: [{ spell: "Cinder", word: "Kindle", lots: 1 }] },
  });
  expect(table.gear("Wizard", "Wand").traits.powers).toHaveLength(1);
});

test("a curio that gives a rumour does", () => {
  const table = new RealmTable();
  table.putAt(siteIn(table)).choose("enter").tell({ type: "set-mark", mark: "News is found" });
  expect(table.realm().rumours[0].source).toBe(`Found in ${siteIn(table).name}`);
});

test("a Storyteller is told what each step will do", () => {
  const table = new RealmTable().tell({ type: "seat-computer", seated: false });
  expect(table.tell({ type: "take-option", option: "stay/a week" }).view().adventure.booklet.next.label).toBe(
    "Pass the time",
  );
});

test("a line gives a foe one article", () => {
  expect(filled("Hunt the {foes}, and not {foes}", { foes: "a boar" })).toBe("Hunt the boar, and not a boar");
});
