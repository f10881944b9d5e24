import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/dice/index.ts";
import { rulesFor } from "../../../src/kit/testing/catalog.js";
import { conditions } from "../character/conditions.ts";
import { bandit, creature, fightWith, hero, knight, sceneWith, wizard } from "../testing.js";

const MISS = 90;

/** A bandit with a power hits the knight for 1, and then the dice are these. */
function struckBy(power, faces, more = {}) {
  const table = fightWith(
    knight({ constitution: 30, ...more }),
    bandit({ powers: [power], size: "large", attacks: [{ name: "Jaws", damage: "1" }] }),
  );
  return table.fightRound(MISS, 30, ...faces);
}

describe("on a hit", () => {
  test("poison harms on the clock until it has run its course, and a cure stops it", () => {
    const table = struckBy("Venom", [20], { constitution: 12 }).tell({ type: "roa.end-fight" });
    const rewind = table.checkpoint();
    expect([table.pass(3600, "adventuring", [1, 1, 2]).health().Knight, table.conditions("Knight")]).toStrictEqual([
      7,
      [],
    ]);
    rewind()
      .tell(wizard({ skills: { Healing: 90 }, spells: ["Sweat It Out"] }))
      .cast("Wizard", "Sweat It Out", { target: "Knight" }, 1);
    expect(table.pass(3600).health().Knight).toBe(11);
  });

  test("a Constitution check withstands it", () =>
    expect(struckBy("Venom", [12], { constitution: 12 }).conditions("Knight")).toStrictEqual([]));

  test("disease stops rest from healing", () => {
    const table = struckBy("Wasting touch", [20], { constitution: 12 }).tell({ type: "roa.end-fight" });
    expect(table.pass(5 * 86_400, "resting").health().Knight).toBe(11);
  });

  test("draining takes 5 of skill and 2 of health, until the condition is lifted", () => {
    const table = struckBy("Draining touch", [20]);
    expect([table.sheet("Knight").fullHealth, table.fightRound(MISS, MISS).needs()[0]]).toStrictEqual([28, 55]);
    expect(
      table.tell({ type: "set-condition", character: table.id("Knight"), name: "Drained", on: false }).sheet("Knight")
        .fullHealth,
    ).toBe(30);
  });

  test("a grip ends with a Strength check, or with the holder's fall", () => {
    const table = struckBy("Grab", [20]);
    const rewind = table.checkpoint();
    expect([table.fightRound(MISS, MISS, 11).needs()[0], table.conditions("Knight")]).toStrictEqual([40, ["Held"]]);
    expect(table.fightRound(MISS, MISS, 10).conditions("Knight")).toStrictEqual([]);
    expect(rewind().harm("Bandit", 10).conditions("Knight")).toStrictEqual([]);
  });

  test("someone swallowed is digested, and can strike only the swallower", () => {
    const table = struckBy("Swallow whole", [98]).tell(bandit({ name: "Thug" }));
    expect(table.plans()).toStrictEqual({ Knight: "melee Bandit", Bandit: "wait", Thug: "wait" });
    expect(table.fightRound(MISS, MISS, 3).health().Knight).toBe(26);
  });
});

test("a basilisk turns one who can see it to stone, and Supple Limbs undoes that", () => {
  const table = fightWith(knight(), creature("Basilisk")).fightRound(MISS, MISS, 13);
  expect(table.conditions("Knight")).toStrictEqual(["Turned to stone"]);
  table.tell({ type: "roa.end-fight" }).tell(wizard({ skills: { Healing: 90 }, spells: ["Supple Limbs"] }));
  expect(table.cast("Wizard", "Supple Limbs", { target: "Knight" }, 1).conditions("Knight")).toStrictEqual([]);
  expect(
    fightWith(knight(), creature("Basilisk")).lighting("dark").fightRound(MISS, MISS).conditions("Knight"),
  ).toStrictEqual([]);
});

test("dread is faced once, and a frightened player has no say", () => {
  const table = fightWith(bandit({ powers: ["Dread"] }))
    .join("Ada")
    .send("Ada", knight())
    .setting("roa.rounds", "at-once")
    .fightRound(MISS, MISS, 15);
  expect(table.attempt("Ada", { type: "roa.order", characters: [table.id("Knight")], kind: "melee" }).code).toBe(
    "frightened",
  );
  expect(table.fightRound(MISS, MISS).conditions("Knight")).toStrictEqual(["Frightened", "Fled"]);
  expect(table.fightRound().fightRound().plans().Knight).toBe("melee Bandit");
});

test("a charmed bandit leaves his charmer alone, and a controlled one changes sides", () => {
  const under = (spell) =>
    sceneWith(wizard({ power: 30, skills: { Possession: 120 }, spells: [spell] }), bandit({ count: 2 }))
      .cast("Wizard", spell, { target: "Bandit 1" }, 1, 20)
      .begin()
      .plans()["Bandit 1"];
  expect([under("Old Friend"), under("Glove Puppet")]).toStrictEqual(["wait", "all-out Bandit 2"]);
});

describe("a troll", () => {
  function felled() {
    const table = fightWith(knight({ gear: { Torch: 1 } }), creature("Troll"))
      .order("Knight", "wait")
      .order("Troll", "wait");
    return table.harm("Troll", 4).fightRound().harm("Troll", 99);
  }

  test("cannot be killed with steel, and gets up again", () => {
    const table = felled();
    expect([table.status("Troll"), table.view().modules.roa.fight.won]).toStrictEqual(["out", false]);
    expect(table.tell({ type: "roa.end-fight" }).pass(600).status("Troll")).toBe("badly hurt");
  });

  test("stays down once a torch has touched it", () => {
    const table = felled();
    table.tell({ type: "light-up", character: table.id("Knight"), belonging: table.gear("Knight", "Torch").id });
    table.order("Knight", "melee", { unarmed: "torch", target: "Troll" }).fightRound(1, 1);
    expect(table.view().modules.roa.fight.won).toBe(true);
    expect(table.tell({ type: "roa.end-fight" }).pass(600).view().characters[table.id("Troll")].down).toBe(true);
  });
});

test("a werewolf is hurt by silver and not by steel, which the party learns by trying", () => {
  const table = fightWith(creature("Werewolf")).join("Ada").setting("roa.rounds", "at-once");
  table
    .send("Ada", hero("Hunter", { skills: { Dagger: 80 }, gear: { Dagger: 1, "Silver dagger": 1 } }))
    .order("Werewolf", "wait");
  table.tell({
    type: "ready-belonging",
    character: table.id("Hunter"),
    belonging: table.gear("Hunter", "Silver dagger").id,
    ready: false,
  });
  expect(table.seenBy("Ada")).not.toContain("Hurt only");
  expect(table.fightRound(30, MISS).last("Ada").notes).toContain(
    "It does nothing to Werewolf (Hurt only by silver or magic).",
  );
  expect(table.view("Ada").modules.roa.powers[table.id("Werewolf")]).toHaveLength(1);
  table.tell({ type: "remove-belonging", holder: table.id("Hunter"), belonging: table.gear("Hunter", "Dagger").id });
  expect(
    table.order("Hunter", "melee", { weapon: "Silver dagger" }).fightRound(30, MISS, 4).health().Werewolf,
  ).toBeLessThan(18);
});

test("the undead do not sleep", () =>
  expect(
    sceneWith(wizard(), creature("Skeleton"))
      .cast("Wizard", "Heavy Eyes", { target: "Skeleton" }, 1)
      .conditions("Skeleton"),
  ).toStrictEqual([]));

describe("breath", () => {
  const lair = () =>
    sceneWith(
      knight({ constitution: 30 }),
      wizard({ constitution: 30 }),
      bandit({ health: 30 }),
      bandit({ name: "Drake", powers: ["Dragon's fire"] }),
    )
      .onMap({ Drake: [0, 5], Bandit: [3, 5], Knight: [6, 5], Wizard: [9, 7] }, { walls: [[8, 6, 8, 12]] })
      .begin();

  test("takes friend and foe in its cone, is stopped by a wall, and has to come back", () => {
    const table = lair();
    for (const name of ["Knight", "Wizard", "Bandit"]) table.order(name, "wait");
    table.order("Drake", "power", { power: "Dragon's fire", at: { x: 6, y: 5 } }).fightRound(1, MISS, 2, 2, 2, 2);
    expect(table.health()).toMatchObject({ Bandit: 26, Knight: 22, Wizard: 30 });
    expect(() => table.order("Drake", "power", { power: "Dragon's fire" })).toThrow("not ready again");
  });

  test("is not chosen where it would catch as many friends as foes", () => {
    expect(lair().plans().Drake).toBe("close Knight");
    expect(
      lair()
        .place({ Bandit: [0, 0] })
        .plans().Drake,
    ).toBe("power Knight");
  });
});

test("an erratic miscast has a strength of its own, or comes and goes", () => {
  expect(
    sceneWith(wizard(), bandit({ health: 30 }))
      .cast("Wizard", "Cinder", { target: "Bandit" }, 98, 3, 1, 4, ...Array(6).fill(2), 100)
      .health().Bandit,
  ).toBe(18);
  const table = sceneWith(wizard({ spells: ["Levitate"] })).cast("Wizard", "Levitate", {}, 98, 3, 1, 2, 100);
  expect(
    [0, 60, 60].map((seconds) => (seconds ? table.pass(seconds) : table).conditions("Wizard").length),
  ).toStrictEqual([1, 0, 1]);
});

describe("a grip", () => {
  test("drops someone who has fallen, so that its holder can move on", () =>
    expect(struckBy("Grab", [20]).harm("Knight", 30).conditions("Knight")).toStrictEqual([]));

  test.each(["Fled", "Yielded", "Turned to stone"])("gives up its meal once its holder has %s", (condition) =>
    expect(struckBy("Swallow whole", [98]).condition("Bandit", condition).conditions("Knight")).toStrictEqual([]),
  );

  test("is not ended by helping oneself, though anyone can get up", () => {
    expect(() => struckBy("Grab", [20]).order("Knight", "help", { target: "Knight" })).toThrow("only get up");
    const table = fightWith(knight(), bandit()).condition("Knight", "Prone").condition("Bandit", "Prone");
    table.order("Knight", "help", { target: "Knight" }).fightRound();
    expect([table.conditions("Knight"), table.conditions("Bandit")]).toStrictEqual([[], []]);
  });

  test("lets no spell and no first aid in or out of a belly", () => {
    const { skills, gear, spells } = wizard();
    const table = struckBy("Swallow whole", [98], { skills, gear, spells, power: 15 });
    table.tell(bandit({ name: "Thug" })).tell(hero("Friend"));
    expect(() => table.order("Knight", "cast", { spell: "Cinder", target: "Thug" })).toThrow("inside a monster");
    expect(table.order("Knight", "cast", { spell: "Cinder", target: "Bandit" }).plans().Knight).toBe("cast Bandit");
    expect(() => table.harm("Knight", 30).order("Friend", "tend", { target: "Knight" })).toThrow("inside a monster");
  });
});

describe("a statue", () => {
  test("is down, and neither sickens nor bleeds until it is flesh again", () => {
    const table = struckBy("Wasting touch", [20], { constitution: 12 }).tell({ type: "roa.end-fight" });
    expect(table.condition("Knight", "Turned to stone").view().characters[table.id("Knight")].down).toBe(true);
    expect(
      table
        .harm("Knight", 11)
        .pass(30 * 86_400)
        .health().Knight,
    ).toBe(0);
    table.tell({ type: "set-condition", character: table.id("Knight"), name: "Turned to stone", on: false });
    expect(table.pass(1).health().Knight).toBe(-2);
  });

  test("can be made of a levitator, and not of a sleeper", () => {
    const facing = (condition) => fightWith(knight(), creature("Basilisk")).condition("Knight", condition);
    expect(facing("Levitating").fightRound(20).conditions("Knight")).toContain("Turned to stone");
    expect(facing("Asleep").order("Basilisk", "defend").fightRound().conditions("Knight")).toStrictEqual(["Asleep"]);
  });
});

test("a second dose is no cure for the first, and puts off no harm", () => {
  const poisoned = (...powers) => {
    const table = fightWith(knight({ constitution: 12 }), bandit({ powers, attacks: [{ name: "Jaws", damage: "1" }] }));
    const [{ harm }] = table.fightRound(MISS, 30, 20, 20).character("Knight").conditions;
    return [harm.dice, harm.next - table.state.play.time];
  };
  expect([poisoned("Venom", "Deadly venom"), poisoned("Deadly venom", "Venom")]).toStrictEqual([
    ["1D4", 60],
    ["1D4", 60],
  ]);
  const effects = [
    { kind: "condition", condition: "Bound", seconds: 10 },
    { kind: "harm", damage: "1" },
  ];
  const table = sceneWith(knight(), bandit({ ownPowers: [{ name: "Net", trigger: "action", effects }] }));
  table
    .condition("Knight", "Bound")
    .tell({ type: "roa.use-creature-power", character: table.id("Bandit"), power: "Net" });
  expect(table.pass(60).conditions("Knight")).toStrictEqual(["Bound"]);
});

test("a dragon that has been made a frog breathes no fire", () =>
  expect(fightWith(knight(), creature("Dragon")).condition("Dragon", "Polymorphed").plans().Dragon).toBe(
    "all-out Knight",
  ));

test("nobody goes on striking a foe who has been won over", () => {
  const table = fightWith(knight(), bandit({ count: 2 }))
    .order("Bandit 1", "wait")
    .order("Bandit 2", "wait");
  table.order("Knight", "melee", { target: "Bandit 1" }).fightRound(MISS, MISS);
  expect(table.condition("Bandit 1", "Controlled").plans().Knight).toBe("melee Bandit 2");
});

test("a charm holds outside a fight too", () => {
  const table = sceneWith(wizard(), bandit()).condition("Wizard", "Charmed");
  expect(() => table.cast("Wizard", "Cinder", { target: "Bandit" })).toThrow("will not harm");
});

describe("the library", () => {
  const { creatures, spells, powers } = rulesFor("roa").content;
  const effects = [...spells, ...powers].flatMap(({ effects }) =>
    effects.flatMap((effect) => [effect, ...(effect.then ?? [])]),
  );

  test("gives every creature its size, speed and morale", () =>
    expect(creatures.filter(({ size, speed, morale }) => [size, speed, morale].includes(undefined))).toStrictEqual([]));

  const SHOWN = ["hit", "wound", "action", "gaze", "aura", "round"];
  const active = (names = []) =>
    names.filter((name) => SHOWN.includes(powers.find((each) => each.name === name).trigger));

  test.each(creatures.filter((each) => active(each.powers).length > 0))("has $name use its powers unasked", (each) => {
    const table = sceneWith(knight({ constitution: 100, power: 30, strength: 30 }), creature(each.name));
    table.tell({ type: "roa.set-build", character: table.id(each.name), morale: 100 });
    table
      .onMap({ Knight: [0, 5], [each.name]: [6, 5] })
      .harm(each.name, 1)
      .begin()
      .order("Knight", "all-out", { hold: true });
    table.tell({ type: "roa.adjust-orders", characters: [table.id("Knight")], value: -200 });
    table.dice = { open: seededDice(each.name), secret: seededDice("secret") };
    const unmet = () =>
      active(each.powers).filter((name) => !table.character(each.name).sheet.powersMet?.includes(name));
    for (let round = 0; round < 30 && unmet().length > 0; round++)
      table.fightRound().tell({ type: "roa.set-number", character: table.id("Knight"), number: "health", value: 100 });
    expect(unmet()).toStrictEqual([]);
  });

  test("names only conditions that the rules know", () => {
    const used = effects.flatMap((effect) => effect.condition ?? effect.conditions ?? []);
    expect(used.filter((name) => !conditions.some((known) => known.name === name))).toStrictEqual([]);
  });

  test("has a cure for each that a power lays for good", () => {
    const lasting = powers
      .filter(({ duration }) => duration === "permanent")
      .flatMap(({ effects }) => effects.flatMap(({ condition }) => condition ?? []));
    const cured = [...effects.flatMap((effect) => effect.conditions ?? []), "Held", "Swallowed"];
    expect([...lasting, "Drained"].filter((name) => !cured.includes(name))).toStrictEqual([]);
  });
});
