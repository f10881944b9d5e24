import { sumBy, sumOf } from "../../../src/kit/arithmetic.ts";
/** One effect of a spell, with each of its measures as a ratio to the base. */
export interface Stretched {
  readonly base: number;
  readonly effect?: number;
  readonly range?: number;
  readonly duration?: number;
  readonly area?: number;
  /** For being harder to resist. */
  readonly resistance?: number;
  readonly components?: string;
  readonly material?: number;
}

export const similarities = { strong: -1, fair: 0, weak: 1 };

/** What a material does to a spell's level. Only the best one counts. */
export const materialStrengths = [
  ["Common", 0],
  ["Rare, like silver, or an animal sacrificed", -0.5],
  ["Very rare, like gold; a gem; an intelligent or magical being sacrificed", -1],
  ["Extremely rare; magical, like a dragon’s scale; from a divine plane; a pure or a divine being sacrificed", -2],
  ["Unique; very powerful, like a unicorn’s horn; part of a demon or an angel", -3],
  ["Part of a major demon", -4],
  ["Part of a divine lord", -6],
  ["Part of a god", -7],
] as const;

function forMissing(components: string): number {
  if (components === "") return 10;
  return (
    (components.includes("I") ? 0 : 5) + (components.includes("G") ? 0 : 0.5) + (components.includes("M") ? 0 : 0.5)
  );
}

const figure = (value: number) => String(Number(value.toFixed(2)));

export function levelOfEffect({ base, components = "IGM", material = 0, ...ratios }: Stretched): {
  level: number;
  working: string;
} {
  const measures = Object.entries<number | undefined>(ratios).flatMap(([name, ratio]) =>
    ratio === undefined ? [] : [{ name, ratio }],
  );
  const raised = measures.filter(({ ratio }) => ratio > 1);
  const halvings = sumBy(measures, ({ ratio }) => (ratio < 1 ? Math.floor(Math.log2(1 / ratio)) : 0));
  const missing = forMissing(components);
  const stretched = raised.reduce((level, { ratio }) => level * ratio, base) - halvings + missing;
  const level = Math.max(base, stretched) + material;
  const steps = [
    `base ${base}`,
    ...raised.map(({ name, ratio }) => `× ${figure(ratio)} for ${name}`),
    ...(halvings > 0 ? [`− ${halvings} for halving`] : []),
    ...(missing > 0 ? [`+ ${missing} for missing components`] : []),
    ...(stretched < base ? ["(never under the base)"] : []),
    ...(material === 0 ? [] : [`${material < 0 ? "−" : "+"} ${Math.abs(material)} for the material`]),
  ];
  return { level, working: steps.length > 1 ? `${steps.join(" ")} = ${figure(level)}` : steps.join("") };
}

/** The effects' levels are added, and rounded up once. The hair keeps 6.000000000000001 from becoming 7. */
export const spellLevel = (levels: readonly number[]): number => Math.max(1, Math.ceil(sumOf(levels) - 1e-9));

export const counterLevel = (level: number): number => Math.ceil(level / 2);
