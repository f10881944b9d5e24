import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { sameName } from "../../../src/kit/phrase.ts";
import { YEAR } from "../../../src/kit/time.ts";
import { ASLEEP, BOUND, SILENCED } from "../character/health.ts";
import { abilities } from "../rules/abilities.ts";
import { miscastEffects, miscastPowers } from "../rules/casting.ts";
import { curseNames } from "../rules/curses.ts";
import { branches, type Magic, magics } from "../rules/magic.ts";
import { OFF_BALANCE, PRONE, STUNNED } from "../rules/tactics.ts";

/** What a bonus can be added to. `skill` and `casting` may name the one skill or branch that they help. */
export const bonusTargets = ["attack", "damage", "armor", "skills", "skill", "casting"] as const;

export type BonusTarget = (typeof bonusTargets)[number];

const seconds = field.whole(1, 1000 * YEAR);
const description = field.text(5000).default("");

/** A successful defence stops all of a spell, half of it, or is not allowed. */
const defence = z.enum(["yes", "half", "no"]).default("no");

const summoned = z.strictObject({
  name: field.name,
  skill: field.whole(-100, 500),
  armor: field.whole(-100, 100),
  health: field.whole(1, 100_000),
  attacks: z.array(z.strictObject({ name: field.name, damage: field.notation })).max(20),
});

const direct = [
  z.strictObject({ kind: z.literal("narrate") }),
  /** `through` is the armor that does not count. */
  z.strictObject({ kind: z.literal("harm"), damage: field.notation, through: z.enum(["metal", "any"]).optional() }),
  z.strictObject({ kind: z.literal("heal"), healing: field.notation }),
  z.strictObject({
    kind: z.literal("change"),
    number: z.enum([...abilities, ...bonusTargets]),
    by: field.whole(-1000, 1000),
    which: field.name.optional(),
  }),
  /** With `seconds`, it outlasts a spell that is itself instant. */
  z.strictObject({ kind: z.literal("condition"), condition: field.name, seconds: seconds.optional() }),
] as const;

export const effectSchema = z.discriminatedUnion("kind", [
  ...direct,
  z.strictObject({ kind: z.literal("cure"), conditions: z.array(field.name).min(1).max(20) }),
  z.strictObject({ kind: z.literal("summon"), creature: summoned, count: field.whole(1, 100).default(1) }),
  z.strictObject({ kind: z.literal("reveal"), what: z.enum(["hidden", "magic", "powers", "imprint", "strength"]) }),
  /** Against a branch or an essence, a boost of this `level`. Against a spell, a counter. */
  z.strictObject({
    kind: z.literal("protect"),
    against: z.enum(["branch", "essence", "spell"]),
    which: field.name.optional(),
    level: field.whole(1, 1000).default(1),
  }),
  /** Ends spells of up to this level. */
  z.strictObject({ kind: z.literal("dispel"), level: field.whole(1, 1000) }),
  z.strictObject({ kind: z.literal("disenchant") }),
  /** Makes a spell on someone last for good. An `enchantment` is steadier, and cannot be dispelled. */
  z.strictObject({ kind: z.literal("permanent"), enchantment: z.boolean().default(false) }),
  /** Waits in a metal weapon, and does its second part to the first thing hit. */
  z.strictObject({
    kind: z.literal("charge"),
    then: z.array(z.discriminatedUnion("kind", direct)).min(1).max(5),
    resistible: defence,
  }),
  z.strictObject({ kind: z.literal("curse"), curse: z.enum(curseNames) }),
]);

export type Effect = z.output<typeof effectSchema>;

const rangeSchema = z.union([z.enum(["caster", "touch"]), field.whole(10, 100_000_000).describe("feet")]);

const durationSchema = z.union([z.enum(["instant", "permanent"]), seconds.describe("seconds")]);

/** Incantation, gesture and material. */
const componentsSchema = z.enum(["IGM", "IG", "IM", "GM", "I", "G", "M", ""]);

const parameters = {
  name: field.name,
  text: description,
  branches: z.array(z.enum(branches)).min(1).max(branches.length),
  /** What it is about, such as fire or healing. Wards, places of power and gods' domains go by these. */
  essences: z.array(field.name).max(10).default([]),
  range: rangeSchema.default("touch"),
  duration: durationSchema.default("instant"),
  /** How many it takes, nearest first: a number or dice. 0 is a spell that is cast on nobody. */
  targets: z.union([field.whole(0, 200).transform(String), field.notation]).default("1"),
  resistible: defence,
  dodgeable: defence,
  blockable: defence,
  /** A casting of it that goes wrong kills the caster. */
  deadly: z.boolean().optional(),
};

export const spellSchema = z.strictObject({
  ...parameters,
  level: field.whole(1, 1000),
  components: componentsSchema.default("IGM"),
  /** The rounds that casting takes, where that is not one for each level. */
  castingRounds: field.whole(1, 1_000_000).optional(),
  /** Its level was set for priests, so divine favour does not adjust it again. */
  priestly: z.boolean().optional(),
  /** Added to what a target needs to resist it on 1D20, and to dodge or block it on 1D100. */
  resistBonus: field.whole(-100, 100).optional(),
  dodgeBonus: field.whole(-500, 500).optional(),
  blockBonus: field.whole(-500, 500).optional(),
  /** A belonging that each casting drains, in place of common components. */
  material: field.name.optional(),
  effects: z
    .array(effectSchema)
    .min(1)
    .max(5)
    .default([{ kind: "narrate" }]),
  /** How the forge came to its level. */
  working: z.array(field.line(500)).max(10).default([]),
});

export type Spell = z.output<typeof spellSchema>;

export const knownSpellSchema = spellSchema.extend({ magic: z.enum(magics) });

/** A spell as someone casts it: as a wizard, as a priest or as a bard. */
export type KnownSpell = Spell & { readonly magic: Magic };

/** The least that an effect can be, which the forge builds on. */
export const baseEffectSchema = z.strictObject({
  ...parameters,
  level: field.whole(1, 100),
  does: effectSchema.default({ kind: "narrate" }),
});

export type BaseEffect = z.output<typeof baseEffectSchema>;

const ratio = z.number().min(0.25).max(1000);

/** A spell as it is put together at the forge. What is left out is the most that any of its effects has. */
export const designSchema = z.strictObject({
  name: field.name,
  text: description,
  parts: z
    .array(z.strictObject({ effect: field.name, power: ratio.min(1).default(1), which: field.name.optional() }))
    .min(1)
    .max(5),
  range: rangeSchema.optional(),
  duration: seconds.optional(),
  area: ratio.default(1),
  resistible: z.enum(["yes", "half", "no"]).optional(),
  components: componentsSchema.default("IGM"),
  material: z
    .strictObject({
      name: field.name,
      similarity: z.enum(["strong", "fair", "weak"]).default("fair"),
      /** What its strength, or its being a gem or a sacrifice, does to the level. */
      strength: z.number().min(-7).max(0).multipleOf(0.5).default(0),
    })
    .optional(),
});

export type Design = z.output<typeof designSchema>;

const domains = { prime: z.array(field.name).max(10).default([]), secondary: z.array(field.name).max(10).default([]) };

export const deitySchema = z.strictObject({
  name: field.name,
  text: description,
  ...domains,
  friends: z.array(field.name).max(20).default([]),
  servants: z
    .array(z.strictObject({ name: field.name, ...domains }))
    .max(20)
    .default([]),
});

export const distortionSchema = z.strictObject({
  power: z.enum(miscastPowers).default("normal"),
  effect: z.enum(miscastEffects).default("normal"),
});

const UNWANTED = [ASLEEP, STUNNED, BOUND, SILENCED, PRONE, OFF_BALANCE];

function isUnwanted(effect: Effect): boolean {
  if (effect.kind === "condition") return UNWANTED.some((name) => sameName(name, effect.condition));
  return effect.kind === "harm" || (effect.kind === "change" && effect.by < 0);
}

/** One that nobody would want cast on them. */
export const isHostile = ({ effects, resistible, dodgeable, blockable }: Spell): boolean =>
  effects.some(isUnwanted) || [resistible, dodgeable, blockable].some((defence) => defence !== "no");

/** What such a spell does falls on its caster, so one that harms always takes somebody. */
export const takesNobody = ({ targets, effects }: Pick<Spell, "targets" | "effects">): boolean =>
  targets === "0" && !effects.some(isUnwanted);
