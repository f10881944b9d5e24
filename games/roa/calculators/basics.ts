import { z } from "zod";
import { type Dice, roll } from "../../../src/dice/index.ts";
import { calculator, dice, field, rolling } from "../../../src/kit/calculator.ts";
import { notation, whole } from "../../../src/kit/fields.ts";
import { spellOut, tally } from "../../../src/kit/tally.ts";
import { AVERAGE_ABILITY, benchPress, checkDice, damageAdjustment, thrownRange } from "../rules/abilities.ts";
import { meleeSkill } from "../rules/combat.ts";
import { consciousness, damageOf } from "../rules/damage.ts";
import { baseRating, learnedRating } from "../rules/experience.ts";
import { baseMana, totalMana } from "../rules/magic.ts";
import { type Attempt, fumbles, outcomeOf, PERCENTILE, score, succeeds, winners } from "../rules/skill-roll.ts";
import { count, figure } from "./fields.ts";

/** All the first rolls, and then any fumble checks. */
function attempts(chances: readonly number[], source: Dice): Attempt[] {
  const percentile = () => roll(PERCENTILE, source).total;
  return chances
    .map((chance) => ({ chance, face: percentile() }))
    .map((attempt) => (fumbles(attempt) ? { ...attempt, check: percentile() } : attempt));
}

function attemptText(attempt: Attempt, won?: boolean): string {
  const { chance, face, check } = attempt;
  const second = check === undefined ? "" : `, then ${check}`;
  const scoring = succeeds(attempt) ? `, scoring ${score(attempt)}` : "";
  return `Rolled ${face}${second}, needing ${chance} or less: ${outcomeOf(attempt, won).replace("-", " ")}${scoring}`;
}

const abilityCheck = calculator({
  name: "roa.ability-check",
  summary: "An ability check",
  fields: {
    ability: field(count, "Ability", 12),
    adjustment: field(figure.default(0), "Harder by", 3),
    rules: field(z.enum(["standard", "quick-start"]).default("standard"), "Rules"),
    dice: dice([8]),
  },
  run({ ability, adjustment, rules, dice }) {
    const { total, working } = rolling(dice, (source) => roll(checkDice(rules), source));
    const success = total + adjustment <= ability;
    const verdict = `Rolled ${working}, needing ${ability - adjustment} or less: ${success ? "success" : "failure"}`;
    return { success, working: [verdict] };
  },
});

const skillRoll = calculator({
  name: "roa.skill-roll",
  summary: "A skill roll, with great feats and fumbles",
  fields: {
    skill: field(figure, "Skill", 55),
    adjustment: field(figure.default(0), "Easier by", 20),
    dice: dice([44]),
  },
  run({ skill, adjustment, dice }) {
    const [attempt] = rolling(dice, (source) => attempts([skill + adjustment], source)) as [Attempt];
    const scored = succeeds(attempt) ? score(attempt) : undefined;
    return { outcome: outcomeOf(attempt), score: scored, working: [attemptText(attempt)] };
  },
});

const contest = calculator({
  name: "roa.contest",
  summary: "One skill against another",
  fields: {
    a: field(figure, "First skill", 60),
    b: field(figure, "Second skill", 45),
    doublesBeatPlain: field(z.boolean().default(false), "Doubles win contests"),
    dice: dice([31, 40]),
  },
  run({ a, b, doublesBeatPlain, dice }) {
    const [first, second] = rolling(dice, (source) => attempts([a, b], source)) as [Attempt, Attempt];
    const [firstWins, secondWins] = winners([first, second], doublesBeatPlain);
    const winner: "a" | "b" | "both" | "neither" = firstWins
      ? secondWins
        ? "both"
        : "a"
      : secondWins
        ? "b"
        : "neither";
    const verdict = { a: "The first wins", b: "The second wins", both: "Both win", neither: "Neither wins" }[winner];
    return {
      winner,
      outcomeA: outcomeOf(first, firstWins),
      outcomeB: outcomeOf(second, secondWins),
      working: [attemptText(first, firstWins), attemptText(second, secondWins), verdict],
    };
  },
});

const skillRating = calculator({
  name: "roa.skill-rating",
  summary: "A skill's rating from its experience",
  fields: {
    experience: field(z.number().min(0).max(1e9), "Experience", 156),
    learning: field(z.number().positive().max(100).default(1), "Learning adjustment", 1),
    ability: field(count.default(0), "Governing ability", 10),
  },
  run({ experience, learning, ability }) {
    const base = baseRating(experience);
    const rating = learnedRating(experience, learning) + ability;
    const working = [
      `${experience} experience is ${base}% on the chart`,
      `${base} × ${learning} + ${ability} = ${rating}%`,
    ];
    return { base, rating, working };
  },
});

const melee = calculator({
  name: "roa.melee-skill",
  summary: "Melee skill from the skills in use",
  fields: { skills: field(z.array(figure).min(1).max(20), "Attack and defence skills", [60, 51]) },
  run({ skills }) {
    const rating = meleeSkill(skills);
    return { rating, working: [`(${skills.join(" + ")}) ÷ ${skills.length} = ${rating}%`] };
  },
});

const damage = calculator({
  name: "roa.damage",
  summary: "The damage of one blow",
  fields: {
    weapon: field(notation, "Weapon's dice", "1D8+1"),
    strength: field(count.default(AVERAGE_ABILITY), "Strength", 13),
    magic: field(figure.default(0), "Magic"),
    armor: field(figure.default(0), "Target's armor", 4),
    greatFeat: field(z.boolean().default(false), "Great feat"),
    doubleBeforeArmor: field(z.boolean().default(false), "Great feats pierce armor"),
    dice: dice([6]),
  },
  run({ weapon, strength, magic, armor, dice, ...doubling }) {
    const force = tally([
      { label: "Weapon", value: rolling(dice, (source) => roll(weapon, source)).total },
      { label: "Strength", value: damageAdjustment(strength) },
      { label: "Magic", value: magic },
    ]);
    const { amount, working, doubled } = damageOf({ force, armor: [{ label: "Armor", value: armor }], ...doubling });
    return {
      damage: amount,
      working: [doubled ? `(${spellOut(working)}) × 2` : spellOut(working), `${amount} damage`],
    };
  },
});

const condition = calculator({
  name: "roa.condition",
  summary: "Whether someone is conscious, unconscious or dead",
  fields: { maxHealth: field(whole(1, 1_000_000), "Full health", 12), damage: field(count, "Damage taken", 13) },
  run({ maxHealth, damage }) {
    const health = maxHealth - damage;
    const condition = consciousness(maxHealth, damage);
    return { health, condition, working: [`${maxHealth} − ${damage} = ${health} health: ${condition}`] };
  },
});

const mana = calculator({
  name: "roa.mana",
  summary: "Mana from the highest magic skill and Power",
  fields: {
    skill: field(figure, "Highest magic skill", 70),
    power: field(count.default(AVERAGE_ABILITY), "Power", 14),
  },
  run({ skill, power }) {
    const [base, total] = [baseMana(skill), totalMana(skill, power)];
    return {
      base,
      total,
      working: [`A skill of ${skill}% gives a base of ${base}`, `${base} × ${power} ÷ 10 = ${total} mana`],
    };
  },
});

const strength = calculator({
  name: "roa.strength",
  summary: "What Strength does for damage, lifting and throwing",
  fields: { strength: field(count, "Strength", 14), range: field(count.optional(), "Weapon's range", 30) },
  run({ strength, range }) {
    const result = {
      damageAdjustment: damageAdjustment(strength),
      benchPress: benchPress(strength),
      thrownRange: range === undefined ? undefined : thrownRange(strength, range),
    };
    const throwing = result.thrownRange === undefined ? "" : `, and throws to ${result.thrownRange}`;
    return {
      ...result,
      working: [`Adds ${result.damageAdjustment} to damage, presses ${result.benchPress} pounds${throwing}`],
    };
  },
});

export const basicCalculators = [
  abilityCheck,
  strength,
  skillRoll,
  contest,
  skillRating,
  melee,
  damage,
  condition,
  mana,
];
