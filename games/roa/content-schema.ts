import { z } from "zod";
import type { Drafts } from "../../src/kit/content.ts";
import * as field from "../../src/kit/fields.ts";
import { loreKinds } from "../../src/kit/realm/lore.ts";
import { bonusTargets, secondsField } from "./magic/effect.ts";
import { baseEffectSchema, deitySchema, type Design, designSchema, spellSchema } from "./magic/spell.ts";
import { forge } from "./magic/study/forge.ts";
import { buildFields, MOST_CREATURE_POWERS, powerSchema } from "./powers/schema.ts";
import { abilities } from "./rules/abilities.ts";
import { shieldSizes } from "./rules/combat.ts";
import { haunts } from "./rules/realm.ts";

// The format of this game's packs. Commands take the same shapes, so anything in a pack can also be typed in.

export const abilityScore = field.whole(1, 100);
export const rating = field.whole(-100, 500);

const description = field.text(5000).default("");

export const weaponSchema = z.strictObject({
  skill: field.name,
  damage: field.notation,
  use: z.enum(["melee", "thrown", "melee-or-thrown", "bow"]).default("melee"),
  hands: z.literal([1, 2]).default(1),
  /** Has the metal end that Jolt needs. */
  metal: z.boolean().default(false),
  /** The name of the belonging that each shot uses up. */
  ammunition: field.name.optional(),
  /** In yards, at Strength 10. */
  range: field.whole(1, 10_000).optional(),
  /** The Strength that a bow was made for, if more than ordinary. */
  builtFor: abilityScore.optional(),
});

export const gearTraits = z.strictObject({
  weapon: weaponSchema.optional(),
  armor: z
    .strictObject({
      rating: field.whole(0, 100),
      metal: z.boolean().default(false),
      /** What it takes off a spell with gestures. Without this, 10, or 20 if it is metal. */
      hinders: field.whole(0, 100).optional(),
    })
    .optional(),
  shield: z.enum(shieldSizes).optional(),
});

/** What a thing of the library is enchanted with. Each one that is given out has charges of its own. */
const itemMagic = z.strictObject({
  /** As in AD&D: 5 to attack and 1 to damage for a weapon, and 1 to armor for anything else. */
  plus: field.whole(-10, 10).optional(),
  bonuses: z
    .array(z.strictObject({ to: z.enum(bonusTargets), value: field.whole(-200, 200), which: field.name.optional() }))
    .max(10)
    .optional(),
  spells: z.array(spellSchema).max(10).optional(),
  /** Each casting takes one. Without these, it never runs out. */
  charges: field.whole(1, 1000).optional(),
  /** A charge comes back each day. */
  daily: z.boolean().optional(),
  consumed: z.enum(["potion", "scroll"]).optional(),
});

const skillKind = z.strictObject({
  name: field.name,
  ability: z.enum(abilities).default("dexterity"),
  learning: z.number().min(0.1).max(10).default(1),
  social: z.boolean().default(false),
  combat: z.boolean().default(false),
  /** A child under six can learn it. */
  physical: z.boolean().default(false),
  /** Skills of one family stand in for each other at -20, and those of one group at -40. */
  family: field.name.optional(),
  group: field.name.optional(),
  text: description,
});

/** How many of each. Names that the library knows bring their rules with them. */
const kit = z.record(field.name, field.whole(1, 1_000_000)).default({});

export const hoursAWeek = z.record(field.name, z.number().min(0).max(100));

const profession = z.strictObject({
  name: field.name,
  text: description,
  hours: hoursAWeek,
  gear: kit,
  purse: field.money.default(0),
  /** For a day's work. */
  wage: field.money.default(0),
  /** What a master of it can teach, in the order taught. */
  spells: z.array(field.name).default([]),
});

export const creatureSchema = z.strictObject({
  name: field.name,
  skill: rating,
  armor: field.whole(-100, 100),
  health: field.whole(1, 100_000),
  /** One for each attack in a round. Those named after gear are left as loot. */
  attacks: z.array(z.strictObject({ name: field.name, damage: field.notation })).max(20),
  abilities: z.partialRecord(z.enum(abilities), abilityScore).default({}),
  skills: z.record(field.name, rating).default({}),
  spells: z.array(field.name).max(50).default([]),
  magicDefense: rating.optional(),
  ...buildFields,
  /** By their names in the library, and in full. */
  powers: z.array(field.name).max(MOST_CREATURE_POWERS).optional(),
  ownPowers: z.array(powerSchema).max(MOST_CREATURE_POWERS).optional(),
  gear: kit,
  purse: field.money.default(0),
  text: description,
  tactics: description,
  /** Where it is met, for encounters on the road. */
  haunts: z.array(z.enum(haunts)).default([]),
});

export const draftSchema = z.strictObject({
  name: field.name,
  calling: field.line(80).default(""),
  notes: field.prose.default(""),
  abilities: z.record(z.enum(abilities), abilityScore),
  skills: z.record(field.name, rating).default({}),
  gear: kit,
  purse: field.money.default(0),
  /** Where it is not simply Constitution. */
  health: field.whole(1, 100_000).optional(),
  /** In all, with whatever is worn. */
  armor: field.whole(-100, 100).optional(),
  age: field.whole(1, 10_000).optional(),
  spells: z.array(field.name).max(200).default([]),
  deity: field.name.optional(),
});

/** In yards. It is dim for as far again. */
const lightSchema = z.strictObject({
  radius: field.whole(1, 100),
  seconds: secondsField,
  fuel: field.name.optional(),
  flame: z.boolean().optional(),
});

/** A number of the house rules. A `situation` is one that the Storyteller can add to an order. */
const ruling = z.strictObject({
  name: field.name,
  value: field.whole(-1000, 1000),
  situation: z.boolean().default(false),
  text: description,
});

export const contentSchema = z.strictObject({
  skills: z.array(skillKind).default([]),
  gear: z
    .array(
      gearTraits.extend({
        name: field.name,
        price: field.money.default(0),
        text: description,
        light: lightSchema.optional(),
        /** The ordinary weapon, armor or shield whose rules it has. */
        like: field.name.optional(),
        magic: itemMagic.optional(),
      }),
    )
    .default([]),
  spells: z.array(spellSchema).default([]),
  effects: z.array(baseEffectSchema).default([]),
  designs: z.array(designSchema).default([]),
  deities: z.array(deitySchema).default([]),
  professions: z.array(profession).default([]),
  creatures: z.array(creatureSchema).default([]),
  powers: z.array(powerSchema).default([]),
  characters: z.array(draftSchema).default([]),
  rulings: z.array(ruling).default([]),
  ...loreKinds,
});

export type Weapon = z.output<typeof weaponSchema>;
export type GearTraits = z.output<typeof gearTraits>;
export type Draft = z.output<typeof draftSchema>;
export type Content = Omit<z.output<typeof contentSchema>, "designs">;
export type GearEntry = Content["gear"][number];
export type ItemMagic = z.output<typeof itemMagic>;
export type Creature = z.output<typeof creatureSchema>;
export type Profession = z.output<typeof profession>;

/** A pack's designs become spells, so that each level is the forge's own. */
export const drafts: readonly Drafts[] = [
  { kind: "designs", becomes: "spells", completed: (design: Design, content: Content) => forge(content, design) },
];
