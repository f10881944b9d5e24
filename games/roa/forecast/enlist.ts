import { z } from "zod";
import { checked } from "../../../src/kit/checked.ts";
import * as field from "../../../src/kit/fields.ts";
import { named } from "../../../src/kit/phrase.ts";
import type { Enlisting } from "../../../src/kit/rehearsal.ts";
import type { Content } from "../content-schema.ts";
import { tacticNames } from "../rules/tactics.ts";

const orders = z.looseObject({
  stance: z.enum(["melee", "all-out", "defend"]).optional(),
  tactic: z.enum(tacticNames).optional(),
  weapon: field.notation.optional(),
});

/** A ready-made character or a creature of the library, by name, or else a creature's own figures. */
export const enlist = (content: Content, name: string, fields: object): Enlisting => {
  const { stance, tactic, weapon, ...figures } = checked(orders, fields, name);
  const attacks = weapon === undefined ? {} : { attacks: [{ name: "Weapon", damage: weapon }] };
  const typed = Object.keys({ ...figures, ...attacks }).length > 0;
  const arrival = typed
    ? { type: "roa.bring-creatures", name, armor: 0, morale: 100, ...attacks, ...figures }
    : named(content.characters, name)
      ? { type: "roa.pick-character", name }
      : { type: "roa.bring-from-bestiary", creature: name };
  const order = (characters: readonly string[]) => ({ type: "roa.order", characters, kind: stance ?? "melee", tactic });
  return { arrival, order: stance === undefined && tactic === undefined ? undefined : order };
};
