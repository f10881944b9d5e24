import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import type { Keyed } from "../../../src/kit/keyed.ts";
import { listed } from "../../../src/kit/phrase.ts";
import { areaSchema, durationSchema, type Effect, effectsSchema } from "../magic/effect.ts";

const OFFERED: Partial<Record<string, readonly Effect["kind"][]>> = {
  always: ["immune", "condition", "light", "narrate"],
  round: ["heal", "narrate"],
};
const ON_OTHERS: readonly Effect["kind"][] = ["harm", "heal", "condition", "drain", "change", "cure", "narrate"];

/**
 * What a creature is known for. It works with a `hit` or only with a `wound`, as its `action` for a round, by `gaze` on
 * one foe a round, by `aura` on each foe once a fight, on itself each `round`, or `always`.
 */
export const powerSchema = z
  .strictObject({
    name: field.name,
    text: field.text(5000).default(""),
    trigger: z.enum(["hit", "wound", "action", "gaze", "aura", "round", "always"]),
    /** The attack that carries it. Without this, any. */
    attack: field.name.optional(),
    /** In a day, and the rounds that it needs between two. */
    uses: field.whole(1, 1000).optional(),
    rest: field.whole(1, 1000).optional(),
    /** In feet. */
    range: field.whole(1, 10_000).optional(),
    area: areaSchema.optional(),
    defence: z.enum(["none", "constitution", "power", "strength", "dodge"]).default("none"),
    /** Added to what the defence needs. */
    bonus: field.whole(-500, 500).optional(),
    /** A defence stops only half of it. */
    half: z.boolean().optional(),
    /** Of its conditions and changes. */
    duration: durationSchema.default("instant"),
    essences: z.array(field.name).max(10).default([]),
    /** The essences whose damage it cannot heal. */
    unless: z.array(field.name).max(10).optional(),
    effects: effectsSchema,
  })
  .check(({ value, issues }) => {
    const kinds = OFFERED[value.trigger] ?? ON_OTHERS;
    if (value.effects.some(({ kind }) => !kinds.includes(kind)))
      issues.push({
        code: "custom",
        input: value,
        path: ["effects"],
        message: `can only be ${listed(kinds, "or")} with that trigger`,
      });
  });

export type CreaturePower = z.output<typeof powerSchema>;

export const MOST_CREATURE_POWERS = 20;

export const sizes = { small: 1, medium: 1, large: 2, huge: 3 };

/** How a creature differs from a person, apart from its powers. */
export const buildFields = {
  size: z.enum(["small", "medium", "large", "huge"]).optional(),
  /** In yards a round. */
  speed: field.whole(0, 1000).optional(),
  /** A `keen` creature hears a fight twice as far off. */
  senses: z
    .array(z.enum(["dark-sight", "keen"]))
    .max(2)
    .optional(),
  swims: z.boolean().optional(),
  /** The percent chance that it stands when it is tested. At 100 it never is. */
  morale: field.whole(0, 100).optional(),
};

export const buildSchema = z.strictObject(buildFields);

export type Build = z.output<typeof buildSchema>;

export interface CreatureSheet {
  readonly build?: Build;
  readonly powers?: readonly CreaturePower[];
  /** The names of those that the party has seen at work. */
  readonly powersMet?: readonly string[];
  /** By name: how often each has been used in a day, and when last. */
  readonly powersSpent?: Keyed<{ readonly uses: number; readonly last: number }>;
  /** The part of its damage that it cannot regenerate. */
  readonly scorched?: number;
}
