import { z } from "zod";
import * as field from "../../src/kit/fields.ts";

export const MOST_NELLS = 1000;

const text = field.text(2000).default("");

export const nells = field.whole(1, MOST_NELLS);

/** Nells a day. */
export const rate = z.number().min(-100).max(100).multipleOf(0.1, "takes at most one decimal");

const school = z.strictObject({
  name: field.name,
  rarity: z.enum(["common", "esoteric", "treacherous", "very rare"]).default("very rare"),
  text,
  /** The sides of the die that each nell rolls, to harm or to heal. */
  die: field.whole(2, 20).default(6),
  /** It crosses the space to its target, so it can be dodged. */
  travels: z.boolean().default(true),
  /** What that many nells, or more, can do. */
  guide: z.array(z.strictObject({ nells, text })).max(30).default([]),
  /** Looked up by 1D6 + the nells spent: the last row whose `from` is reached. */
  mishaps: z
    .array(
      z.strictObject({
        from: field.whole(1, 100),
        text,
        harms: z.boolean().default(false),
        condition: field.name.optional(),
        /** The condition stays until the Storyteller ends it. */
        lasting: z.boolean().optional(),
      }),
    )
    .max(30)
    .default([]),
});

export const landSchema = z.strictObject({
  name: field.name,
  text,
  /** For each school that `flows` does not name. 0 is a dead zone, and less saps. */
  usual: rate.default(1),
  flows: z
    .array(
      z.strictObject({
        school: field.name,
        /** Several take turns, each for `hours`, counted from the midnight before the campaign began. */
        rates: z.array(rate).min(1).max(24),
        hours: field.whole(1, 10_000).default(6),
      }),
    )
    .max(50)
    .default([]),
  noCasting: z.boolean().default(false),
});

/** A complex spell. */
export const ritualSchema = z.strictObject({
  name: field.name,
  text,
  /** The manna that it takes of each school, and the least capacity that the caster's pool must have. */
  schools: z
    .array(z.strictObject({ school: field.name, nells, capacity: nells.default(1) }))
    .min(2)
    .max(10),
  difficulty: field.whole(0, 30).default(0),
  /** The least time that it takes, however much manna is at hand. */
  hours: field.whole(0, 100_000).default(1),
  aids: z.array(field.name).max(12).default([]),
  helpers: field.whole(0, 20).default(0),
  harm: field.notation.optional(),
  healing: field.notation.optional(),
  /** It goes into an item, to be loosed in a duel as this many nells of its first school. */
  prepares: nells.optional(),
});

export const contentSchema = z.strictObject({
  schools: z.array(school).default([]),
  lands: z.array(landSchema).default([]),
  rituals: z.array(ritualSchema).default([]),
});

export type Content = z.output<typeof contentSchema>;
export type School = z.output<typeof school>;
export type Land = z.output<typeof landSchema>;
export type Ritual = z.output<typeof ritualSchema>;
