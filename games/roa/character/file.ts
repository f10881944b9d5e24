import { z } from "zod";
import { clamp } from "../../../src/kit/arithmetic.ts";
import * as field from "../../../src/kit/fields.ts";
import type { CharacterFile } from "../../../src/kit/game.ts";
import { abilityScore, draftSchema, gearTraits } from "../content-schema.ts";
import { bonusTargets } from "../magic/effect.ts";
import { spreadSchema } from "../magic/fields.ts";
import { MOST_KIN } from "../magic/kin.ts";
import { distortionSchema, knownSpellSchema, spellSchema } from "../magic/spell.ts";
import { packedBook } from "../magic/study/books.ts";
import { effectsOfKind, isWorking } from "../magic/types.ts";
import { buildSchema, MOST_CREATURE_POWERS, powerSchema } from "../powers/schema.ts";
import { abilities, type Ability } from "../rules/abilities.ts";
import { curseNames } from "../rules/curses.ts";
import { branches, magics } from "../rules/magic.ts";
import { trainable } from "../rules/training.ts";
import { blankSheet, MOST_SKILLS, type Sheet, type Traits } from "../sheet.ts";
import type { RoaTypes } from "../types.ts";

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
  spells: z.array(knownSpellSchema).max(500).default([]),
  awakened: z.boolean().default(false),
  kin: z.array(field.name).max(MOST_KIN).optional(),
  magicDefense: field.whole(-100, 500).optional(),
  build: buildSchema.optional(),
  powers: z.array(powerSchema).max(MOST_CREATURE_POWERS).optional(),
  curses: z
    .array(
      z.strictObject({
        kind: z.enum(curseNames),
        form: field.name.optional(),
        strength: field.whole(1, 1e6),
        known: z.boolean(),
        sapped: z.partialRecord(z.enum(abilities), field.whole(0, 1000)).optional(),
        asleep: z.boolean().optional(),
      }),
    )
    .max(curseNames.length)
    .default([]),
  faith: z
    .strictObject({
      patrons: z
        .array(
          z.strictObject({
            name: field.name,
            kind: z.enum(["deity", "servant", "friend"]),
            prime: names,
            secondary: names,
          }),
        )
        .max(50),
      grants: field.whole(0, 100).optional(),
    })
    .optional(),
});

const power = {
  id: field.id,
  name: field.name,
  known: z.boolean(),
  runes: z.boolean().optional(),
  flaw: field.line(500).optional(),
  distortion: distortionSchema.optional(),
};
const amount = field.whole(0, 1e9);

const magicTraits = z
  .strictObject({
    powers: z
      .array(
        z.discriminatedUnion("kind", [
          z.strictObject({
            ...power,
            kind: z.literal("always-on"),
            to: z.enum(bonusTargets),
            value: field.whole(-1000, 1000),
            which: field.name.optional(),
            switch: z.enum(["on", "off"]).optional(),
          }),
          z.strictObject({
            ...power,
            kind: z.literal("on-command"),
            word: field.name.optional(),
            spell: spellSchema,
            store: field.id.optional(),
          }),
        ]),
      )
      .max(100),
    stores: z
      .array(
        z.strictObject({
          id: field.id,
          charges: amount,
          capacity: amount,
          manaPerCharge: field.whole(1, 1000),
          rechargeable: z.boolean(),
          replenish: z.strictObject({ days: field.whole(1, 1000), banked: amount }).optional(),
          regenerates: z.strictObject({ from: field.name, uses: field.whole(1, 1000) }).optional(),
          offered: names,
        }),
      )
      .max(100),
    consumed: z.enum(["potion", "scroll"]),
    ruined: z.boolean(),
    wards: z.array(z.enum(["eternal", "indestructible", "trapped"])).max(100),
    onlyFor: field.name,
    manaDead: z.boolean(),
    book: z.strictObject({
      kind: z.enum(["journal", "manual", "fragment", "ancient-work"]),
      magic: z.enum(magics),
      branches: z.array(z.enum(branches)).min(1).max(branches.length),
      spread: spreadSchema.optional(),
      experience: amount,
      copy: z.boolean(),
      fake: z.enum(["obvious", "plausible", "masterly"]).optional(),
      trap: z.boolean(),
      exposed: z.boolean(),
      examined: z.array(field.id).max(1000),
      read: z.record(field.id, amount),
      unrolled: z.literal(true).optional(),
    }),
  })
  .partial();

/** A player's file has only the powers that they know of. */
function knownOf({ weapon, armor, shield, manaDead, powers = [], stores = [], consumed }: Traits): Traits {
  const known = powers.filter((each) => each.known).map(({ flaw, distortion, ...each }) => each);
  const drawnOn = stores.filter(({ id }) => known.some((each) => each.kind === "on-command" && each.store === id));
  return { weapon, armor, shield, manaDead, ...(known.length > 0 && { powers: known, stores: drawnOn, consumed }) };
}

/** Another campaign has another clock. */
const timeless = ({ flickers, returns, ...traits }: Traits): Traits => ({
  ...traits,
  ...(traits.stores && { stores: traits.stores.map(({ counted, ...store }) => store) }),
});

/** The abilities as they are without any spell. */
function ownAbilities({ abilities: scores, lasting }: Sheet): Sheet["abilities"] {
  const changes = lasting.filter(isWorking).flatMap(({ spell }) => effectsOfKind(spell, "change"));
  const own = (ability: Ability) =>
    changes.reduce((score, { number, by }) => score - (number === ability ? by : 0), scores[ability]);
  return Object.fromEntries(abilities.map((ability) => [ability, clamp(own(ability), 1, 100)])) as Sheet["abilities"];
}

export const characterFile: CharacterFile<RoaTypes> = {
  packSheet: ({ sheet }, { storyteller }) =>
    lasting.parse({
      ...sheet,
      abilities: ownAbilities(sheet),
      curses: sheet.curses.filter(({ known }) => known || storyteller),
    }),
  packTraits: (traits, { storyteller }, owner) => ({
    ...timeless(storyteller ? traits : knownOf(traits)),
    book: traits.book && packedBook(traits.book, owner, storyteller),
  }),
  sheet: lasting.transform((sheet) => ({ ...blankSheet(sheet.abilities), ...sheet })),
  traits: gearTraits.extend(magicTraits.shape).default({}),
};
