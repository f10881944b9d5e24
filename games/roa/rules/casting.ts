import { clamp } from "../../../src/kit/arithmetic.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { type Part, tally, type Tally } from "../../../src/kit/tally.ts";
import { DAY, HOUR, MINUTE } from "../../../src/kit/time.ts";
import { ROUND_SECONDS } from "./combat.ts";
import { type Branch, branchSkill, divineAdjustments, type Magic } from "./magic.ts";

export const chantNames = ["minute", "ten-minutes", "long-lasting", "days"] as const;

export type Chant = (typeof chantNames)[number];

export const chants: Readonly<Record<Chant, { name: string; lowers: number; highestLevel: number }>> = {
  minute: { name: "A minute", lowers: 1, highestLevel: 5 },
  "ten-minutes": { name: "Ten minutes", lowers: 2, highestLevel: 50 },
  "long-lasting": { name: "Ten minutes, for a spell that lasts from an hour to a week", lowers: 3, highestLevel: 50 },
  days: { name: "A day for each level", lowers: 3, highestLevel: Infinity },
};

/** How a caster goes about it. `hasten` is the rounds to be saved. */
export interface Pace {
  readonly chant?: Chant;
  readonly hasten?: number;
}

function unhurried(level: number, chant?: Chant): number {
  if (chant === undefined) return level * ROUND_SECONDS;
  return chant === "days" ? level * DAY : chant === "minute" ? MINUTE : 10 * MINUTE;
}

/** `rounds` is a spell's own casting time, which no chant shortens. */
export function castingSeconds(level: number, { chant, hasten = 0 }: Pace, rounds?: number): number {
  const usual = chant === undefined && rounds !== undefined ? 0 : unhurried(level, chant);
  return Math.max(usual, (rounds ?? 0) * ROUND_SECONDS) - hasten * ROUND_SECONDS;
}

/** The level that is paid for and rolled against. */
export const castLevel = (level: number, { chant, hasten = 0 }: Pace): number =>
  Math.max(1, level - (chant ? chants[chant].lowers : 0)) + hasten;

/** `lasts` is the spell's duration in seconds, where it has one. */
export function whyNotPace(level: number, pace: Pace, lasts?: number, rounds?: number): Refusal | undefined {
  const { chant } = pace;
  if (chant && level > chants[chant].highestLevel)
    return refusal("no-chant", `That chant helps only spells up to level ${chants[chant].highestLevel}.`);
  if (chant === "long-lasting" && !(lasts !== undefined && lasts >= HOUR && lasts <= 7 * DAY)) {
    return refusal("no-chant", "That chant helps only a spell that lasts from an hour to a week.");
  }
  return castingSeconds(level, pace, rounds) < 0
    ? refusal("too-fast", "A casting cannot take less than no time.")
    : undefined;
}

export const domainAdjustments = { prime: 20, secondary: 10, unrelated: -20 };

export type Domain = keyof typeof domainAdjustments;

export const FRIENDLY_GOD = -10;

/** The highest level that a god's servant can grant. */
export const servantGrants = (domain: Domain): number => (domain === "prime" ? 5 : 3);

function callingOf(magic: Magic, branch: Branch, priestly: boolean): Part {
  if (magic === "bard") return { label: "In song", value: branch === "possession" ? 10 : -40 };
  return { label: "Divine favour", value: magic === "priest" && !priestly ? divineAdjustments[branch] : 0 };
}

/** A priest's or a bard's adjustment applies to each branch before the lowest is taken. */
export const weakestBranch = (
  magic: Magic,
  branches: readonly Branch[],
  skill: (branch: Branch) => number,
  priestly = false,
): Tally =>
  branches
    .map((branch) =>
      tally([{ label: branchSkill(magic, branch), value: skill(branch) }, callingOf(magic, branch, priestly)]),
    )
    .reduce((weakest, each) => (each.total < weakest.total ? each : weakest));

export function levelParts(level: number, pace: Pace = {}): Part[] {
  return [
    { label: `Level ${level} spell`, value: -10 * level },
    { label: "Chanting", value: 10 * (level - castLevel(level, { chant: pace.chant })) },
    { label: "Haste", value: -10 * (pace.hasten ?? 0) },
  ];
}

/** A caster who misses by no more than this feels it in time to stop. */
export const ABORT_MARGIN = 10;

export const miscastPowers = ["normal", "none", "erratic", "half", "double", "wrong-target"] as const;
export const miscastEffects = ["normal", "none", "partial", "related", "opposite", "weird"] as const;

export interface Distortion {
  readonly power: (typeof miscastPowers)[number];
  readonly effect: (typeof miscastEffects)[number];
}

export interface Miscast extends Distortion {
  readonly cursed: boolean;
}

/** What is left of a bonus that is distorted. Whatever comes in its place is the Storyteller's to tell. */
export function distortedBonus(value: number, { power, effect }: Distortion): number {
  const byPower = { normal: 1, none: 0, erratic: 1, half: 0.5, double: 2, "wrong-target": 0 }[power];
  const byEffect = { normal: 1, none: 0, partial: 0.5, related: 0, opposite: -1, weird: 0 }[effect];
  return Math.trunc(value * byPower * byEffect);
}

/** With no power there is no second die, unless the magic is out of control. */
export const needsEffectDie = (first: number, uncontrolled = false): boolean => first !== 2 || uncontrolled;

export function miscastOf(magic: Magic, first: number, second?: number, uncontrolled = false): Miscast {
  const curse = uncontrolled ? first === 1 || second === 1 : first === 1 && second === 1;
  const power = miscastPowers[first - 1] ?? "none";
  const effect = curse || power === "none" ? "none" : (miscastEffects[(second ?? 2) - 1] ?? "none");
  return { power, effect, cursed: curse && magic !== "priest" };
}

/** In percent, for a caster who stops whenever they can. */
export function castingOdds(chance: number, magic: Magic) {
  const within = (value: number) => clamp(value, 0, 100);
  const miscast = 100 - within(chance + ABORT_MARGIN);
  return {
    success: within(chance),
    abort: 100 - miscast - within(chance),
    miscast,
    curse: magic === "priest" ? 0 : miscast / 36,
  };
}

/** The percent chance of learning to repeat a miscast. */
export const discoveryChance = (skill: number, level: number): number =>
  Math.max(0, Math.floor((skill - 10 * level) / 10));

/** What a boost adds to Magic Defense, and takes off damage. One against a branch is feeble at close quarters. */
export const boostOf = (against: "branch" | "essence", level: number, close: boolean) =>
  against === "essence"
    ? { defence: 20 * level, damage: 20 * level }
    : { defence: 5 * level, damage: (close ? 1 : 5) * level };

/** The level of permanenting that holds a spell for good. */
export const permanentingLevel = (level: number, onPerson: boolean): number =>
  Math.max(9, onPerson ? 3 * level : level);

const powerWords: Record<Miscast["power"], string> = {
  normal: "at its usual power",
  none: "with no power, so nothing is cast forth",
  erratic: "erratically",
  half: "at half power",
  double: "at double power",
  "wrong-target": "on the wrong target",
};

const effectWords: Record<Miscast["effect"], string> = {
  normal: "its usual effect",
  none: "no effect",
  partial: "part of its effect",
  related: "a different but related effect, for you to tell",
  opposite: "the opposite effect",
  weird: "a weird effect: the first thing that you think of",
};

export const miscastText = ({ power, effect }: Distortion): string =>
  power === "none" ? `It fails ${powerWords.none}.` : `It comes out ${powerWords[power]}, with ${effectWords[effect]}.`;

/** Where mana is thin, a spell takes twice as much. */
export const manaCost = (level: number, pace: Pace, mana = "usual"): number =>
  castLevel(level, pace) * (mana === "thin" ? 2 : 1);
