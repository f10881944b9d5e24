import { type DiceTerm, type Modifier, passes } from "../expression.ts";
import type { Budget } from "./budget.ts";
import { added, mixed, only, type Spread } from "./spread.ts";

export interface Work {
  readonly budget: Budget;
  /** How many times in a row one die is followed as it explodes. */
  readonly depth: number;
}

/** The faces that a die can show, from the lowest up, each with its chance. */
export type Faces = readonly (readonly [face: number, chance: number])[];

export function evenFaces(
  { budget }: Work,
  { lowest, highest }: DiceTerm,
  allowed: (face: number) => boolean = () => true,
): Faces {
  budget.charge(100 * (highest - lowest + 1));
  const faces = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index).filter(allowed);
  return faces.map((face) => [face, 1 / faces.length]);
}

export type Reroll = Modifier & { kind: "reroll-once" | "reroll-until" };

export const isReroll = (modifier: Modifier): modifier is Reroll => modifier.kind.startsWith("reroll");

export const replacements = (work: Work, term: DiceTerm, { kind, test }: Reroll): Faces =>
  evenFaces(work, term, (face) => kind === "reroll-once" || !passes(face, test));

export function rerolled(work: Work, term: DiceTerm, faces: Faces, reroll: Reroll): Faces {
  const again = faces.reduce((sum, [face, chance]) => sum + (passes(face, reroll.test) ? chance : 0), 0);
  const chances = new Map(faces.filter(([face]) => !passes(face, reroll.test)));
  for (const [face, chance] of again > 0 ? replacements(work, term, reroll) : []) {
    chances.set(face, (chances.get(face) ?? 0) + again * chance);
  }
  return [...chances].sort(([a], [b]) => a - b);
}

/** How many times in a row a fresh die shows its highest face, up to `most`. */
export function explosions({ lowest, highest }: DiceTerm, most: number): Spread {
  const chance = 1 / (highest - lowest + 1);
  return {
    least: 0,
    step: 1,
    chances: Float64Array.from({ length: most + 1 }, (_, times) => chance ** times * (1 - chance)),
  };
}

export const withoutHighest = (work: Work, term: DiceTerm): Faces =>
  evenFaces(work, term, (face) => face < term.highest);

export type Worth = (face: number) => Spread;

export const averaged = ({ budget }: Work, faces: Faces, worth: Worth): Spread =>
  mixed(
    budget,
    faces.map(([face, chance]) => [worth(face), chance]),
  );

/** What a die of each face adds to the total, once it has been through modifiers that treat each die by itself. */
export function worthAfter(work: Work, term: DiceTerm, [modifier, ...later]: readonly Modifier[]): Worth {
  if (!modifier) return (face) => only(face);
  if (modifier.kind === "count") return (face) => only(Number(passes(face, modifier.test)));
  const worth = worthAfter(work, term, later);
  if (isReroll(modifier)) {
    const fresh = averaged(work, replacements(work, term, modifier), worth);
    return (face) => (passes(face, modifier.test) ? fresh : worth(face));
  }
  const { budget, depth } = work;
  let chain = averaged(work, withoutHighest(work, term), worth);
  const chains = [...explosions(term, depth - 1).chances].map(
    (chance) => [(chain = added(budget, chain, worth(term.highest))), chance] as const,
  );
  const exploded = mixed(budget, chains);
  return (face) => (face === term.highest ? exploded : worth(face));
}
