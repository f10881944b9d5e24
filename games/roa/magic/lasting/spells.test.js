import { expect, test } from "vitest";
import { bandit, sceneWith, wizard } from "../../testing.js";
import { DAY, MINUTE } from "../../../../src/kit/time.ts";

const spell = (name, effect, more) => ({
  name,
  level: 1,
  branches: ["sorcery"],
  duration: 60,
  effects: [effect],
  ...more,
});
const strength = (by) => ({ kind: "change", number: "strength", by });

function taught(spells, ...others) {
  const table = sceneWith(wizard(), ...others);
  for (const each of spells) table.tell({ type: "roa.teach-spell", character: table.id("Wizard"), spell: each });
  return table;
}

function outdone() {
  const table = taught([spell("Sinew", strength(1), { duration: "permanent" }), spell("Might", strength(4))]);
  table.cast("Wizard", "Sinew", {}, 10).cast("Wizard", "Might", {}, 10);
  const might = { character: table.id("Wizard"), spell: table.character("Wizard").sheet.lasting[1].id };
  return { table, might, score: () => table.sheet("Wizard").abilities.strength };
}

test("a permanent spell returns as soon as a stronger one is ended", () => {
  const { table, might, score } = outdone();
  expect([
    score(),
    table.tell({ type: "roa.end-spell", ...might }) && score(),
    table.pass(2 * MINUTE) && score(),
  ]).toStrictEqual([14, 11, 11]);
});

test("a permanent spell waits while a stronger one is sustained, which dead mana stops", () => {
  const { table, might, score } = outdone();
  table.tell({ type: "roa.sustain", ...might, on: true }).pass(2 * MINUTE);
  const where = (mana) => table.tell({ type: "roa.set-place", mana }).pass(MINUTE) && score();
  expect([score(), where("dead"), where("usual")]).toStrictEqual([14, 10, 11]);
});

test("an enchantment that is thrown off is back in a day", () => {
  const table = taught(
    [spell("Wither", strength(-3)), spell("Bind", { kind: "permanent", enchantment: true }, { duration: "instant" })],
    bandit({ magicDefense: 60 }),
  );
  for (const name of ["Wither", "Bind"]) table.cast("Wizard", name, { target: "Bandit" }, 10, 95, 20);
  const sheet = () => table.character("Bandit").sheet;
  table.tell({ type: "roa.throw-off", character: table.id("Bandit"), spell: sheet().lasting[0].id }, [50, 95]);
  expect([
    sheet().abilities.strength,
    table.pass(DAY, "adventuring", [1000]) && sheet().abilities.strength,
  ]).toStrictEqual([10, 7]);
});

test("a spell can be harder to resist and to dodge", () => {
  const hard = { resistible: "yes", resistBonus: -4, dodgeable: "yes", dodgeBonus: -20 };
  const table = taught([spell("Wither", strength(-3), hard)], bandit()).cast(
    "Wizard",
    "Wither",
    { target: "Bandit" },
    10,
    7,
    26,
  );
  expect(
    table
      .last()
      .rolls.slice(1)
      .map(({ needed }) => needed.total),
  ).toStrictEqual([6, 25]);
});
