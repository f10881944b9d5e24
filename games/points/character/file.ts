import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import type { CharacterFile } from "../../../src/kit/game.ts";
import { experience, guildSchema, itemTraits, MOST_SKILLS, points, someUses } from "../content-schema.ts";
import { attributes } from "../rules/attributes.ts";
import { places } from "../rules/regions.ts";
import { blankSheet, type Sheet, standingOrders } from "../sheet.ts";
import type { PointsTypes } from "../types.ts";

const ranks = field.whole(-1000, 1000);

/** What lasts. Wounds and spent action points belong to the campaign that is left. */
const lasting = z.object({
  race: field.name.optional(),
  caps: z.partialRecord(z.enum(attributes), points).default({}),
  guild: guildSchema.optional(),
  experience,
  experiencePool: experience,
  points: z.record(z.enum(attributes), points),
  pools: z.record(z.enum(attributes), points),
  skills: z
    .array(
      z.object({
        name: field.line(170).min(1, "cannot be empty"),
        attribute: z.enum(attributes),
        rankPrice: field.whole(1, 1000),
        uses: someUses,
        spell: z.boolean().default(false),
        bought: ranks,
        adjustment: ranks.default(0),
      }),
    )
    .max(MOST_SKILLS),
  stowage: z.record(z.string().regex(/^\d{1,3}$/), z.enum(places)).default({}),
  standingOrder: z.enum(standingOrders).default("hold"),
  trains: field.name.optional(),
});

export const characterFile: CharacterFile<PointsTypes> = {
  packSheet({ sheet, belongings }) {
    const stowage = belongings.flatMap(({ id }, index) => (id in sheet.stowage ? [[index, sheet.stowage[id]]] : []));
    return lasting.parse({ ...sheet, stowage: Object.fromEntries(stowage) as unknown });
  },
  packTraits: (traits) => traits,
  sheet: lasting.strict().transform((kept): Sheet => ({ ...blankSheet, ...kept })),
  traits: itemTraits.prefault({}),
};
