import { sumBy } from "../kit/arithmetic.ts";
import { type Hex, hexAt, hexesApart, neighboursOf, pathTo, type Terrain, waysFrom } from "../kit/realm/hexes.ts";
import type { SettlementKind } from "../kit/realm/lore.ts";
import type { Chance } from "./chance.ts";
import type { Settlement } from "./county.ts";
import { type Ground, HOURS } from "./ground.ts";

/** By the book, a count has ten barons, a baron ten knights, and a knight a hundred peasants. */
export const PEASANTS = 10_000;
const BARONY = 1000;
const KNIGHTS_FEE = 100;

/** The count's town, two castles and seven villages are the ten baronies' seats. The rest lie within those. */
const PLAN: readonly (readonly [SettlementKind, count: number, people: readonly [number, number]])[] = [
  ["town", 1, [700, 900]],
  ["castle", 2, [180, 280]],
  ["village", 7, [110, 240]],
  ["abbey", 1, [30, 60]],
  ["manor", 3, [60, 100]],
];

const FERTILE: Readonly<Record<Terrain, number>> = {
  fields: 3,
  heath: 1.2,
  forest: 1.2,
  hills: 1,
  marsh: 0.2,
  mountains: -9,
  lake: -99,
};

/** People live where there is ploughland and water, and a half day's walk apart. A wizard lives where they do not. */
export function settlementsOn(
  ground: Ground,
  chance: Chance,
  wizards: number,
  nameFor: (kind: SettlementKind) => string,
): Settlement[] {
  const wet = new Set(ground.rivers.flat());
  const fertile = (hex: Hex) => FERTILE[ground.hexes.get(hex) ?? "marsh"];
  const worth = new Map(
    [...ground.hexes.keys()].map((hex) => [
      hex,
      fertile(hex) +
        sumBy(neighboursOf(hex), (next) => Math.max(0, fertile(next))) / 9 +
        1.5 * Number(wet.has(hex)) +
        1.5 * chance.share(),
    ]),
  );
  const all: Settlement[] = [];
  for (const [kind, count, [least, most]] of [
    ...PLAN,
    ["tower", Math.min(2, Math.ceil(wizards / 8)), [2, 5]] as const,
  ]) {
    for (let made = 0; made < count; made++) {
      const room = (hex: Hex) => Math.min(5, ...all.map((each) => hexesApart(each.hex, hex)));
      const liking = (hex: Hex) => {
        if (room(hex) < 2 || fertile(hex) < 0) return -999;
        const own = worth.get(hex) ?? 0;
        return kind === "town"
          ? own - hexesApart(hex, hexAt(0, 0)) / 2
          : kind === "tower"
            ? Math.min(3, room(hex)) - own / 2
            : own + 1.3 * Math.min(4, room(hex));
      };
      const [hex] = [...worth.keys()]
        .map((each) => [each, liking(each)] as const)
        .reduce((best, each) => (each[1] > best[1] ? each : best));
      const isBarony = kind === "town" || kind === "castle" || kind === "village";
      const lords = all.filter((each) => each.kind === "town" || (each.kind === "castle" && kind !== "castle"));
      const [lord] =
        kind === "tower" || kind === "abbey"
          ? []
          : lords.sort((a, b) => hexesApart(a.hex, hex) - hexesApart(b.hex, hex));
      const people = chance.between(least, most);
      all.push({
        id: `s${all.length + 1}`,
        name: nameFor(kind),
        hex,
        kind,
        people: people > 20 ? people - (people % 10) : people,
        peasants: isBarony ? BARONY : kind === "manor" ? KNIGHTS_FEE : 0,
        lord: lord?.id,
      });
    }
  }
  return all;
}

/** Each settlement is joined to the nearest that has a road, by the easiest ground. A few more roads make rounds. */
export function roadsAmong({ hexes }: Ground, settlements: readonly Settlement[]): Hex[][] {
  const roads: Hex[][] = [];
  const paved = new Set<Hex>();
  const lay = (from: Hex, to: Hex) => {
    const ways = waysFrom(from, (hex) => {
      const terrain = hexes.get(hex);
      return terrain && (terrain === "lake" ? 99 : HOURS[paved.has(hex) ? "road" : terrain]);
    });
    const path = [from, ...pathTo((hex) => ways.get(hex)?.via, to)];
    roads.push(path);
    for (const hex of path) paved.add(hex);
  };
  const [first, ...waiting] = settlements.filter(({ kind }) => kind !== "tower").map(({ hex }) => hex);
  const joined = first === undefined ? [] : [first];
  const pairs = (from: readonly Hex[], to: readonly Hex[]) =>
    from.flatMap((a) => to.map((b) => [a, b] as const)).sort((a, b) => hexesApart(...a) - hexesApart(...b));
  for (let [pair] = pairs(joined, waiting); pair; [pair] = pairs(joined, waiting)) {
    lay(...pair);
    joined.push(...waiting.splice(waiting.indexOf(pair[1]), 1));
  }
  const isLaid = ([a, b]: readonly [Hex, Hex]) => a === b || roads.some((road) => road.includes(a) && road.includes(b));
  for (const pair of pairs(joined.slice(0, 1), joined)
    .filter((each) => !isLaid(each))
    .slice(0, 3))
    lay(...pair);
  return roads;
}
