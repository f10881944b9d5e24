import type { Modifier } from "../expression.ts";
import { averaged, type Faces, type Work, type Worth } from "./die.ts";
import { added, binomial, mixed, only, repeated, type Spread } from "./spread.ts";

export type Selection = Modifier & { kind: "keep" | "drop" };

export const isSelection = (modifier: Modifier): modifier is Selection =>
  modifier.kind === "keep" || modifier.kind === "drop";

/** Which of the dice count, when they are laid out from the highest down: `from`, and those before `to`. */
export type Window = readonly [from: number, to: number];

export function narrowed([from, to]: Window, { kind, end, count }: Selection): Window {
  const some = Math.min(count, to - from);
  if (kind === "keep") return end === "highest" ? [from, from + some] : [to - some, to];
  return end === "highest" ? [from + some, to] : [from, to - some];
}

const chanceOf = (faces: Faces) => faces.reduce((sum, [, chance]) => sum + chance, 0);

/**
 * The first `kept` of `count` dice, in the order of `faces`. For each face that the last kept die may show, it sums over how
 * many dice beat that face, by Horner's rule.
 */
function first(work: Work, faces: Faces, count: number, kept: number, worth: Worth): Spread {
  const { budget } = work;
  budget.foresee((kept * (kept - 1) * faces.length ** 3) / 6 + faces.length * kept * count * 4);
  let [better, rest] = [0, chanceOf(faces)];
  const cases = faces.map(([face, chance], index): [Spread, number] => {
    budget.charge(kept * count * 4);
    const beating = binomial(budget, count, better);
    const level = index === faces.length - 1 ? 1 : chance / rest;
    const weight = (above: number) =>
      (beating[above] ?? 0) *
      binomial(budget, count - above, level)
        .subarray(kept - above)
        .reduce((sum, each) => sum + each, 0);
    const most = index === 0 ? 0 : kept - 1;
    const betterDie =
      most > 0 &&
      averaged(
        work,
        faces.slice(0, index).map(([each, share]) => [each, share / better]),
        worth,
      );
    const own = worth(face);
    let ties = repeated(budget, own, kept - most);
    let sum = mixed(budget, [[ties, weight(most)]]);
    for (let above = most - 1; betterDie && above >= 0; above--) {
      ties = added(budget, ties, own);
      sum = mixed(budget, [
        [added(budget, sum, betterDie), 1],
        [ties, weight(above)],
      ]);
    }
    [better, rest] = [better + chance, rest - chance];
    return [sum, 1];
  });
  return mixed(budget, cases);
}

/** Any window. It deals the dice out face by face from the highest, and keeps a total for each number dealt. */
function middle({ budget }: Work, faces: Faces, count: number, [from, to]: Window, worth: Worth): Spread {
  budget.foresee((faces.length * count * count * (300 + ((to - from) * faces.length) / 2)) / 2);
  let totals = new Map([[0, only(0)]]);
  let rest = chanceOf(faces);
  for (const [index, [face, chance]] of faces.toReversed().entries()) {
    const last = index === faces.length - 1;
    const several = [only(0)];
    while (several.length <= to - from) several.push(added(budget, several.at(-1) ?? only(0), worth(face)));
    const ways = new Map<number, [Spread, number][]>();
    for (const [dealt, total] of totals) {
      for (const [showing, weight] of binomial(budget, count - dealt, last ? 1 : chance / rest).entries()) {
        if (last && dealt + showing < count) continue;
        const inside = Math.max(0, Math.min(dealt + showing, to) - Math.max(dealt, from));
        const known = ways.get(dealt + showing) ?? [];
        known.push([added(budget, total, several[inside] ?? only(0)), weight]);
        ways.set(dealt + showing, known);
      }
    }
    totals = new Map([...ways].map(([dealt, parts]) => [dealt, mixed(budget, parts)]));
    rest -= chance;
  }
  return totals.get(count) ?? only(0);
}

export function windowed(work: Work, faces: Faces, count: number, [from, to]: Window, worth: Worth): Spread {
  if (from >= to) return only(0);
  if (to - from === count) return repeated(work.budget, averaged(work, faces, worth), count);
  if (from === 0) return first(work, faces.toReversed(), count, to, worth);
  return to === count ? first(work, faces, count, to - from, worth) : middle(work, faces, count, [from, to], worth);
}
