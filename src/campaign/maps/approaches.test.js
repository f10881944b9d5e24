import { expect, test } from "vitest";
import { PointsTable } from "../../../games/points/testing.js";
import { bandit, hero, knight, sceneWith } from "../../../games/roa/testing.js";
import { approachesFor } from "./approaches.ts";

function ways(table, name, target, viewer = { storyteller: false, characters: [table.id(name)] }) {
  const { rules, state } = table;
  return approachesFor(
    rules,
    state,
    { scene: state.play.scene, viewer },
    { character: table.id(name), target: table.id(target) },
  );
}
const words = (all) => all.map(({ name, figure, text, path }) => `${name} ${figure} ${text} ${path.length}`);
const facing = (fighter, x, more) =>
  sceneWith(fighter, bandit({ speed: 0 }))
    .onMap({ [fighter.name]: [0, 0], Bandit: [x, 0] }, more)
    .begin();

test("the order, chance and path that are shown are those of the round", () => {
  const table = facing(knight(), 3);
  const [best] = ways(table, "Knight", "Bandit");
  table.tell(best.command).fightRound(90, 90);
  expect([best.figure, Object.values(best.path.at(-1))]).toStrictEqual([`${table.needs()[0]}%`, table.at("Knight")]);
  expect(best.path).toHaveLength(3);
});

test("a bow comes before a walk that lands no blow, and darkness counts", () => {
  const table = facing(hero("Archer", { skills: { Bow: 60 }, gear: { "Short bow": 1, Arrows: 9 } }), 8);
  const [bow, fists] = ways(table, "Archer", "Bandit");
  expect([bow.name, bow.path.length < 2, fists.text]).toStrictEqual([
    "Shoot",
    true,
    expect.stringContaining("No blow lands"),
  ]);
  expect(parseInt(ways(table.lighting("dim"), "Archer", "Bandit")[0].figure)).toBeLessThan(parseInt(bow.figure));
});

test("a foe who is not in sight, and a character who is not one's own, give nothing", () => {
  const table = facing(knight(), 12, { walls: [[10, 0, 10, 12]] });
  expect(ways(table, "Knight", "Bandit")).toStrictEqual([]);
  table.place({ Bandit: [2, 0] });
  expect(ways(table, "Knight", "Bandit")).not.toStrictEqual([]);
  expect(ways(table, "Bandit", "Knight", { storyteller: false, characters: [table.id("Knight")] })).toStrictEqual([]);
});

test("in the Points game it offers what can be walked to, and its command works", () => {
  const apart = (x) => {
    const table = new PointsTable()
      .hero("Ada", { dexterity: 5 })
      .foe("Goblin")
      .tell({ type: "set-map", width: 60, height: 1 });
    for (const [name, at] of Object.entries({ Ada: 0, Goblin: x }))
      table.tell({ type: "move-token", character: table.id(name), to: { x: at, y: 0 } });
    return table;
  };
  expect(ways(apart(7), "Ada", "Goblin")).toStrictEqual([]);
  const far = apart(9).tell({ type: "points.begin-fight" });
  const [nearer] = ways(far, "Ada", "Goblin");
  expect([nearer.name, nearer.figure]).toStrictEqual(["Close in", "5 m"]);
  expect(far.tell(nearer.command).view().map.tokens[far.id("Ada")].x).toBe(5);
  expect(ways(far, "Ada", "Goblin")).toStrictEqual([]);
  const table = apart(6);
  const offered = ways(table, "Ada", "Goblin");
  expect(words(offered)).toStrictEqual([expect.stringMatching(/^Attack rating \d+ Bare hands\. .* 6$/)]);
  expect(table.tell(offered[0].command).view().map.tokens[table.id("Ada")].x).toBe(5);
});
