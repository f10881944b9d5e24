import fc from "fast-check";
import { expect, test } from "vitest";
import { bandit, knight, sceneWith } from "../../games/roa/testing.js";
import { calculate } from "../library/calculate.ts";
import { rulesFor } from "../kit/testing/catalog.js";
import { battlefieldOf } from "./field.ts";
import { fairSearch, figuresOf } from "./figures.ts";
import { forecast } from "./forecast.ts";
import { lineUpSchema, stateFor } from "./line-up.ts";

function set(lineUp, question = {}) {
  const rules = rulesFor(lineUp.game ?? "roa");
  const state = stateFor(rules, lineUpSchema.parse(lineUp));
  return { rules, state, field: battlefieldOf(state, state.play.scene, question) };
}

function figuresFor(lineUp, fights, question) {
  const { rules, field } = set(lineUp, question);
  return figuresOf(forecast(rules, field, "a seed", (done) => done >= fights));
}

const typed = fc.record({
  skill: fc.integer({ min: 20, max: 125 }),
  health: fc.integer({ min: 3, max: 20 }),
  weapon: fc.constantFrom("1d4", "1d8+1", "2d6"),
  armor: fc.nat(3),
  stance: fc.constantFrom("melee", "all-out"),
});

test("one against one agrees with the exact duel", () => {
  const agrees = (a, b, doubles, pierce) => {
    const settings = { "roa.doubles-beat-plain": doubles, "roa.double-before-armor": pierce };
    const { win, loss, rounds } = figuresFor(
      { party: [{ name: "A", ...a }], foes: [{ name: "B", ...b }], settings },
      3000,
    );
    const duellist = ({ stance, ...figures }) => ({
      ...figures,
      stance: stance === "melee" ? stance : "all-out-attack",
    });
    const exact = calculate("roa.duel", {
      a: duellist(a),
      b: duellist(b),
      doublesBeatPlain: doubles,
      doubleBeforeArmor: pierce,
    });
    fc.pre(exact.rounds < 30);
    // Twice the margin is four standard errors.
    for (const [{ value, margin }, truth] of [
      [win, exact.a],
      [loss, exact.b],
      [rounds, exact.rounds],
    ]) {
      expect(Math.abs(value - truth)).toBeLessThanOrEqual(2 * margin + 0.01);
    }
  };
  fc.assert(fc.property(typed, typed, fc.boolean(), fc.boolean(), agrees), { numRuns: 8 });
});

test("two who cannot harm each other draw", () => {
  const armored = { skill: 35, health: 10, weapon: "1d6", armor: 9 };
  expect(figuresFor({ party: [{ name: "A", ...armored }], foes: [{ name: "B", ...armored }] }, 5).draw.value).toBe(1);
});

test("spells count, and what is only narrated is listed as left out", () => {
  const wraith = { name: "Wraith", skill: 40, health: 4, weapon: "1d8", powers: ["Hurt only by magic"] };
  const lineUp = { party: ["Osric Vane", "Wren Ashby"], foes: [wraith, "Boggart"] };
  const [casting, plain] = [true, false].map((spells) => figuresFor(lineUp, 40, { spells }));
  expect(plain.win.value).toBe(0);
  expect(casting.win.value).toBeGreaterThan(0.1);
  expect(casting.leftOut[0]).toMatch(/by narration/);
});

test("a fight of the Points game has one certain outcome", () => {
  const against = (level) =>
    figuresFor(
      {
        game: "points",
        party: ["Brenna Holt"],
        foes: [{ name: "Beast", level, attributes: { strength: 4, dexterity: 4 } }],
      },
      99,
    );
  expect([against(1), against(30)]).toMatchObject([
    { fights: 1, win: { value: 1, margin: 0 } },
    { fights: 1, win: { value: 0, margin: 0 }, someoneFalls: { value: 1 } },
  ]);
});

test("the search finds the most that are beaten half the time", () => {
  fc.assert(
    fc.property(fc.nat(100), (most) => {
      const wins = new Map();
      let step = fairSearch(wins);
      for (; "next" in step; step = fairSearch(wins)) wins.set(step.next, step.next <= most ? 0.5 : 0.49);
      expect([step.fair, wins.size <= 14]).toStrictEqual([most, true]);
    }),
  );
});

test("foes whom the party has yet to meet on a map are fought, and not waited for", () => {
  const table = sceneWith(knight(), bandit()).onMap({ Knight: [0, 0], Bandit: [20, 0] }, { walls: [[10, 0, 10, 12]] });
  const field = battlefieldOf(table.state, table.state.play.scene, {});
  const { won, lost } = forecast(table.rules, field, "a seed", (done) => done >= 10);
  expect(won + lost).toBeGreaterThan(7);
});
