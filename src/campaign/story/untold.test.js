import { expect, test } from "vitest";
import { AdventureTable, loaded, WELL } from "../../../test/support/adventure.js";
import { MagicTable } from "../../../games/anaams/testing.js";
import { bandit, fightWith, knight } from "../../../games/roa/testing.js";

test("a hero's player is told of a wound from a hidden caster, and not of the caster", () => {
  const table = new MagicTable("freeform")
    .person("Ada")
    .tell({ type: "freeform.bring-foes", name: "Witch", hidden: 1, abilities: [{ name: "Intelligence", value: 14 }] });
  const character = table.id("Witch A");
  table.tell({ type: "anaams.make-mage", character, preset: "journeyman", schools: ["Fire"] });
  table.dice = loaded();
  table.tell({
    type: "anaams.cast",
    character,
    school: "Fire",
    nells: 2,
    wish: "Burn",
    intent: "harm",
    targets: [table.id("Ada")],
  });
  if (table.matter()) table.tell({ type: "anaams.decide-effect", matter: table.matter().id, text: "It burns" });
  const lost = 16 - table.health().Ada;
  expect([lost > 0, table.last("Ada").title, table.seenBy("Ada").includes("Witch")]).toStrictEqual([
    true,
    `Ada loses ${lost} health`,
    false,
  ]);
});

test("a freeform priest's death is told", () => {
  const table = new MagicTable("freeform").person("Polo");
  table.tell({ type: "anaams.make-priest", character: table.id("Polo"), god: "Ur", devotion: "extraordinary" });
  table.pray("Polo", 16, {}, { toTheDeath: true });
  expect(JSON.stringify(table.journal("Polo"))).toContain("Polo is dead");
});

test("a hidden foe's blow shows no sum that fails to add up", () => {
  const table = fightWith(bandit({ hidden: 1 }))
    .join("Ada")
    .send("Ada", knight({ gear: { "Leather armor": 1 } }));
  table.dice = loaded();
  table.setting("roa.rounds", "at-once").order("Bandit A", "melee", { target: "Knight" }).order("Knight", "wait");
  table.dice.load(30, 99, 6);
  const outcomes = table
    .tell({ type: "end-round" })
    .journal("Ada")
    .flatMap((entry) => entry.outcomes ?? []);
  expect(outcomes.map(({ amount }) => amount > 0)).toStrictEqual([true]);
  for (const { amount, working } of outcomes) if (working.parts.length > 0) expect(working.total).toBe(amount);
});

test("an adventure's healing brings the dying back", () => {
  const text = WELL.replace(
    "deeds:",
    "deeds:\n      - { label: Fall in, then: [{ harm: 14 }, { heal: 100, everyone: true }] }",
  );
  const table = new AdventureTable(text, { dice: loaded() }).choose("Maud Ferrer").choose("Begin");
  const full = table.health()["Maud Ferrer"];
  expect(table.choose("Fall in").health()["Maud Ferrer"]).toBe(full);
});
