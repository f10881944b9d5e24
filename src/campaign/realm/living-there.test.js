import { expect, test } from "vitest";
import { bandit, fightWith, knight } from "../../../games/roa/testing.js";
import { RealmTable } from "../../../test/support/realm.js";
import { seededDice } from "../../dice/index.ts";
import { GOLD, moneyText } from "../../kit/money.ts";
import { rulesFor } from "../../kit/testing/catalog.js";
import { DAY } from "../../kit/time.ts";
import { Chance } from "../../realm/chance.ts";
import { generateCounty } from "../../realm/generate.ts";
import { topicText } from "../../realm/topics.ts";
import { Voice } from "../../realm/voice.ts";
import { beforeFounding } from "../engine/state.ts";
import { natureOf } from "./commands.ts";

const withWizard = () => new RealmTable({ heroes: ["Osric Vane", "Maud Ferrer"] });

test("a line that is only colour comes again once 300 others have been told", () => {
  const voice = new Voice({ words: [] }, new Chance(seededDice("voice")));
  const later = (count, from) => {
    for (let at = 0; at < count; at++) voice.may([`Line ${from + at}.`]);
    return new Voice({ words: [] }, new Chance(seededDice("voice")), voice.fresh).may(["Rain."]);
  };
  expect([voice.may(["Rain."]), later(299, 0), later(1, 299)]).toStrictEqual(["Rain.", "", "Rain."]);
});

test("the library heads a topic with what it is for", () => {
  expect(["beaten.all", "stay.winter", "My own"].map((name) => topicText({ name }))).toStrictEqual([
    "Nobody has lived",
    "How weeks at [place] go by: winter",
    undefined,
  ]);
});

test("no two troubles fall on one place", () => {
  const nature = natureOf({ rules: rulesFor("roa"), state: beforeFounding });
  const victims = (seed) =>
    new Set(Object.values(generateCounty(seed, nature, 0).troubles).map(({ victim }) => victim));
  expect(["c3", "d4", "e5"].map((seed) => victims(seed).size)).toStrictEqual([3, 3, 3]);
});

test("a party with no Charisma is not asked to try it, and can buy a trouble's clue", () => {
  const table = new RealmTable({ game: "points" }).wait(70);
  const { id, victim } = Object.values(table.state.play.life.troubles).find(({ stage }) => stage > 0);
  table.putAt(table.state.table.county.land.spots[victim]);
  expect(table.option(new RegExp(`trouble/${id}/clue`))).toBeUndefined();
  expect(table.choose(`trouble/${id}/bought/0`).state.play.life.troubles[id].clues).toBe(1);
});

test("work that everyone has failed at can be done slowly, and work that lapses is named", () => {
  const table = new RealmTable();
  const offered = () => Object.values(table.state.play.life.jobs);
  const { id, hex } = offered().find(({ errand }) => errand.task === "trial");
  const other = offered().find((each) => each.id !== id);
  table.choose(`job/${id}/take`).choose(`job/${other.id}/take`).putAt({ hex });
  for (let way; (way = table.option(new RegExp(`job/${id}/\\d`)));)
    table.tell({ type: "take-option", option: way.id, success: false }).storytell();
  expect(table.choose(`job/${id}/slowly`).state.play.life.jobs[id]?.state).not.toBe("taken");
  expect(table.wait(60).seenBy("Ada")).toContain(`Too late: ${other.label}`);
});

test("a lesson names its teacher, and ends when the pupil has caught up", () => {
  const table = new RealmTable();
  const { id, group, means, doers } = table.options().findLast((each) => /study/.test(each.id));
  expect(table.choose(id).character(doers[0].name).sheet.routine.activities[0].title).toContain(`under ${group} (`);
  table.tell({ type: "change-person", person: id.split("/")[1], skills: { [means]: 1 } });
  expect(table.choose("stay/the night").state.play.life.lessons).toStrictEqual({});
  expect(table.seenBy("Ada")).toContain(`${group} has no more ${means} to teach ${doers[0].name}`);
});

test("a wizard teaches Enchant Object", () => {
  const table = withWizard();
  table.putAt(table.spots().find(({ kind }) => kind === "tower"));
  expect(table.option(/Enchant Object$/).label).toBe("Learn Enchant Object");
});

test("the party pays for a month's research that its wizard cannot", () => {
  const table = withWizard().tell({ type: "gain-money", holder: "stash", sum: "50 gold" });
  const { money } = table.realm().party;
  const design = { name: "Dart", parts: [{ effect: "Force" }] };
  table.send("Ada", { type: "roa.propose-spell", character: table.id("Osric Vane"), design }).storytell();
  table.choose("stay/the night");
  expect(table.character("Osric Vane").sheet.projects).toMatchObject([{ active: true, days: 1 }]);
  expect(Math.round((money - table.realm().party.money) / GOLD)).toBe(10);
  const { time } = table.state.play;
  table.choose("stay/a season");
  const { sheet, conditions } = table.character("Osric Vane");
  expect([(table.state.play.time - time) / DAY, sheet.projects.length, conditions]).toStrictEqual([90, 1, []]);
});

test("a player can type a trade, or any known place, and is told where the market is", () => {
  const table = new RealmTable();
  const say = (text) => table.send("Ada", { type: "post", text }).storytell();
  const { id, trade } = table.realm().here.people.at(-1);
  expect(say(`I talk to the ${trade}`).state.play.life.people[id].met).toBe(true);
  expect(say("I buy a sword").last("Ada").title).toMatch(/press “Buy and sell”/);
  for (const { hex } of table.spots()) table.tell({ type: "change-hex", hex, show: true });
  const far = table.spots().find(({ kind, hex }) => kind === "castle" && !table.option(new RegExp(`travel/${hex}$`)));
  expect(say(`We go to ${far.name}`).seenBy("Ada")).toContain(`On the way to ${far.name}`);
});

test("what is in the stash can be sold, and the money goes there", () => {
  const table = new RealmTable();
  table.tell({ type: "add-belonging", holder: "stash", name: "Plate mail" });
  const { hoards, shops } = table.view("Ada");
  const [{ id: belonging, price }] = hoards.stash.belongings;
  table.send("Ada", { type: "sell", character: table.id("Maud Ferrer"), shop: Object.keys(shops)[0], belonging });
  expect(table.view("Ada").hoards.stash).toMatchObject({ belongings: [], purse: price / 2 });
});

test("work follows a place and a person to their new names", () => {
  const table = new RealmTable();
  table.putAt(table.spots().find(({ kind }) => kind === "town"));
  const { id, hex, giver } = Object.values(table.state.play.life.jobs).findLast(({ label, slots }) =>
    table.spots().some(({ name }) => name === slots.place && label.includes(name)),
  );
  table.tell({ type: "change-spot", spot: table.spots().find((spot) => spot.hex === hex).id, name: "The $& Arms" });
  table.tell({ type: "change-person", person: giver, name: "Mother Ash" });
  expect(table.realm().jobs.find((job) => job.id === id)).toMatchObject({
    label: expect.stringContaining("the $& Arms"),
    giver: expect.stringMatching(/^Mother Ash, of/),
  });
});

test("a choice that is rewound is not made again when the computer has its seat back", () => {
  const table = new RealmTable();
  const { time } = table.state.play;
  table.send("Ada", { type: "choose-option", option: "stay/a week" });
  const rewind = table.checkpoint();
  table.storytell();
  expect(rewind().handOver().state.play.time).toBe(time);
});

test("what is narrated can be undone, and what is posted lasts", () => {
  const table = new RealmTable();
  const before = table.journal().length;
  table.send("Ada", { type: "post", text: "Rest." }).send("Ada", { type: "choose-option", option: "stay/a week" });
  const posts = table
    .storytell()
    .journal()
    .slice(before)
    .filter(({ kind }) => kind === "post");
  expect(posts.filter(({ lasting }) => lasting).map(({ text }) => text)).toStrictEqual(["Rest."]);
  expect(posts.length).toBeGreaterThan(1);
});

test("a realm is not begun in the middle of a fight", () => {
  expect(fightWith(knight(), bandit()).attempt("Storyteller", { type: "begin-realm" }).code).toBe("under-way");
});

test("nobody sells or teaches what the Storyteller keeps hidden", () => {
  const table = withWizard();
  const wizards = Object.values(table.state.play.life.people).filter(({ trade }) => /wizard/i.test(trade));
  const { hex } = table.spots().find(({ id }) => id === wizards[0].home);
  const town = table.spots().find(({ kind }) => kind === "town");
  const offers = () => {
    const taught = JSON.stringify(table.putAt({ hex }).options());
    const sold = JSON.stringify(table.putAt(town).view("Ada").shops);
    return [taught.includes("Enchant Object"), sold.includes("Tinderbox")];
  };
  expect(offers()).toStrictEqual([true, true]);
  for (const [kind, name] of [
    ["spells", "Enchant Object"],
    ["gear", "Tinderbox"],
  ])
    table.tell({
      type: "save-entry",
      kind,
      entry: table.rules.content[kind].find((each) => each.name === name),
      shared: false,
    });
  expect(offers()).toStrictEqual([false, false]);
});

test("rations are paid for in full, though the one with the money is in another scene", () => {
  const table = withWizard();
  const [maud, osric] = ["Maud Ferrer", "Osric Vane"].map(table.id, table);
  table.tell({ type: "move-money", from: maud, to: osric, sum: table.character("Maud Ferrer").purse });
  const { purse } = table.character("Osric Vane");
  table.tell({ type: "open-scene", name: "The ford", characters: [osric] });
  const far = table.spots().at(-1);
  table.tell({ type: "change-hex", hex: far.hex, show: true }).choose(`travel/${far.hex}`);
  const [, paid] = /The party pays (.*?) for \d+ rations/.exec(table.seenBy("Storyteller"));
  expect(moneyText(purse - table.character("Osric Vane").purse)).toBe(paid);
});
