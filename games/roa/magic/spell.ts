import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { sameName } from "../../../src/kit/phrase.ts";
import { conditions, WELCOME } from "../character/conditions.ts";
import { miscastEffects, miscastPowers } from "../rules/casting.ts";
import { branches, type Magic, magics } from "../rules/magic.ts";
import {
  areaSchema,
  defenceSchema,
  durationSchema,
  type Effect,
  effectSchema,
  effectsSchema,
  secondsField,
} from "./effect.ts";

const description = field.text(5000).default("");

const rangeSchema = z.union([z.enum(["caster", "touch"]), field.whole(10, 100_000_000).describe("feet")]);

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
  area: areaSchema.optional(),
  resistible: defenceSchema,
  dodgeable: defenceSchema,
  blockable: defenceSchema,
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
  effects: effectsSchema,
  /** It does nothing to anyone whose full health is more. */
  mostHealth: field.whole(1, 100_000).optional(),
  /** Its figures are for an AD&D caster of level `from`. Each level more adds `feet` and `seconds`, and `every` so many add `dice`. */
  growth: z
    .strictObject({
      from: field.whole(1, 2000),
      dice: field.notation.optional(),
      every: field.whole(1, 100).default(1),
      /** The level past which it gains no dice. */
      until: field.whole(1, 2000).optional(),
      feet: field.whole(1, 1_000_000).optional(),
      seconds: secondsField.optional(),
    })
    .optional(),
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
  duration: secondsField.optional(),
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

const UNWANTED = conditions.map(({ name }) => name).filter((name) => !WELCOME.includes(name));

function isUnwanted(effect: Effect): boolean {
  if (effect.kind === "condition") return UNWANTED.some((name) => sameName(name, effect.condition));
  return effect.kind === "harm" || effect.kind === "drain" || (effect.kind === "change" && effect.by < 0);
}

/** One that nobody would want cast on them. */
export const isHostile = ({ effects, resistible, dodgeable, blockable }: Spell): boolean =>
  effects.some(isUnwanted) || [resistible, dodgeable, blockable].some((defence) => defence !== "no");

/** What such a spell does falls on its caster, so one that harms always takes somebody. */
export const takesNobody = ({ targets, effects }: Pick<Spell, "targets" | "effects">): boolean =>
  targets === "0" && !effects.some(isUnwanted);
