import { z } from "zod";
import * as field from "../../../src/kit/fields.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import { chantNames } from "../rules/casting.ts";
import { branches } from "../rules/magic.ts";
import type { Gear, RoaCharacter } from "../sheet.ts";

// How commands name a way of casting, and an item.

/** How a spell is to be cast, in a command or in an order. */
export const wayFields = {
  target: field.id.optional(),
  targets: z.array(field.id).max(200).optional().describe("For a spell that takes several, nearest first."),
  at: field.square.optional().describe("On a map, the square that an area is aimed at. Without it, its target's."),
  weapon: field.id.optional(),
  into: field.id.optional().describe("An item of the caster's to recharge."),
  hasten: field.whole(0, 1000).optional(),
  chant: z.enum(chantNames).optional(),
  through: field.name.optional(),
  substitute: field.id.optional().describe("A belonging to drain in place of the spell's material."),
};

export type Way = Readonly<z.output<z.ZodObject<typeof wayFields>>>;

export const spreadSchema = z.partialRecord(z.enum(branches), field.whole(1, 500));

export const MOST_POWERS = 20;

export const item = { character: field.id, belonging: field.id };

export const gearOf = (holder: RoaCharacter, id: string): Gear =>
  holder.belongings.find((gear) => gear.id === id) ?? refuse("not-found", `${holder.name} has no such thing.`);
