import { describe, expect, test } from "vitest";

import { named } from "../kit/phrase.ts";
import { rulesFor } from "../kit/testing/catalog.js";
import { topics } from "./topics.ts";

const slotsIn = (value) => [...JSON.stringify(value).matchAll(/\{(\w+)\}/g)].map(([, slot]) => slot);
const strays = (value, allowed) => [...new Set(slotsIn(value))].filter((slot) => !allowed.includes(slot));
const lacking = (names, entries) => [...new Set(names)].filter((name) => name !== undefined && !named(entries, name));

describe.each(["roa", "points"])("the realm's packs for %s", (id) => {
  const { game, content, lore } = rulesFor(id);
  const { words, knacks, hazards, denizens, trades, sites, errands, troubles } = lore();
  const known = game.adventuring.names(content);
  const asEntries = (names) => names.map((name) => ({ name }));

  test("have words for every topic, with only its slots", () => {
    expect(words.map(({ name, topic = name }) => topic).sort()).toStrictEqual([...topics.keys()].sort());
    for (const { name, lines } of words)
      expect([name, strays(lines, slotsIn(topics.get(name)))]).toStrictEqual([name, []]);
  });

  test("use only the slots that are filled", () => {
    expect(
      strays(
        sites.map(({ names, ...site }) => site),
        ["place"],
      ),
    ).toStrictEqual([]);
    expect(strays([hazards, trades], [])).toStrictEqual([]);
    expect(strays(denizens, ["foes"])).toStrictEqual([]);
    expect(strays(errands, ["giver", "home", "place", "other", "thing", "foes", "bearing"])).toStrictEqual([]);
    expect(strays(troubles, ["place", "site"])).toStrictEqual([]);
  });

  test("name only what the game has", () => {
    const ways = [
      ...[...hazards, ...errands].flatMap(({ ways }) => ways),
      ...troubles.flatMap(({ heart, remedy }) => [heart, remedy]),
    ];
    const used = ["notice", "talk", "threaten", "sneak", "beasts", "holy", "lore", ...ways.map(({ knack }) => knack)];
    const foes = [
      ...denizens.flatMap(({ name, leader }) => [name, leader]),
      ...trades.flatMap(({ hires, stands }) => [hires, stands]),
    ];
    expect(lacking(used, knacks)).toStrictEqual([]);
    expect(
      lacking(
        knacks.flatMap(({ tries }) => tries.map(({ roll }) => roll)),
        asEntries(known.roll),
      ),
    ).toStrictEqual([]);
    expect(
      lacking(
        trades.flatMap(({ teaches }) => teaches),
        asEntries(known.roll),
      ),
    ).toStrictEqual([]);
    expect(lacking(foes, asEntries(known.foe))).toStrictEqual([]);
    expect(
      lacking(
        trades.flatMap(({ sells }) => sells),
        game.gear.wares(content),
      ),
    ).toStrictEqual([]);
    expect(
      lacking(
        troubles.map(({ site }) => site),
        sites,
      ),
    ).toStrictEqual([]);
  });

  test("have ten kinds of site, and twelve of work, half of which need no fight", () => {
    expect(sites.length).toBeGreaterThanOrEqual(10);
    expect(errands.length).toBeGreaterThanOrEqual(12);
    expect(errands.filter(({ task }) => task === "arrive" || task === "trial").length).toBeGreaterThanOrEqual(
      errands.length / 2,
    );
  });
});
