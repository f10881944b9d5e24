import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { areaShapes } from "../../../src/kit/maps/areas.ts";
import { YEAR } from "../../../src/kit/time.ts";
import { abilities } from "../rules/abilities.ts";
import { curseNames } from "../rules/curses.ts";

// What can happen to someone, as data. Spells, items and creatures' powers are all written in it.

/** What a bonus can be added to. `skill` and `casting` may name the one skill or branch that they help. */
export const bonusTargets = ["attack", "damage", "armor", "skills", "skill", "casting"] as const;

export type BonusTarget = (typeof bonusTargets)[number];

export const secondsField = field.whole(1, 1000 * YEAR);

export const durationSchema = z.union([z.enum(["instant", "permanent"]), secondsField.describe("seconds")]);

/** A successful defence stops all of a spell, half of it, or is not allowed. */
export const defenceSchema = z.enum(["yes", "half", "no"]).default("no");

/** On a map, it takes everyone in this. A circle is measured by its radius. */
export const areaSchema = z.strictObject({ shape: z.enum(areaShapes), feet: field.whole(1, 10_000) });

export type AreaOfEffect = z.output<typeof areaSchema>;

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
  /** With `seconds`, it outlasts a spell that is itself instant. While it lasts it does `damage`, `every` so many seconds. */
  z.strictObject({
    kind: z.literal("condition"),
    condition: field.name,
    seconds: secondsField.optional(),
    damage: field.notation.optional(),
    every: field.whole(10, YEAR).optional(),
  }),
  z.strictObject({ kind: z.literal("drain"), levels: field.whole(1, 20).default(1) }),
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
  /** To essences, conditions or `weapons`, unless they are also one of some essences, `silver` or `magic`. */
  z.strictObject({
    kind: z.literal("immune"),
    to: z.array(field.name).min(1).max(20),
    unless: z.array(field.name).max(20).default([]),
  }),
  z.strictObject({ kind: z.literal("light"), feet: field.whole(1, 1000) }),
  /** Ends spells of up to this level. */
  z.strictObject({ kind: z.literal("dispel"), level: field.whole(1, 1000) }),
  z.strictObject({ kind: z.literal("disenchant") }),
  /** Makes a spell on someone last for good. An `enchantment` is steadier, and cannot be dispelled. */
  z.strictObject({ kind: z.literal("permanent"), enchantment: z.boolean().default(false) }),
  /** Waits in a metal weapon, and does its second part to the first thing hit. */
  z.strictObject({
    kind: z.literal("charge"),
    then: z.array(z.discriminatedUnion("kind", direct)).min(1).max(5),
    resistible: defenceSchema,
  }),
  z.strictObject({ kind: z.literal("curse"), curse: z.enum(curseNames) }),
]);

export type Effect = z.output<typeof effectSchema>;

export const effectsSchema = z
  .array(effectSchema)
  .min(1)
  .max(5)
  .default([{ kind: "narrate" }]);
