import { z } from "zod";
import * as field from "../../src/kit/fields.ts";
import { lookUp } from "../../src/kit/keyed.ts";
import type { Magic } from "../../src/kit/magic.ts";
import type { Kept } from "../../src/kit/module.ts";
import { named } from "../../src/kit/phrase.ts";
import { nells, ritualSchema } from "./content-schema.ts";
import { MOST_PROFICIENCIES, score } from "./mages/advancement.ts";
import { itemSchema, MOST_ITEMS } from "./mages/items.ts";
import { MOST_VESSELS } from "./mages/vessels.ts";
import { NELL } from "./rules/flow.ts";
import { devotionNames, MADNESS_KILLS } from "./rules/life.ts";
import { inTreeOrder } from "./rules/proficiency.ts";
import type { AnaamsTypes, Turn, World } from "./types.ts";

/** What lasts. Spent manna, study and spells under way belong to the campaign that is left. */
const lasting = z.object({
  proficiencies: z
    .array(z.object({ name: field.name, parent: field.name.optional(), value: score }))
    .max(MOST_PROFICIENCIES)
    .refine(
      (tree) => tree.every((each) => named(tree, each.name) === each) && inTreeOrder(tree).length === tree.length,
      "must be a tree",
    )
    .default([]),
  pools: z
    .array(z.object({ name: field.name, capacity: nells }))
    .max(MOST_PROFICIENCIES)
    .default([]),
  rituals: z.array(ritualSchema).max(500).default([]),
  items: z.array(itemSchema).max(MOST_ITEMS).default([]),
  priesthood: z
    .object({
      god: field.name,
      devotion: z.enum(devotionNames),
      vessels: z.array(z.object({ name: field.name, points: nells, senses: z.boolean() })).max(MOST_VESSELS),
      taint: field.whole(0, 10_000),
      madness: field.whole(0, MADNESS_KILLS),
    })
    .optional(),
});

export const characterFile: Magic<AnaamsTypes>["characterFile"] = {
  pack(state, character) {
    const caster = lookUp(state.casters, character);
    return caster && lasting.parse({ ...caster, items: caster.items.map(({ id, ...item }) => item) });
  },
  schema: lasting.strict(),
  arrival(character, packed, newId) {
    const { pools, items, priesthood, ...kept } = packed as z.output<typeof lasting>;
    const withId = <Thing>(thing: Thing) => ({ ...thing, id: newId() });
    const fields = {
      ...kept,
      pools: pools.map((pool) => ({ ...pool, held: pool.capacity * NELL })),
      items: items.map(withId),
      priesthood: priesthood ? { ...priesthood, vessels: priesthood.vessels.map(withId) } : null,
    };
    return { type: "caster-changed", character, fields };
  },
};

/** Whoever outlasts a rewind keeps their magic, as they would in a character file. */
export function keepWriting(turn: Turn, later: World, { scenes, characters }: Kept): void {
  for (const id of characters) {
    const packed = characterFile.pack(later.state, id);
    if (packed !== undefined) turn.record(characterFile.arrival(id, packed, () => turn.newId()));
  }
  for (const scene of scenes) {
    const land = lookUp(later.state.lands, scene);
    if (land && land !== turn.world.state.lands[scene]) turn.record({ type: "land-set", scene, land });
  }
}
