import { describe, expect, test } from "vitest";
import { hero, sceneWith, wizard } from "../../testing.js";
import { DAY, YEAR } from "../../../../src/kit/time.ts";

const NO_TRAP = 100;
const TRAP = 1;

/** `faces` are its worth, then its trap, and for a book on sale its quality. */
function given(book, faces, skills = { Sorcery: 60, Illusion: 60 }) {
  const table = sceneWith()
    .join("Ada")
    .send("Ada", wizard({ skills, constitution: 20, spells: ["Cinder"] }));
  const about = { name: "Notes", kind: "journal", branches: ["sorcery"], ...book };
  return table.tell({ type: "roa.make-book", character: table.id("Wizard"), ...about }, faces);
}

const notes = (table, name = "Wizard") => ({ character: table.id(name), belonging: table.gear(name, "Notes").id });
const begin = (table) => table.send("Ada", { type: "roa.read-book", ...notes(table) });
const examine = (table, ...faces) => table.send("Ada", { type: "roa.examine-book", ...notes(table) }, faces);
const shown = (table) =>
  table.view("Ada").characters[table.id("Wizard")].details.belongings.find(({ name }) => name === "Notes").traits.book;
const seen = (table) => JSON.stringify([table.journal("Ada"), table.view("Ada")]);

/** Reads until something stops the clock. Gives the days, and what each branch has earned. */
function study(table, ...faces) {
  const now = () => [
    table.state.play.time / DAY,
    ...["Sorcery", "Illusion"].map((skill) => table.skill("Wizard", skill).experience),
  ];
  const before = now();
  begin(table).pass(YEAR, "routine", faces);
  return now().map((figure, index) => Math.round(figure - before[index]));
}

describe("study", () => {
  test("a journal gives 10 a day, shared among its branches, and teaches each reader once", () => {
    const table = given({ branches: ["sorcery", "illusion"] }, [4, 5, NO_TRAP]);
    expect(study(table)).toStrictEqual([20, 100, 100]);
    expect(shown(table).finished).toStrictEqual([table.id("Wizard")]);
    expect(() => begin(table)).toThrow("Wizard has learned all that it holds.");
  });

  test("a book follows its author's spread of skills", () =>
    expect(
      study(given({ branches: ["sorcery", "illusion"], spread: { sorcery: 90, illusion: 60 } }, [4, 5, NO_TRAP])),
    ).toStrictEqual([20, 120, 80]));

  test("a scribe's copy takes twice as long, for half as much", () =>
    expect(study(given({ copy: true }, [2, 5, NO_TRAP]))).toStrictEqual([20, 50, 0]));

  test("a manual takes two weeks, and stops at 50%", () => {
    const manual = (Sorcery) => given({ kind: "manual" }, [1, NO_TRAP], { Sorcery, Illusion: 60 });
    expect(study(manual(20))).toStrictEqual([14, 100, 0]);
    const table = manual(48);
    expect([study(table), table.skill("Wizard", "Sorcery").rating]).toStrictEqual([[14, 32, 0], 50]);
    expect(() => begin(manual(50))).toThrow("Wizard is past what a beginner’s manual can teach.");
  });

  test("the ancients give 50 a day, to those who have their language", () => {
    const fragment = (more) => given({ kind: "fragment" }, [2, 2, NO_TRAP], { Sorcery: 60, Illusion: 60, ...more });
    expect(() => begin(fragment())).toThrow("It takes the skill Ancient tongue.");
    expect(study(fragment({ "Ancient tongue": 30 }))).toStrictEqual([4, 200, 0]);
  });

  test("a book keeps its reader's place through other hands", () => {
    const table = begin(given({}, [2, 5, NO_TRAP]).tell(hero("Porter"))).pass(4 * DAY, "routine");
    const pass = (from, to) =>
      table.tell({
        type: "move-belonging",
        from: table.id(from),
        to: table.id(to),
        belonging: notes(table, from).belonging,
      });
    pass("Wizard", "Porter").pass(DAY, "routine");
    expect(() => table.tell({ type: "roa.read-book", ...notes(table, "Porter") })).toThrow("Porter needs a teacher");
    expect(study(pass("Porter", "Wizard"))).toStrictEqual([6, 60, 0]);
  });
});

describe("a fake", () => {
  const bought = (quality) => given({ forSale: true }, [5, 5, NO_TRAP, quality], { Sorcery: 40, Illusion: 40 });

  test.each([
    ["an obvious one", 5, [100], true],
    ["a plausible one", 6, [90], true],
    ["a plausible one", 7, [91], false],
    ["a masterly one", 8, [40], true],
    ["a masterly one", 8, [41], false],
    ["a true book", 9, [], false],
  ])("%s (%i) on %j is exposed: %s", (_, quality, faces, exposed) =>
    expect(shown(examine(bought(quality), ...faces)).exposed).toBe(exposed),
  );

  test("that is missed looks just like a true book, and gets no second look", () => {
    const table = examine(bought(8), 41);
    expect(() => examine(table)).toThrow("Wizard has looked it over already.");
    expect(seen(begin(table))).toBe(seen(begin(examine(bought(9)))));
  });

  test("teaches nothing, and is found out in a week", () => {
    const table = bought(8);
    expect([study(table), shown(table).exposed]).toStrictEqual([[7, 0, 0], true]);
    expect(() => begin(table)).toThrow("Notes is a fake.");
  });
});

describe("a trap", () => {
  test("and a book's worth are secret until it is read", () =>
    expect(seen(begin(given({}, [1, 1, 20])))).toBe(seen(begin(given({}, [10, 20, 21])))));

  test("is avoided on a skill roll", () => {
    const table = given({}, [1, 5, TRAP]);
    expect([study(table, 60), table.health().Wizard]).toStrictEqual([[5, 50, 0], 20]);
  });

  test("wounds on the first day, and springs once", () => {
    const table = given({}, [1, 5, TRAP]);
    expect([study(table, 61, 3, 4, 2), table.health().Wizard]).toStrictEqual([[1, 10, 0], 13]);
    expect(table.pass(YEAR, "routine").last().title).toBe("Life goes on for 4 days");
  });

  test("may burn a journal", () => {
    const table = given({}, [1, 5, TRAP]);
    study(table, 61, 3, 4, 1);
    expect([table.gear("Wizard", "Notes"), table.sheet("Wizard").magic.projects]).toStrictEqual([undefined, []]);
  });

  test("of the ancients is 50 harder to avoid, and deadlier", () => {
    const table = given({ kind: "fragment" }, [2, 2, 2], { Sorcery: 60, Illusion: 60, "Ancient tongue": 30 });
    study(table, 11, 3, 3, 3, 3, 3, 3);
    expect(table.health().Wizard).toBe(2);
  });
});
