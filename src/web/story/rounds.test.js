import { describe, expect, test } from "vitest";
import { MagicTable } from "../../../games/anaams/testing.js";
import { PointsTable } from "../../../games/points/testing.js";
import { bandit, fightWith, knight, sceneWith, wizard } from "../../../games/roa/testing.js";
import { sentenceOf, summaryOf } from "./round-lines.ts";
import { currentRounds, inRounds, titleOf } from "./rounds.ts";
import { spokenRound } from "./spoken.ts";

const roundsOf = (table, seat) => inRounds(table.journal(seat)).filter(({ kind }) => kind === "round");

const readingOf = (table, seat, hero) => ({
  heroes: hero ? [table.id(hero)] : [],
  corrections: table.view(seat).corrections,
});

/** The last round's summary, a string for each line. */
function summary(table, seat, hero) {
  const { own, others, misses, ...headline } = summaryOf(roundsOf(table, seat).at(-1), readingOf(table, seat, hero));
  const text = (line) =>
    [
      line.secret && "secret",
      line.roll && `rolled ${line.roll.total}`,
      sentenceOf(line),
      line.detail,
      line.fell && "falls",
      line.amount && [line.amount.was, line.amount.value].filter((each) => each !== undefined).join(" → "),
      line.amount?.beforeArmor && "before armor",
    ]
      .filter(Boolean)
      .join(" | ");
  return { ...headline, own: own.map(text), others: others.map(text), misses: misses.map(text) };
}

const duel = (foe) => fightWith(knight(), bandit(foe)).join("Ada").order("Bandit", "melee");

describe("a round of Realms of Adventure", () => {
  test("has the reader's own blow first, and keeps a foe's armor from them", () => {
    const table = duel({ armor: 2 }).fightRound(31, 31, 6, 4);
    expect(summary(table, "Ada", "Knight").own).toStrictEqual([
      "rolled 31 | You hit Bandit | Broad sword, needing 60 or less | 7 | before armor",
      "rolled 31 | Bandit hits you | Club · you needed 60 or less | 4",
    ]);
    expect(summary(table)).toStrictEqual({
      hits: "2 hits",
      fallen: "nobody fell",
      own: [],
      others: ["Knight hits Bandit | Broad sword | 5", "Bandit hits Knight | Club | 4"],
      misses: [],
    });
  });

  test("says why a success missed", () => {
    expect(summary(duel().fightRound(10, 40, 3), "Ada", "Knight").own[0]).toBe(
      "rolled 10 | You miss Bandit | Broad sword, needing 60 or less, but their 40 won",
    );
  });

  test("marks the fallen, folds the misses, and is read out in a few sentences", () => {
    const table = duel({ health: 3 }).fightRound(50, 40, 4);
    expect(summary(table)).toMatchObject({
      fallen: "Bandit fell",
      others: ["Knight hits Bandit | Broad sword | falls | 5"],
      misses: ["Bandit misses Knight | Club"],
    });
    expect(spokenRound(roundsOf(table)[0], readingOf(table))).toBe(
      "Round 1. Knight hits Bandit for 5. Bandit misses Knight. Bandit fell.",
    );
  });

  test("does not fold a fumble", () => {
    expect(summary(duel().fightRound(77, 90, 88)).others).toStrictEqual([
      "Knight misses Bandit | Broad sword · great fumble",
    ]);
  });

  test("shows a correction, which is no part of the round itself", () => {
    const table = duel().fightRound(10, 40, 3);
    table.tell({ type: "correct", entry: table.last().id, amount: 1 });
    expect(summary(table, "Ada").others).toStrictEqual(["Bandit hits Knight | Club | 3 → 1"]);
  });

  test("tells a player neither the name, the id nor the weapon of someone hidden", () => {
    const table = fightWith(knight(), bandit({ hidden: 1 }), bandit({ name: "Rat" })).join("Ada");
    const lurker = Object.values(table.state.play.characters).find(({ hidden }) => hidden);
    table.order("Knight", "defend").order("Rat", "defend").order(lurker.name, "melee", { target: "Knight" });
    table.fightRound(20, 95, 3);
    expect(summary(table).others).toStrictEqual([`secret | ${lurker.name} hits Knight | Club | 3`]);
    expect(summary(table, "Ada").others).toStrictEqual(["Something unseen hits Knight | 3"]);
    expect(table.seenBy("Ada")).not.toMatch(new RegExp(`"${lurker.id}"|Bandit`));
  });

  test("has a line for a spell's harm, with the casting roll", () => {
    const table = fightWith(wizard(), bandit()).join("Ada").order("Bandit", "defend");
    const rolls = [12, 95, 95];
    const dice = { face: (lowest, highest) => (highest === 100 ? rolls.shift() : highest) };
    table.order("Wizard", "cast", { spell: "Cinder", target: "Bandit" }).dice = { open: dice, secret: dice };
    expect(summary(table.fightRound().fightRound(), "Ada", "Wizard").own).toStrictEqual([
      "rolled 12 | You hit Bandit | Cinder, needing 42 or less | falls | 12 | before armor",
    ]);
  });
});

describe("rounds in the story", () => {
  test("each try at a round is its own", () => {
    const table = duel();
    for (let tries = 0; tries < 2; tries++) table.fightRound(95, 95).tell({ type: "rewind", entry: table.last().id });
    const struck = table.journal().map((entry) => (entry.round ? { ...entry, struck: true } : entry));
    const story = inRounds([...struck, ...table.fightRound(95, 95).journal().slice(struck.length)]);
    const again = ["Round 1, undone", "The Storyteller rewound play"];
    expect(
      story.slice(-5).map((item) => item.title ?? `${titleOf(item)}${item.struck ? ", undone" : ""}`),
    ).toStrictEqual([...again, ...again, "Round 1"]);
  });

  test("two fights do not share a first round, and only the last is open", () => {
    const table = duel().fightRound(95, 95).tell({ type: "roa.end-fight" }).begin().order("Bandit", "melee");
    const rounds = roundsOf(table.fightRound(95, 95));
    expect(rounds.map(({ cards }) => cards.length)).toStrictEqual([2, 2]);
    expect(currentRounds(rounds)).toStrictEqual([rounds[1]]);
  });

  test("cards that name no round, as in format 1, stay as they are", () => {
    const entries = duel()
      .fightRound(95, 95)
      .journal()
      .map((entry) => ({ ...entry, round: undefined }));
    expect(inRounds(entries)).toStrictEqual(entries);
  });

  test("a spell outside a fight is in no round", () => {
    expect(roundsOf(sceneWith(wizard()).cast("Wizard", "Jolt", { target: "Wizard" }, 1))).toStrictEqual([]);
  });
});

test("a round of the Points game follows its posts, and ends before the next heading", () => {
  const guard = { name: "Guard", level: 1, attributes: { strength: 30, dexterity: 1, constitution: 57 } };
  const table = new PointsTable().hero("Ada", { strength: 10, constitution: 90 }).foe(guard);
  table.own("Ada", { type: "points.attack", target: table.id("Guard"), kind: "melee", text: "Have at you!" });
  table.tell({ type: "points.end-round", text: "The guard swings." });
  expect(
    inRounds(table.journal("Ada"))
      .slice(-4)
      .map((item) => item.text ?? item.title ?? item.kind),
  ).toStrictEqual(["Have at you!", "The guard swings.", "round", "Round 2"]);
  expect(summary(table, "Ada", "Ada").own).toStrictEqual(["You hit Guard | 10", "Guard hits you | 30"]);
});

describe("an exchange of a duel", () => {
  function answered(answer, faces) {
    const table = new MagicTable("freeform").mage("Mira", "journeyman", "Fire").mage("Odo", "journeyman", "Fire");
    table.own("Mira", { type: "anaams.begin-duel", opponent: table.id("Odo") });
    table.own("Mira", { type: "anaams.assault", school: "Fire", nells: 4 });
    table.own("Odo", { type: "anaams.defend", ...answer }, faces);
    return table;
  }

  test("shows what got through a counter", () => {
    const table = answered({ defence: "counter", school: "Fire", nells: 3 }, [6, 7, 2]);
    expect(roundsOf(table).map(titleOf)).toStrictEqual(["Exchange 1"]);
    expect(summary(table, "Odo").others).toStrictEqual(["Mira gathers power", "Mira hits Odo | 1 nell of Fire | 2"]);
  });

  test("counts a dodged assault as a miss", () => {
    expect(summary(answered({ defence: "avoid" }, [6, 6])).misses).toStrictEqual(["Mira misses Odo | 4 nells of Fire"]);
  });
});
