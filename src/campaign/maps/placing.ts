import type { Character } from "../../kit/character.ts";
import { without } from "../../kit/keyed.ts";
import { March } from "../../kit/maps/march.ts";
import type { Point } from "../../kit/maps/plan.ts";
import { type Square, Terrain } from "../../kit/maps/terrain.ts";
import { revealAll } from "../characters/arrivals.ts";
import { masterOf } from "../characters/sides.ts";
import type { Decision } from "../engine/decision.ts";
import { changeBoard } from "./boards.ts";
import { groundIn, groundOf } from "./ground.ts";

/** The free square nearest to one. A full room overflows through its doors. */
function roomNear(march: March, id: string, start: Point): Point | undefined {
  const { terrain, setting } = march;
  if (!terrain || !setting.board) return undefined;
  const first = terrain.squareAt(start);
  const isDry = (square: Square) => march.bodyOf(id).swims || !terrain.isWater(square) || square === first;
  const search = (ways: Terrain) => {
    for (const { square } of ways.around(first))
      if (isDry(square) && march.hasRoom(id, square)) return terrain.pointOf(square);
    return undefined;
  };
  const doors = Object.entries(setting.board.doors).map(
    ([key, door]) => [key, { ...door, open: !door.secret }] as const,
  );
  return search(terrain) ?? search(new Terrain(setting.board.plan, Object.fromEntries(doors)));
}

/** Puts characters on the free squares nearest to those wanted. Whoever finds no room is left off the map. */
function placeEach(decision: Decision, scene: string, wanted: readonly (readonly [string, Point])[]): void {
  const { setting } = groundIn(decision, scene);
  if (!setting.board || wanted.length === 0) return;
  const tokens = wanted.reduce((others, [id]) => without(others, id), setting.board.tokens);
  const march = new March({ ...setting, board: { ...setting.board, tokens } });
  for (const [key, start] of wanted) {
    const value = roomNear(march, key, start);
    if (value) march.move(key, value);
    if (value ?? key in setting.board.tokens) changeBoard(decision, { kind: "tokens", key, value }, scene);
  }
}

export const placeAround = (decision: Decision, scene: string, ids: readonly string[], start: Point): void =>
  placeEach(
    decision,
    scene,
    ids.map((id) => [id, start]),
  );

/** In steps: near enough to be struck in the first round, and no nearer. */
const FACING = 3;

/** Puts characters where the party can see them, and reveals them. */
export function bringOn(decision: Decision, scene: string, newcomers: readonly Character[]): void {
  const ground = groundIn(decision, scene);
  const { terrain } = ground;
  const party = ground.cast.flatMap(({ id, side }) => (side === "party" ? ground.squaresOf(id) : []));
  const [first] = party;
  if (terrain && first !== undefined) {
    const gap = (square: Square) => Math.min(...party.map((each) => terrain.stepsApart(each, square)));
    // Of those as far off, open floor comes before a passage or a corner.
    const worth = (square: Square) => 10 * gap(square) + terrain.exitsOf(square).steps.length;
    let best = first;
    for (const { square } of terrain.around(
      first,
      (each) => terrain.line(first, each) === "clear" && !terrain.isWater(each),
    )) {
      if (gap(square) > FACING) break;
      if (worth(square) > worth(best)) best = square;
    }
    placeAround(
      decision,
      scene,
      newcomers.map(({ id }) => id),
      terrain.pointOf(best),
    );
  }
  revealAll(
    decision,
    newcomers.filter(({ hidden }) => hidden),
  );
}

export function meetFoes(decision: Decision): void {
  const { rules, scene } = decision;
  const ground = groundIn(decision, scene);
  const foes = ground.cast.filter((each) => each.side === "foe" && !rules.game.glance(each).down);
  if (foes.some(({ hidden }) => !hidden)) return;
  const waiting = foes.filter(({ id, unnoticed }) => unnoticed && !ground.placeOf(id));
  if (waiting.length > 0) bringOn(decision, scene, waiting);
}

/** Newcomers to the party stand at the entrance, or else with the others, and followers by their masters. */
export function placeNewcomers(decision: Decision, scene: string): void {
  const ground = groundIn(decision, scene);
  const [others] = ground.cast.flatMap(({ id, side }) => (side === "party" ? (ground.placeOf(id) ?? []) : []));
  const wanted = ground.cast.flatMap((each) => {
    const isNew = each.side === "party" || !(each.id in decision.before.play.characters);
    if (!isNew || ground.placeOf(each.id)) return [];
    const hasJustCome = decision.before.play.characters[each.id]?.scene !== scene;
    const entrance = ground.setting.board?.entrance ?? (hasJustCome ? others : undefined);
    const start = ground.placeOf(masterOf(each) ?? "") ?? (each.side === "party" ? entrance : undefined);
    return start ? [[each.id, start] as const] : [];
  });
  placeEach(decision, scene, wanted);
}

/** One creature to a square. Whoever was there first keeps it, unless they are hidden. */
export function makeRoom(decision: Decision, scene: string): void {
  const ground = groundIn(decision, scene);
  const before = groundOf(decision.rules.game, decision.before.play, scene);
  const claim = ({ id, hidden }: Character) =>
    2 * Number(hidden) + Number(before.placeOf(id) !== ground.placeOf(id) || !before.bodyOf(id).solid);
  const taken = new Set<Square>();
  const crowded = ground.cast
    .filter(({ id }) => ground.bodyOf(id).solid)
    .sort((a, b) => claim(a) - claim(b))
    .flatMap(({ id }) => {
      const [squares, at] = [ground.squaresOf(id), ground.placeOf(id)];
      if (at && squares.some((square) => taken.has(square))) return [{ id, at }];
      for (const square of squares) taken.add(square);
      return [];
    });
  placeEach(
    decision,
    scene,
    crowded.map(({ id, at }) => [id, at]),
  );
  // Someone in sight may have been put where one who is hidden stands.
  if (crowded.some(({ id }) => !ground.setting.characters[id]?.hidden)) makeRoom(decision, scene);
}
