import { z } from "zod";
import * as field from "../../kernel/fields.ts";
import { YEAR } from "../../kernel/time.ts";
import { abilities } from "./rules/abilities.ts";
import { shieldSizes } from "./rules/combat.ts";
import { branches, magics } from "./rules/magic.ts";

// The format of this game's packs. Commands take the same shapes, so anything in a pack can also be typed in.

export const abilityScore = field.whole(1, 100);
export const rating = field.whole(-100, 500);
const seconds = field.whole(1, 1000 * YEAR);

export const weaponSchema = z.strictObject({
  skill: field.name,
  damage: field.notation,
  use: z.enum(["melee", "thrown", "melee-or-thrown", "bow"]).default("melee"),
  hands: z.literal([1, 2]).default(1),
  /** Has the metal end that Jolt needs. */
  metal: z.boolean().default(false),
  /** The name of the belonging that each shot uses up. */
  ammunition: field.name.optional(),
});

export const gearTraits = z.strictObject({
  weapon: weaponSchema.optional(),
  armor: z.strictObject({ rating: field.whole(0, 100), metal: z.boolean().default(false) }).optional(),
  shield: z.enum(shieldSizes).optional(),
});

const effect = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("narrate") }),
  z.strictObject({ kind: z.literal("harm"), damage: field.notation }),
  z.strictObject({ kind: z.literal("heal"), healing: field.notation }),
  z.strictObject({ kind: z.literal("condition"), condition: field.name, seconds }),
  z.strictObject({ kind: z.literal("charge"), damage: field.notation, stunRounds: field.whole(0, 100), seconds }),
]);

export const spellSchema = z.strictObject({
  name: field.name,
  magic: z.enum(magics).default("wizard"),
  level: field.whole(1, 100),
  branches: z.array(z.enum(branches)).min(1).max(branches.length),
  text: field.text(5000).default(""),
  resistible: z.boolean().default(false),
  effect: effect.default({ kind: "narrate" }),
});

const skillKind = z.strictObject({
  name: field.name,
  ability: z.enum(abilities).default("dexterity"),
  learning: z.number().min(0.1).max(10).default(1),
  social: z.boolean().default(false),
  combat: z.boolean().default(false),
});

export const draftSchema = z.strictObject({
  name: field.name,
  calling: field.line(80).default(""),
  notes: field.prose.default(""),
  abilities: z.record(z.enum(abilities), abilityScore),
  skills: z.record(field.name, rating).default({}),
  /** How many of each. Names that the library knows bring their rules with them. */
  gear: z.record(field.name, field.whole(1, 1_000_000)).default({}),
  spells: z.array(field.name).max(200).default([]),
});

export const contentSchema = z.strictObject({
  skills: z.array(skillKind).default([]),
  gear: z.array(gearTraits.extend({ name: field.name })).default([]),
  spells: z.array(spellSchema).default([]),
  characters: z.array(draftSchema).default([]),
});

export type Weapon = z.output<typeof weaponSchema>;
export type GearTraits = z.output<typeof gearTraits>;
export type Spell = z.output<typeof spellSchema>;
export type Draft = z.output<typeof draftSchema>;
export type Content = z.output<typeof contentSchema>;
