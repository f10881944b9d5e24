import { describe, expect, test } from "vitest";
import { worldOf } from "../../../src/campaign/engine/world.ts";
import { bandit, creature, hero, knight, sceneWith, wizard } from "../testing.js";

const MISS = 90;
const archer = () => hero("Archer", { skills: { Bow: 60 }, gear: { "Short bow": 1, Arrows: 9 } });
const wall = [[10, 0, 10, 12]];

describe("closing", () => {
  test("a step of two squares still strikes, and three take the round", () => {
    const from = (x) =>
      sceneWith(knight(), bandit())
        .onMap({ Knight: [0, 0], Bandit: [x, 0] })
        .begin();
    expect(from(3).fightRound(MISS, MISS).needs()).toStrictEqual([60, 65]);
    const far = from(4).fightRound();
    expect([far.last().title, far.at("Knight"), far.plans().Knight]).toStrictEqual([
      "Knight closes in",
      [3, 0],
      "melee Bandit",
    ]);
  });

  test("a fight whose map is removed goes on as its saved events tell it", () => {
    const table = sceneWith(knight(), bandit())
      .onMap({ Knight: [0, 0], Bandit: [1, 0] })
      .begin()
      .fightRound(MISS, MISS);
    table.tell({ type: "remove-map" }).fightRound(MISS, MISS);
    expect(table.rebuilt().play.modules).toEqual(table.state.play.modules);
  });

  test("speed bounds a round's move, and a load takes from it", () => {
    const table = sceneWith(knight(), bandit({ speed: 0 }))
      .onMap({ Knight: [0, 0], Bandit: [99, 0] }, { width: 100, height: 1 })
      .begin();
    expect(table.fightRound().at("Knight")).toStrictEqual([15, 0]);
    table.tell({ type: "roa.set-load", character: table.id("Knight"), bulk: 0, weight: 20 });
    expect(table.fightRound().at("Knight")).toStrictEqual([25, 0]);
  });

  test("whoever holds a place has the first blow at a foe who runs up", () => {
    const table = sceneWith(knight(), bandit())
      .onMap({ Knight: [0, 0], Bandit: [9, 0] })
      .begin()
      .order("Knight", "melee", { hold: true });
    expect([table.fightRound(MISS, MISS).needs(), table.at("Knight")]).toStrictEqual([
      [70, 45],
      [0, 0],
    ]);
  });

  test("with no map, twenty feet take a round, and six yards do not", () => {
    expect(sceneWith(knight(), bandit()).begin({ yards: 7 }).fightRound().fightRound(MISS, MISS).needs()).toStrictEqual(
      [60, 65],
    );
    expect(sceneWith(knight(), bandit()).begin({ yards: 6 }).fightRound(MISS, MISS).needs()).toStrictEqual([60, 65]);
  });

  test("nobody is wounded through a wall, unless the Storyteller says so", () => {
    const table = sceneWith(knight(), bandit())
      .onMap({ Knight: [9, 0], Bandit: [10, 0] }, { walls: wall })
      .begin();
    expect(table.order("Knight", "melee", { target: "Bandit" }).fightRound().needs()).toStrictEqual([]);
    table.tell({
      type: "roa.adjust-orders",
      characters: [table.id("Knight")],
      anywhere: true,
      name: "Higher ground",
      value: 10,
    });
    expect(table.fightRound(MISS, MISS).last().rolls[0].needed.parts.at(-1)).toStrictEqual({
      label: "Higher ground",
      value: 10,
    });
  });

  test("in a fight a player's walk is an order, and a step keeps the blow", () => {
    const table = sceneWith(bandit({ speed: 0 }))
      .join("Ada")
      .send("Ada", knight())
      .onMap({ Knight: [0, 0], Bandit: [29, 11] })
      .begin();
    const walk = (x) =>
      table.send("Ada", { type: "move-token", character: table.id("Knight"), to: { x, y: 0 } }).plans().Knight;
    expect([walk(2), walk(20), table.at("Knight")]).toStrictEqual(["melee", "move", [0, 0]]);
    expect([
      table.fightRound().at("Knight"),
      table.fightRound().at("Knight"),
      table.fightRound().at("Knight"),
    ]).toMatchObject([
      [15, expect.any(Number)],
      [20, 0],
      [20, 0],
    ]);
  });

  test("leaving a foe's reach is the rule for fleeing", () => {
    const table = sceneWith(knight(), bandit())
      .onMap({ Knight: [1, 0], Bandit: [0, 0] })
      .begin()
      .order("Knight", "move", { to: { x: 9, y: 0 } });
    expect([table.fightRound(30, MISS, 2).last().title, table.at("Knight")]).toStrictEqual([
      "Knight cannot break away",
      [1, 0],
    ]);
    expect(table.fightRound(MISS, MISS).at("Knight")).toStrictEqual([9, 0]);
  });
});

describe("blocking", () => {
  const doorway = { walls: wall, doors: [{ at: [10, 5, 10, 6], open: true }] };

  test("a knight in a doorway meets three of twelve, and none gets past", () => {
    const table = sceneWith(knight(), wizard(), bandit({ count: 12 })).onMap(
      { Knight: [9, 5], Wizard: [7, 5] },
      doorway,
    );
    const band = Object.keys(table.view().characters).slice(2);
    table
      .tell({ type: "place-tokens", at: { x: 14, y: 5 }, characters: band })
      .begin()
      .order("Knight", "defend");
    table.dice = { open: { face: (_, most) => Math.min(most, MISS) } };
    table.fightRound().fightRound().fightRound();
    const { tokens } = table.view().map;
    expect([table.needs().length, band.filter((id) => tokens[id].x < 10)]).toStrictEqual([6, []]);
    expect(new Set(band.map((id) => JSON.stringify(tokens[id]))).size).toBe(12);
  });

  test("a large creature fills four squares, and reaches from all of them", () => {
    const table = sceneWith(knight(), creature("Ogre")).onMap({ Ogre: [4, 4], Knight: [5, 5] });
    expect([table.view().map.sizes[table.id("Ogre")], table.at("Knight")]).toStrictEqual([2, [6, 5]]);
    expect(table.begin().plans()).toStrictEqual({ Knight: "melee Ogre", Ogre: "all-out Knight" });
  });

  test.each([
    ["bars", { screens: [{ at: wall[0], kind: "bars" }] }, [40]],
    ["a window", { screens: [{ at: wall[0], kind: "window" }] }, []],
    ["water", { water: [{ x: 10, y: 0, width: 1, height: 12 }] }, [60]],
    [
      "a wall with a hairline gap",
      {
        walls: [
          [10, 0, 10, 5.45],
          [10, 5.55, 10, 12],
        ],
      },
      [],
    ],
  ])("%s keeps a bandit off, and lets a shot through or not", (_, drawing, needs) => {
    const table = sceneWith(archer(), bandit())
      .onMap({ Archer: [8, 5], Bandit: [12, 5] }, drawing)
      .begin();
    expect([table.fightRound(...needs.map(() => MISS)).needs(), table.at("Bandit")[0] >= 10]).toStrictEqual([
      needs,
      true,
    ]);
  });

  test("a levitator is out of a club's reach, and a foe with a bow shoots", () => {
    const bowman = bandit({
      name: "Bowman",
      attacks: [
        { name: "Club", damage: "1D6" },
        { name: "Short bow", damage: "1D6" },
      ],
    });
    const table = sceneWith(wizard(), bandit(), bowman).condition("Wizard", "Levitating").begin();
    expect(table.plans()).toStrictEqual({ Wizard: "wait", Bandit: "wait", Bowman: "shoot Wizard" });
  });

  test("several tokens move as one, and a player's only over open ground", () => {
    const table = sceneWith(bandit({ count: 2 })).onMap({ "Bandit 1": [0, 0], "Bandit 2": [1, 0] });
    table.tell({ type: "move-tokens", characters: ["Bandit 1", "Bandit 2"].map(table.id), by: { x: 1, y: 2 } });
    expect([table.at("Bandit 1"), table.at("Bandit 2")]).toStrictEqual([
      [1, 2],
      [2, 2],
    ]);
  });
});

describe("a stocked dungeon", () => {
  function stocked(foes = bandit({ count: 2 })) {
    const table = sceneWith().join("Ada").send("Ada", wizard()).setting("roa.rounds", "at-once");
    table.onMap({ Wizard: [9, 5] }, { walls: wall, doors: [{ at: [10, 5, 10, 6] }] }).tell(foes);
    const band = Object.keys(table.view().characters).slice(1);
    const open = () => table.send("Ada", { type: "set-door", door: table.view().map.doors[0].id, open: true });
    return { table: table.tell({ type: "place-tokens", at: { x: 15, y: 5 }, characters: band }), open };
  }

  test("shows nobody until the door is opened", () => {
    const { table, open } = stocked();
    expect(table.seenBy("Ada")).not.toContain("Bandit");
    expect(open().last("Ada").title).toBe("Bandit 1 and Bandit 2 appear");
  });

  test("keeps out of a fight that it neither sees nor hears", () => {
    const { table } = stocked();
    table
      .tell(bandit({ name: "Rat", speed: 0 }))
      .place({ Rat: [0, 0] })
      .begin()
      .order("Wizard", "defend")
      .fightRound()
      .fightRound();
    expect([table.plans()["Bandit A"], table.seenBy("Ada").includes("Bandit")]).toStrictEqual(["wait", false]);
  });

  test("comes to a noise round a corner", () => {
    const { table, open } = stocked();
    table.tell({ type: "draw-on-map", walls: [[20, 0, 20, 11]] }).place({ "Bandit A": [11, 0], "Bandit B": [21, 0] });
    open()
      .tell(bandit({ name: "Rat", speed: 0 }))
      .place({ Rat: [0, 0] })
      .begin()
      .order("Wizard", "defend")
      .fightRound();
    expect(table.plans()).toMatchObject({ "Bandit A": "close Wizard", "Bandit B": "wait" });
  });

  test("a spell that is cast behind the wall is not sensed", () => {
    const { table, open } = stocked(creature("Fairy knight"));
    open().tell({ type: "set-door", door: table.view().map.doors[0].id, open: false });
    const before = table.journal("Ada").length;
    table.cast("Fairy knight", "Arm for Battle", {}, 1);
    expect(table.journal("Ada")).toHaveLength(before);
  });

  test("those who were put in a scene before its map are unnoticed too", () => {
    const table = sceneWith()
      .join("Ada")
      .send("Ada", knight())
      .tell({ type: "prepare-scene", name: "Crypt" })
      .tell(bandit({ count: 2 }));
    table.onMap({ "Bandit 1": [20, 5], "Bandit 2": [5, 5] }, { walls: wall, entrance: { x: 0, y: 0 } });
    table.tell({ type: "open-scene", name: "Crypt", characters: [table.id("Knight")] });
    expect(Object.values(table.view("Ada").characters).map(({ name }) => name)).toStrictEqual(["Knight", "Bandit"]);
  });

  test("a rewind hides again what was noticed", () => {
    const { table, open } = stocked();
    const rewind = table.checkpoint();
    open();
    expect(Object.keys(rewind().view("Ada").characters)).toHaveLength(1);
  });
});

describe("the dark", () => {
  function cave() {
    const table = sceneWith()
      .join("Ada")
      .send("Ada", knight({ gear: { "Broad sword": 1, "Large shield": 1, Torch: 2 } }))
      .setting("roa.rounds", "at-once");
    table
      .lighting("dark")
      .onMap({ Knight: [0, 5] })
      .tell(bandit({ senses: ["dark-sight"] }))
      .place({ Bandit: [5, 5] });
    const light = () =>
      table.send("Ada", {
        type: "light-up",
        character: table.id("Knight"),
        belonging: table.gear("Knight", "Torch").id,
      });
    return { table, light };
  }

  test("hides a foe until it is within arm's reach, and then costs 40", () => {
    const { table } = cave();
    expect(table.begin().seenBy("Ada")).not.toContain("Bandit");
    expect(table.fightRound().fightRound(MISS, MISS).needs()).toStrictEqual([20, 65]);
  });

  test("a torch shows it, can be put out and lit again, and burns down", () => {
    const { table, light } = cave();
    expect([light().last("Ada").title, table.gear("Knight", "Torch").quantity]).toStrictEqual(["Bandit appears", 1]);
    table
      .pass(3000)
      .tell({ type: "put-out-light", character: table.id("Knight") })
      .pass(9000);
    light().pass(599);
    expect([table.view("Ada").map.tokens[table.id("Bandit")], table.gear("Knight", "Torch").quantity]).toStrictEqual([
      { x: 5, y: 5 },
      1,
    ]);
    expect([table.pass(1).last().notes[0], table.view("Ada").map.tokens[table.id("Bandit")]]).toStrictEqual([
      "Knight’s torch burns out.",
      undefined,
    ]);
  });

  test("outdoors it is dim at night, and a light spell mends that", () => {
    const table = sceneWith(wizard({ spells: ["Saint's Lamp"] }), bandit())
      .lighting("outdoors")
      .pass(15 * 3600);
    const rewind = table.checkpoint();
    expect(table.begin().fightRound(MISS, MISS).needs()).toStrictEqual([30, 45]);
    expect(rewind().cast("Wizard", "Saint's Lamp", {}, 1).begin().fightRound(MISS, MISS).needs()).toStrictEqual([
      50, 65,
    ]);
  });
});

describe("readying", () => {
  test("a spell is held until new foes come, and its mana is spent once", () => {
    const table = sceneWith(wizard({ spells: ["Cinder"] }), bandit())
      .begin()
      .order("Bandit", "wait");
    table.order("Wizard", "cast", { spell: "Cinder", ready: true }).fightRound().fightRound().fightRound();
    table
      .tell(bandit({ name: "Thug" }))
      .order("Thug", "wait")
      .fightRound(1, 2, 3);
    expect([table.health(), table.meter("Wizard", "wizard-mana")]).toStrictEqual([
      { Wizard: 10, Bandit: 10, Thug: 5 },
      8,
    ]);
  });

  test("a shot waits for the door to open, and is the better for it", () => {
    const table = sceneWith(archer(), bandit({ speed: 0 })).onMap(
      { Archer: [5, 5], Bandit: [12, 5] },
      { walls: wall, doors: [{ at: [10, 5, 10, 6] }] },
    );
    table.begin().order("Archer", "shoot", { weapon: "Short bow", ready: true }).fightRound();
    expect(
      table.tell({ type: "set-door", door: table.view().map.doors[0].id, open: true }).fightRound(MISS).needs(),
    ).toStrictEqual([70]);
  });
});

describe("foes think", () => {
  test("a band tests its morale at its first loss and at half, and the Storyteller can overrule it", () => {
    const table = sceneWith(knight(), bandit({ count: 4, morale: 50 }))
      .begin()
      .order("Knight", "wait");
    const round = (...faces) =>
      table
        .tell({ type: "roa.order", characters: [table.id("Bandit 3"), table.id("Bandit 4")], kind: "wait" })
        .fightRound(...faces);
    table.order("Bandit 2", "wait").harm("Bandit 1", 10);
    round(50);
    round().harm("Bandit 2", 10);
    expect(round(51).plans()).toMatchObject({ "Bandit 3": "flee", "Bandit 4": "flee" });
    expect(table.tell(table.journal().at(-2).offers[0].command).plans()["Bandit 3"]).toBe("wait");
  });

  test("newcomers do not lose heart over a band that was beaten before they came", () => {
    const table = sceneWith(knight(), bandit({ morale: 50 }), bandit({ name: "Lookout" }))
      .begin()
      .order("Lookout", "wait")
      .order("Knight", "wait")
      .harm("Bandit", 10)
      .fightRound()
      .tell(bandit({ count: 5, morale: 50 }));
    expect(table.last().title).toBe("Five bandits appear");
    for (const number of [2, 3, 4, 5, 6]) table.order(`Bandit ${number}`, "wait");
    expect(table.fightRound().plans()["Bandit 6"]).toBe("wait");
    expect(table.harm("Bandit 2", 10).fightRound(51).plans()["Bandit 6"]).toBe("flee");
  });

  test("those who were beaten in an earlier fight are no loss in the next, and no part of its end", () => {
    const table = sceneWith(knight(), bandit({ count: 2, morale: 50 }))
      .harm("Bandit 1", 10)
      .begin()
      .order("Knight", "wait")
      .order("Bandit 2", "wait");
    expect(table.fightRound().plans()["Bandit 2"]).toBe("wait");
    expect(table.tell({ type: "roa.end-fight" }).last()).toMatchObject({ title: "The fight is over" });
  });

  test("one who is cornered yields", () => {
    const rooms = [{ x: 1, y: 1, width: 12, height: 1 }];
    const table = sceneWith(knight(), bandit())
      .onMap({ Knight: [2, 1], Bandit: [1, 1] }, { rooms })
      .begin()
      .condition("Bandit", "Frightened");
    expect([table.fightRound(MISS, MISS).conditions("Bandit"), table.view().modules.roa.fight.won]).toStrictEqual([
      ["Frightened", "Yielded"],
      true,
    ]);
  });

  test("one of a band stops to wake a sleeper", () => {
    const table = sceneWith(knight(), bandit({ count: 4 }))
      .begin({ yards: 99 })
      .condition("Bandit 1", "Asleep")
      .order("Knight", "defend");
    expect([table.plans()["Bandit 4"], table.plans()["Bandit 3"]]).toStrictEqual(["help Bandit 1", "close Knight"]);
    expect(table.fightRound().conditions("Bandit 1")).toStrictEqual([]);
  });
});

describe("an order that needs a walk", () => {
  const healer = () => wizard({ skills: { Healing: 90 }, spells: ["Sweat It Out"] });

  test("a touch is kept, with its mana, until the caster has got there", () => {
    const table = sceneWith(healer(), knight(), bandit({ speed: 0 }))
      .onMap({ Wizard: [0, 0], Knight: [8, 0], Bandit: [29, 11] })
      .condition("Knight", "Poisoned")
      .begin()
      .order("Knight", "defend")
      .order("Wizard", "cast", { spell: "Sweat It Out", target: "Knight" });
    const full = table.meter("Wizard", "wizard-mana");
    expect([table.fightRound().meter("Wizard", "wizard-mana"), table.at("Wizard")]).toStrictEqual([full, [7, 0]]);
    expect([table.fightRound().fightRound().fightRound(1).conditions("Knight"), table.plans().Wizard]).toStrictEqual([
      [],
      "melee",
    ]);
  });

  test("a breath is kept until its mark is in range", () => {
    const table = sceneWith(knight(), bandit({ powers: ["Fiery breath"] }))
      .onMap({ Knight: [0, 0], Bandit: [12, 0] })
      .begin()
      .order("Knight", "wait")
      .order("Bandit", "power", { power: "Fiery breath", target: "Knight" });
    expect(table.fightRound().character("Bandit").sheet.powersSpent).toBeUndefined();
    expect(table.fightRound(MISS, 2, 2).health().Knight).toBe(6);
  });

  test("one whose square is taken stops beside it, and fights", () => {
    const table = sceneWith(knight(), wizard(), bandit({ speed: 0 }))
      .onMap({ Knight: [0, 0], Wizard: [9, 0], Bandit: [29, 11] })
      .begin()
      .order("Knight", "move", { to: { x: 9, y: 0 } });
    expect([table.fightRound().fightRound().plans().Knight, table.at("Knight")]).toStrictEqual(["melee", [8, 0]]);
  });

  test.each(["move", "melee"])("nobody walks back from where the Storyteller has put them, after a %s", (kind) => {
    const table = sceneWith(knight(), bandit({ speed: 0 }))
      .onMap({ Knight: [0, 0], Bandit: [29, 11] })
      .begin()
      .order("Knight", kind, { to: { x: 2, y: 0 } })
      .fightRound();
    expect(
      table
        .place({ Knight: [9, 9] })
        .fightRound()
        .at("Knight"),
    ).toStrictEqual([9, 9]);
  });
});

describe("what nobody can see", () => {
  test("a spell finds the hidden in its range, and not the whole dungeon", () => {
    const table = sceneWith(wizard({ skills: { Divination: 90 }, spells: ["Flush the Covert"] }));
    table.onMap({ Wizard: [9, 0] }, { walls: wall });
    for (const name of ["Near", "Far", "Walled"]) table.tell(bandit({ name, hidden: 1 }));
    table.tell(bandit({ name: "Unplaced" })).place({ "Near A": [5, 0], "Far A": [0, 11], "Walled A": [11, 0] });
    const { characters } = table.cast("Wizard", "Flush the Covert", {}, 1).view();
    expect(Object.values(characters).flatMap(({ name, hidden }) => (hidden ? [] : name))).toStrictEqual([
      "Wizard",
      "Near",
    ]);
  });

  test("a sleeper notices nobody, and a sleeping guard does not join in", () => {
    const table = sceneWith(knight())
      .onMap({ Knight: [0, 0] })
      .condition("Knight", "Asleep")
      .tell(bandit());
    expect(table.place({ Bandit: [9, 0] }).character("Bandit").hidden).toBe(true);
    const guarded = sceneWith(knight(), bandit())
      .onMap({ Knight: [0, 0], Bandit: [9, 0] })
      .condition("Bandit", "Asleep");
    const { fights } = guarded.begin().order("Knight", "defend").fightRound().state.play.modules.roa;
    expect(Object.values(fights)[0].joined).toStrictEqual([]);
  });

  test("a foe makes for someone invisible only within earshot", () => {
    const from = (x) =>
      sceneWith(knight(), bandit())
        .onMap({ Knight: [0, 0], Bandit: [x, 0] })
        .harm("Bandit", 1)
        .condition("Knight", "Invisible")
        .begin()
        .plans().Bandit;
    expect([from(10), from(11)]).toStrictEqual(["close Knight", "wait"]);
  });
});

test("a bowman whom the computer orders still shoots at those he cannot reach", () => {
  const attacks = ["Club", "Short bow"].map((name) => ({ name, damage: "1D6" }));
  const table = sceneWith(wizard(), bandit({ attacks })).condition("Wizard", "Levitating").begin();
  const { rules, state } = table;
  const world = worldOf(rules, state, rules.game, { scene: state.play.scene, storyteller: true });
  const [order] = rules.game.adventuring.fighting.playRound(world, "steady");
  expect(table.tell(order).plans().Bandit).toBe("shoot Wizard");
});
