import { z } from "zod";
import * as field from "../../kernel/fields.ts";
import type { Portable } from "../../kernel/module.ts";
import { abilityScore, draftSchema, gearTraits } from "./content.ts";
import { spellSchema } from "./magic/spell.ts";
import { abilities } from "./rules/abilities.ts";
import { trainable } from "./rules/training.ts";
import { blankSheet, bonusTargets, MOST_SKILLS } from "./sheet.ts";
import type { RoaTerms } from "./terms.ts";

const names = z.array(field.name).max(200);
const perTrainable = (least: number) => z.record(z.enum(trainable), field.whole(least, 10_000));

const skill = z.strictObject({
  name: field.name,
  experience: z.number().min(0).max(1e9),
  learning: z.number().min(0.1).max(10),
  ability: z.enum(abilities).optional(),
  adjustment: field.whole(-1000, 1000),
  combat: z.boolean().optional(),
  related: names.optional(),
  similar: names.optional(),
});

/** What lasts. Wounds, spent mana, spells in force and the routine belong to the campaign that is left. */
const lasting = z.object({
  abilities: draftSchema.shape.abilities,
  monster: z.boolean().default(false),
  hero: z.boolean().default(true),
  fullHealth: field.whole(1, 100_000).optional(),
  armor: field.whole(-100, 100).default(0),
  intelligence: abilityScore.default(10),
  genetic: perTrainable(-100),
  training: z.strictObject({ days: perTrainable(0), gained: perTrainable(0) }),
  skills: z.array(skill).max(MOST_SKILLS),
  techniques: names.default([]),
  spells: z.array(spellSchema).max(500).default([]),
});

const power = { id: field.id, name: field.name, known: z.boolean() };

const powers = z.discriminatedUnion("kind", [
  z.strictObject({ ...power, kind: z.literal("always-on"), to: z.enum(bonusTargets), value: field.whole(-200, 200) }),
  z.strictObject({ ...power, kind: z.literal("on-command"), word: field.name, spell: spellSchema }),
]);

export const portable: Portable<RoaTerms> = {
  packSheet: (sheet) => lasting.parse(sheet),
  packTraits({ powers = [], ...plain }, viewer) {
    const known = powers.filter((each) => viewer.storyteller || each.known);
    return known.length > 0 ? { ...plain, powers: known } : plain;
  },
  sheet: lasting.transform((sheet) => ({ ...blankSheet(sheet.abilities), ...sheet })),
  traits: gearTraits.extend({ powers: z.array(powers).max(20).optional() }).default({}),
};
