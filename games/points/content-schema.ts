import { z } from "zod";
import * as field from "../../src/kit/fields.ts";
import { loreKinds } from "../../src/kit/realm/lore.ts";
import { uses } from "./rules/actions.ts";
import { attributes } from "./rules/attributes.ts";
import { HIGHEST_LEVEL, HIGHEST_RANK, MOST_EXPERIENCE } from "./rules/levels.ts";
import { SLOTS, waysToWear } from "./rules/regions.ts";

export const MOST_SKILLS = 200;

const text = field.text(5000).default("");
const names = z.array(field.name).max(60).default([]);
const perAttribute = (value: z.ZodNumber) => z.partialRecord(z.enum(attributes), value).default({});
const modifier = field.whole(-100, 100);

const level = field.whole(1, HIGHEST_LEVEL);
const rank = field.whole(1, HIGHEST_RANK);
export const experience = field.whole(0, MOST_EXPERIENCE);
export const points = z.number().min(0).max(10_000_000).multipleOf(0.01, "takes at most two decimals");
export const someUses = z.array(z.enum(uses)).max(uses.length).default([]);

/** Spell ranks are bought from Wisdom. */
const spell = z.strictObject({
  name: field.name,
  /** Pool points for each rank. */
  rankPrice: field.whole(1, 1000).default(10),
  uses: someUses,
  text,
});

const skill = spell.extend({
  attribute: z.enum(attributes),
  /** Suggestions. A skill that has any is learned once for each specialism. */
  specialisms: names,
});

export const itemTraits = z.strictObject({
  rank: modifier.default(0),
  uses: someUses,
  /** The attributes and skills whose tasks it helps without asking the Storyteller. */
  helps: names,
  /** Without this, it can be carried anywhere on the body. */
  worn: z.enum(waysToWear).optional(),
  /** How many slots it blocks. */
  slots: field.whole(1, SLOTS).default(1),
  container: z.boolean().default(false),
  /** It takes no slot, and counts only while it is ridden. */
  mount: z.boolean().default(false),
});

const race = z.strictObject({
  name: field.name,
  modifiers: perAttribute(modifier),
  /** Added to an attribute of the player's choice. */
  choice: modifier.default(0),
  caps: perAttribute(field.whole(1, 10_000)),
  kit: names,
  text,
});

export const guildSchema = z.strictObject({
  name: field.name,
  /** The highest rank that the guild teaches, unless `caps` names the skill. */
  cap: rank.default(HIGHEST_RANK),
  caps: z
    .array(z.strictObject({ name: field.name, rank }))
    .max(MOST_SKILLS)
    .default([]),
  /** Each holds from its rank upwards. */
  titles: z
    .array(z.strictObject({ name: field.name, rank }))
    .max(HIGHEST_RANK)
    .default([]),
});

const characterClass = guildSchema.extend({
  modifiers: perAttribute(modifier),
  ranks: z
    .array(z.strictObject({ name: field.name, by: modifier }))
    .max(20)
    .default([]),
  /** Added to a skill of the player's choice. */
  choice: modifier.default(0),
  kit: names,
  purse: field.money.default(0),
  text,
});

const ranks = z
  .array(z.strictObject({ name: field.name, specialism: field.name.optional(), rank: rank.default(1) }))
  .max(MOST_SKILLS)
  .default([]);

export const foeSchema = z.strictObject({
  name: field.name,
  level: level.default(1),
  attributes: perAttribute(field.whole(0, 10_000)),
  skills: ranks,
  gear: names,
  /** Claws, hide and the like. */
  natural: z
    .array(z.strictObject({ name: field.name, rank: modifier, uses: someUses }))
    .max(20)
    .default([]),
  /** For whoever downs it. */
  experience: experience.default(0),
  purse: field.money.default(0),
  /** The class whose members can train with it. */
  trains: field.name.optional(),
  text,
});

export const obstacleSchema = z.strictObject({
  name: field.name,
  /** What the players see. All the rest is secret. */
  text,
  approaches: z
    .array(
      z.strictObject({
        /** An attribute or a skill. */
        trait: field.line(170).min(1, "cannot be empty"),
        level: level.default(1),
        rank: field.whole(0, 10_000),
        equipment: modifier.default(0),
      }),
    )
    .max(20)
    .default([]),
  experience: experience.default(0),
  success: text,
  failure: text,
  /** A trap's damage at each failure or, with `ticks`, at the last. */
  damage: field.whole(0, 1_000_000).default(0),
  /** A puzzle's timer: after this many failures it can no longer be solved. */
  ticks: field.whole(1, 100).optional(),
  tooLate: text,
});

export const draftSchema = z.strictObject({
  name: field.name,
  race: field.name.optional(),
  class: field.name.optional(),
  /** The experience put into each attribute. */
  spent: perAttribute(experience),
  raceChoice: z.enum(attributes).optional(),
  classChoice: field.line(170).optional(),
  skills: ranks,
  notes: field.prose.default(""),
});

export const contentSchema = z.strictObject({
  races: z.array(race).default([]),
  classes: z.array(characterClass).default([]),
  skills: z.array(skill).default([]),
  spells: z.array(spell).default([]),
  items: z.array(itemTraits.extend({ name: field.name, price: field.money.default(0), text })).default([]),
  foes: z.array(foeSchema).default([]),
  obstacles: z.array(obstacleSchema).default([]),
  characters: z.array(draftSchema).default([]),
  ...loreKinds,
});

export type Content = z.output<typeof contentSchema>;
export type Traits = z.output<typeof itemTraits>;
export type Guild = z.output<typeof guildSchema>;
export type Foe = z.output<typeof foeSchema>;
export type ObstaclePlan = z.output<typeof obstacleSchema>;
export type Draft = z.output<typeof draftSchema>;
