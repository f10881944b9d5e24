import { z } from "zod";
import { roll } from "../../../src/dice/index.ts";
import { calculator, dice, field, rolling } from "../../../src/kit/calculator.ts";
import { whole } from "../../../src/kit/fields.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { plus, spellOut } from "../../../src/kit/tally.ts";
import { HOUR, spanText } from "../../../src/kit/time.ts";
import {
  castingOdds,
  castingSeconds,
  castLevel,
  chantNames,
  domainAdjustments,
  levelParts,
  miscastOf,
  miscastText,
  needsEffectDie,
  weakestBranch,
  whyNotPace,
} from "../rules/casting.ts";
import { branches, magics } from "../rules/magic.ts";
import { rarityNames } from "../rules/realm.ts";
import { canResearch, MONTH_DAYS, monthlyCost, RESEARCH_DICE, researchDays } from "../rules/research.ts";
import { levelOfEffect, spellLevel } from "../rules/spell-level.ts";
import { figure } from "./fields.ts";

const level = field(whole(1, 1000), "Spell level", 2);
const caster = field(z.enum(magics).default("wizard"), "Caster");

const castingChance = calculator({
  name: "roa.casting-chance",
  summary: "The chance to cast a spell, and its mana",
  fields: {
    level,
    skills: field(z.partialRecord(z.enum(branches), figure), "Skill in each of its branches", {
      sorcery: 70,
      enchantment: 62,
    }),
    caster,
    domain: field(z.enum(["prime", "secondary", "unrelated"]).optional(), "The god’s domain"),
    chant: field(z.enum(chantNames).optional(), "Chant"),
    hasten: field(whole(0, 100_000).default(0), "Rounds saved"),
    adjustment: field(figure.default(0), "Easier by"),
  },
  run({ level, skills, caster, domain, adjustment, ...pace }) {
    const used = branches.filter((branch) => branch in skills);
    if (used.length === 0) refuse("invalid", "Give the skill in at least one branch.");
    refuseIf(whyNotPace(level, pace, HOUR));
    const needed = plus(
      weakestBranch(caster, used, (branch) => skills[branch] ?? 0),
      { label: "Domain", value: domain && caster === "priest" ? domainAdjustments[domain] : 0 },
      ...levelParts(level, pace),
      { label: "Adjustment", value: adjustment },
    );
    const [mana, seconds, odds] = [
      castLevel(level, pace),
      castingSeconds(level, pace),
      castingOdds(needed.total, caster),
    ];
    const working = [
      `${spellOut(needed)} = ${needed.total}%`,
      `${mana} mana, in ${spanText(seconds) || "no time"}`,
      `${odds.miscast}% to miscast, and ${odds.curse.toFixed(1)}% to be cursed`,
    ];
    return { chance: needed.total, mana, seconds, working };
  },
});

const miscast = calculator({
  name: "roa.miscast",
  summary: "What a failed spell does",
  fields: { caster, uncontrolled: field(z.boolean().default(false), "Uncontrolled magic"), dice: dice([5, 3]) },
  run({ caster, uncontrolled, dice }) {
    const faces = rolling(dice, (source) => {
      const first = roll("1D6", source).total;
      return [first, ...(needsEffectDie(first, uncontrolled) ? [roll("1D6", source).total] : [])] as const;
    });
    const outcome = miscastOf(caster, faces[0], faces[1], uncontrolled);
    return {
      ...outcome,
      working: [`Rolled ${faces.join(" and ")}. ${outcome.cursed ? "The caster is cursed." : miscastText(outcome)}`],
    };
  },
});

const times = (label: string, example?: number) => field(z.number().min(0.001).max(1000).default(1), label, example);

const levelOfSpell = calculator({
  name: "roa.spell-level",
  summary: "A spell’s level from its base effect",
  fields: {
    base: field(whole(1, 1000), "Base level", 2),
    effect: times("Effect, times the base", 1.5),
    range: times("Range, times the base"),
    duration: times("Duration, times the base", 2),
    area: times("Area, times the base"),
    resistance: times("For being harder to resist"),
    components: field(
      z
        .string()
        .regex(/^[IGM]{0,3}$/i, "must be some of the letters I, G and M")
        .toUpperCase()
        .default("IGM"),
      "Components, of I, G and M",
    ),
    material: field(z.number().min(-100).max(100).default(0), "Material’s adjustment"),
  },
  run(effect) {
    const { level: exact, working } = levelOfEffect(effect);
    const level = spellLevel([exact]);
    return { level, working: [working, `Level ${level}`] };
  },
});

const research = calculator({
  name: "roa.research",
  summary: "The time and money that a new spell takes",
  fields: {
    skill: field(figure, "Lowest branch skill", 83),
    level,
    magic: field(z.enum(rarityNames).default("rare"), "Magic is"),
    dice: dice([3, 2]),
  },
  run({ skill, level, magic, dice }): { possible: boolean; days?: number; silver?: number; working: string[] } {
    if (!canResearch(skill, level))
      return { possible: false, working: [`Level ${level} takes a skill of ${10 * level + 10}%`] };
    const rolled = rolling(dice, (source) => roll(RESEARCH_DICE, source));
    const days = researchDays(rolled.total, skill, level, magic);
    const months = Math.ceil(days / MONTH_DAYS);
    const silver = months * monthlyCost(level);
    return {
      possible: true,
      days,
      silver,
      working: [
        `Rolled ${rolled.working}: ${counted(days, "day")}`,
        `${counted(months, "month")} at ${monthlyCost(level)} = ${silver} silver`,
      ],
    };
  },
});

export const magicCalculators = [castingChance, miscast, levelOfSpell, research];
