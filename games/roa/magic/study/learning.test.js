import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hero, Scene, sceneWith, wizard } from "../../testing.js";
import { seededDice } from "../../../../src/dice/index.ts";
import { DAY, HOUR, YEAR } from "../../../../src/kit/time.ts";
import { forge } from "./forge.ts";
import { scaledDice } from "../casting/scaling.ts";
import { designSchema } from "../spell.ts";

const { content } = new Scene().rules;
const forged = (design) =>
  forge(content, designSchema.parse({ name: "Trial", parts: [{ effect: "Fire" }], ...design }));

describe("the forge", () => {
  test.each([
    [{}, { level: 2, range: 40 }],
    [
      { parts: [{ effect: "Fire", power: 1.5 }], range: 80 },
      { level: 6, effects: [{ damage: "3D6" }] },
    ],
    [
      { area: 4, range: 10 },
      { level: 6, targets: "4" },
    ],
    [{ components: "GM" }, { level: 7 }],
    [
      { material: { name: "Dragon scale", similarity: "strong", strength: -2 } },
      { level: 1, material: "Dragon scale" },
    ],
    [{ parts: [{ effect: "Drowsiness" }], resistible: "no", duration: 1200 }, { level: 8 }],
    [
      { parts: [{ effect: "Fire" }, { effect: "Drowsiness" }] },
      { level: 4, branches: ["sorcery", "possession"], duration: 600, resistible: "yes" },
    ],
    [{ parts: [{ effect: "Counter", which: "sleep" }] }, { level: 2, branches: ["possession"] }],
  ])("makes %j into %j", (design, spell) => expect(forged(design)).toMatchObject(spell));

  test("scales dice that have a label", () => expect(scaledDice("2d6+1 fire", 2)).toBe("(2d6+1)*2"));

  test("does not lengthen an instant", () =>
    expect(() => forged({ duration: 60 })).toThrow("Fire has no duration to change."));

  test("takes an effect once, unless it is turned to something else", () => {
    const boost = (which) => ({ effect: "Boost against a branch", which });
    expect(() => forged({ parts: [{ effect: "Fire" }, { effect: "fire" }] })).toThrow("Fire is in the spell twice.");
    expect(forged({ parts: [boost("sorcery"), boost("illusion")] }).level).toBe(2);
  });

  test("never makes more power cheaper", () => {
    const bases = content.effects
      .filter(({ does }) => !["protect", "change"].includes(does.kind))
      .map(({ name }) => name);
    fc.assert(
      fc.property(fc.constantFrom(...bases), fc.integer({ min: 4, max: 16 }), fc.nat(8), (effect, quarters, more) => {
        const level = (power) => forged({ parts: [{ effect, power: power / 4 }] }).level;
        return level(quarters + more) >= level(quarters);
      }),
    );
  });
});

describe("research", () => {
  /** Level 4 at a skill of 83: a safe week at 43, and a month for each 4 that the dice make. */
  function begun(faces, purse = "200 gold", table = sceneWith()) {
    table.join("Ada").send("Ada", wizard({ skills: { Sorcery: 83 }, spells: ["Cinder"], purse }));
    const character = table.id("Wizard");
    table.send("Ada", {
      type: "roa.propose-spell",
      character,
      design: { name: "Blaze", parts: [{ effect: "Fire", power: 2 }] },
    });
    const approve = {
      type: "roa.judge-spell",
      character,
      proposal: table.sheet("Wizard").magic.proposals[0].id,
      verdict: "approve",
    };
    expect(table.attempt("Ada", approve).code).toBe("forbidden");
    return table.tell(approve, faces);
  }
  const safe = (weeks) => Array(weeks).fill(43);

  test("leaves its design waiting after a rewind, even once the spell was mastered", () => {
    const table = sceneWith();
    const blaze = { name: "Blaze", parts: [{ effect: "Fire", power: 2 }] };
    table.join("Ada").send("Ada", wizard({ skills: { Sorcery: 83 }, spells: ["Cinder"], purse: "200 gold" }));
    const [character, rewind] = [table.id("Wizard"), table.checkpoint()];
    table.send("Ada", { type: "roa.propose-spell", character, design: blaze });
    const [{ id: proposal }] = table.sheet("Wizard").magic.proposals;
    table.tell({ type: "roa.judge-spell", character, proposal, verdict: "approve" }, [3, 2]);
    table.pass(YEAR, "routine", safe(6));
    const { spells, proposals } = rewind().character("Wizard").sheet;
    expect([spells.map(({ name }) => name), proposals.map(({ spell }) => spell.name)]).toStrictEqual([
      ["Cinder"],
      ["Blaze"],
    ]);
  });

  test("takes its days and its money, and teaches as it goes", () => {
    const table = begun([3, 2]);
    const before = table.skill("Wizard", "Sorcery").experience;
    table.pass(YEAR, "routine", safe(6));
    expect([table.last().title, table.character("Wizard").purse, table.sheet("Wizard").spells[1].name]).toStrictEqual([
      "Life goes on for 45 days",
      12_000,
      "Blaze",
    ]);
    expect(table.skill("Wizard", "Sorcery").experience - before).toBe(2 * 45 + 4 * 30);
  });

  test("its length is the Storyteller's secret", () => {
    const told = (faces) => {
      const table = begun(faces).pass(10 * DAY, "routine", safe(1));
      return JSON.stringify([table.journal("Ada"), table.view("Ada")]);
    };
    expect(told([3, 2])).toBe(told([10, 20]));
  });

  test("waits when the money runs out", () => {
    const table = begun([3, 2], "50 gold").pass(YEAR, "routine", safe(4));
    expect([table.last().notes[0], table.sheet("Wizard").magic.projects]).toMatchObject([
      "1 May 1412: Wizard’s research waits for want of 40 gold.",
      [{ days: 30, active: false }],
    ]);
  });

  test("a bad week is a miscast", () => {
    const table = begun([3, 2]).pass(YEAR, "routine", [44, 1, 1, 13, 50]);
    expect([table.last().title, table.sheet("Wizard").magic.curses[0].name]).toStrictEqual([
      "Life goes on for 7 days",
      "Heat",
    ]);
  });

  test("goes by weeks where magic is uncommon", () => {
    expect(
      begun([3, 2], "200 gold", sceneWith().setting("roa.rarity", "uncommon")).sheet("Wizard").magic.projects[0].of,
    ).toBe(11);
  });

  test("comes to the same in 90 days at once as day by day", () => {
    function lived(seed, steps) {
      const table = new Scene({ dice: { open: seededDice(`open ${seed}`), secret: seededDice(`secret ${seed}`) } });
      table.tell(wizard({ skills: { Sorcery: 110, Illusion: 40 }, constitution: 60, purse: "500 gold" }));
      const character = table.id("Wizard");
      table.tell({
        type: "roa.propose-spell",
        character,
        design: { name: "Blaze", parts: [{ effect: "Fire", power: 2 }] },
      });
      table.tell({
        type: "roa.judge-spell",
        character,
        proposal: table.sheet("Wizard").magic.proposals[0].id,
        verdict: "approve",
      });
      for (const step of steps) {
        const end = table.state.play.time + step;
        while (table.state.play.time < end) table.pass(end - table.state.play.time, "routine");
      }
      return JSON.stringify(table.state.play).replace(/id-\d+/g, "");
    }
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        expect(lived(seed, Array(90).fill(DAY))).toBe(lived(seed, [90 * DAY]));
      }),
      { numRuns: 15 },
    );
  });
});

describe("magic experience", () => {
  const earned = (table, skill, act) => {
    const before = table.skill("Wizard", skill).experience;
    act(table);
    return table.skill("Wizard", skill).experience - before;
  };

  test("a specialist learns at half the rate", () => {
    const week = (Illusion) =>
      earned(
        sceneWith(wizard({ skills: { Sorcery: 70, Illusion } })).routine("Wizard", {
          kind: "practise",
          skills: ["Sorcery"],
        }),
        "Sorcery",
        (table) => table.pass(7 * DAY, "routine"),
      );
    expect([week(60), week(59)]).toStrictEqual([6, 3]);
  });

  test("a day that used more than half of one's mana earns 1", () => {
    const day = (castings) =>
      earned(sceneWith(wizard({ spells: ["Levitate"] })), "Sorcery", (table) => {
        for (let cast = 0; cast < castings; cast++) table.cast("Wizard", "Levitate", {}, 10);
        table.pass(8 * HOUR, "resting");
      });
    expect([day(2), day(3)]).toStrictEqual([0, 1]);
  });

  test("nobody teaches themselves before their first spell", () => {
    expect(() => sceneWith(hero("Pupil")).routine("Pupil", { kind: "practise", skills: ["Sorcery"] })).toThrow(
      "Pupil needs a teacher until they have cast a spell.",
    );
  });

  test("by a setting, practice can curse", () => {
    const table = sceneWith(wizard({ power: 10, skills: { Illusion: 50 }, spells: ["Marsh Light"] })).setting(
      "roa.practice-rolls",
    );
    table
      .routine("Wizard", { kind: "practise", skills: ["Illusion"] })
      .pass(YEAR, "routine", [50, 51, 2, 90, 1, 1, 13]);
    expect([table.last().title, table.sheet("Wizard").magic.curses.length]).toStrictEqual([
      "Life goes on for 2 days",
      1,
    ]);
  });
});

describe("the world", () => {
  const felt = (table) => table.view("Ada").modules.roa.surroundings.influences.map(({ label }) => label);

  test("a rare time is felt on its day and not before", () => {
    const table = sceneWith().join("Ada").tell({ type: "roa.cast-stars", years: 1 }, [2, 400, 400]);
    expect([table.view("Ada").modules.roa.times, felt(table.pass(DAY)), felt(table.pass(DAY))]).toStrictEqual([
      [],
      [],
      ["Conjunction"],
    ]);
  });

  test("a survey finds a place of +5 in 100 square miles, and one in ten is stronger", () => {
    const table = sceneWith().join("Ada").tell({ type: "roa.survey", squareMiles: 100 }, [1000, 1, 2, 2, 100, 2, 2]);
    expect(table.last().rows).toStrictEqual([{ label: "1. +10", text: "About 10 feet across." }]);
    expect([felt(table), felt(table.tell(table.last().offers[0].command))]).toStrictEqual([[], ["Place of power"]]);
  });

  test("thin mana doubles the cost", () => {
    const table = sceneWith(wizard()).tell({ type: "roa.set-place", mana: "thin" }).cast("Wizard", "Jolt", {}, 10);
    expect(table.meter("Wizard", "wizard-mana")).toBe(8);
  });

  test("a hired healer costs 10 silver a level", () => {
    const table = sceneWith(hero("Guard", { purse: "3 gold" })).harm("Guard", 5);
    table.tell({ type: "roa.hire-casting", character: table.id("Guard"), spell: "Close Wounds" }, [4]);
    expect([table.health().Guard, table.character("Guard").purse]).toStrictEqual([9, 100]);
  });
});
