import { odds, totalsIn } from "../../../src/dice/index.ts";
import { sumBy } from "../../../src/kit/arithmetic.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { damageAdjustment } from "./abilities.ts";
import { ALL_OUT_ATTACK } from "./combat.ts";
import { damageAmount } from "./damage.ts";
import { prevails } from "./exchange.ts";
import { outcomeOf, PERCENTILE_FACES } from "./skill-roll.ts";

export interface Duellist {
  readonly skill: number;
  readonly health: number;
  readonly weapon: string;
  readonly armor: number;
  readonly strength: number;
  readonly stance: "melee" | "all-out-attack";
}

interface Variant {
  readonly doublesBeatPlain: boolean;
  readonly doubleBeforeArmor: boolean;
}

const MOST_STEPS = 200_000_000;

/** A miss, a hit and a great feat. */
const BLOWS = 3;

/** The chance of each pair of blows, as `a`'s × 3 + `b`'s. */
function blowChances(a: Duellist, b: Duellist, { doublesBeatPlain }: Variant): Float64Array {
  const rollsOf = ({ skill, stance }: Duellist, other: Duellist) => ({
    side: { unopposed: other.stance === "all-out-attack", strikes: [] },
    attempts: PERCENTILE_FACES.map((face) => ({
      chance: skill + (stance === "all-out-attack" ? ALL_OUT_ATTACK : 0),
      face,
    })),
  });
  const [one, other] = [rollsOf(a, b), rollsOf(b, a)];
  const ways = new Float64Array(BLOWS * BLOWS);
  for (const first of one.attempts) {
    const firstBlow = outcomeOf(first) === "great-feat" ? 2 : 1;
    for (const second of other.attempts) {
      const ofA = prevails(one.side, first, second, doublesBeatPlain) ? firstBlow : 0;
      const ofB = prevails(other.side, second, first, doublesBeatPlain)
        ? outcomeOf(second) === "great-feat"
          ? 2
          : 1
        : 0;
      ways[ofA * BLOWS + ofB] = (ways[ofA * BLOWS + ofB] ?? 0) + 1;
    }
  }
  return ways.map((count) => count / PERCENTILE_FACES.length ** 2);
}

/** For each kind of blow, the damage that it can do, with its chance. Anything that would fell the target is one case. */
function damagesOf(
  striker: Duellist,
  target: Duellist,
  { doubleBeforeArmor }: Variant,
): (readonly [number, number])[][] {
  const rolls = totalsIn(odds(striker.weapon));
  const of = (greatFeat: boolean) => {
    const chances = new Map<number, number>();
    for (const [total, chance] of rolls) {
      const force = total + damageAdjustment(striker.strength);
      const amount = Math.min(target.health, damageAmount(force, target.armor, greatFeat, doubleBeforeArmor));
      chances.set(amount, (chances.get(amount) ?? 0) + chance);
    }
    return [...chances];
  };
  return [[[0, 1]], of(false), of(true)];
}

/** A round that changes something: the damage to each, and its chance. */
function movesOf(a: Duellist, b: Duellist, variant: Variant) {
  const [toB, toA] = [damagesOf(a, b, variant), damagesOf(b, a, variant)];
  const kinds = (damages: typeof toA) => damages.flat().length;
  if (kinds(toA) * kinds(toB) * Math.max(a.health * b.health, 100) > MOST_STEPS) {
    refuse(
      "limit",
      `An exact duel is limited to ${MOST_STEPS.toLocaleString("en")} steps of work, so try less health or smaller weapons.`,
    );
  }
  const moves = new Map<number, { toA: number; toB: number; chance: number }>();
  blowChances(a, b, variant).forEach((chance, blows) => {
    for (const [byA, first] of chance > 0 ? (toB[Math.floor(blows / BLOWS)] ?? []) : []) {
      for (const [byB, second] of toA[blows % BLOWS] ?? []) {
        const key = byB * (b.health + 1) + byA;
        moves.set(key, { toA: byB, toB: byA, chance: (moves.get(key)?.chance ?? 0) + chance * first * second });
      }
    }
  });
  moves.delete(0);
  return [...moves.values()];
}

/** The exact chances of a fight between two, until one is at 0 health. Health only falls, so one sweep covers every state. */
export function duelOdds(a: Duellist, b: Duellist, variant: Variant) {
  const moves = movesOf(a, b, variant);
  const moving = sumBy(moves, ({ chance }) => chance);
  if (moving === 0) return { a: 0, b: 0, both: 0, stalemate: 1, rounds: null };
  const reached = new Float64Array(a.health * b.health);
  reached[0] = 1;
  let [aWins, bWins, both, rounds] = [0, 0, 0, 0];
  for (let state = 0; state < reached.length; state++) {
    const stays = (reached[state] ?? 0) / moving;
    if (stays === 0) continue;
    rounds += stays;
    const leftA = a.health - Math.floor(state / b.health);
    const leftB = b.health - (state % b.health);
    for (const { toA, toB, chance } of moves) {
      const next = state + toA * b.health + toB;
      if (toA < leftA && toB < leftB) reached[next] = (reached[next] ?? 0) + stays * chance;
      else if (toA < leftA) aWins += stays * chance;
      else if (toB < leftB) bWins += stays * chance;
      else both += stays * chance;
    }
  }
  return { a: aWins, b: bWins, both, stalemate: 0, rounds };
}
