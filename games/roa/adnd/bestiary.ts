import type { Creature } from "../content-schema.ts";
import type { ConvertedCreature } from "./conversion.ts";
import { clipped } from "./text.ts";

/** The creature in the format of the game's packs. */
export function creatureEntry(creature: ConvertedCreature): Creature {
  const { name, skill, armor, health, magicDefense, abilities, attacks, size, speed, senses, swims, morale } = creature;
  const { powers, notes, description } = creature;
  return {
    name,
    skill,
    armor,
    health,
    magicDefense,
    abilities,
    size,
    speed,
    senses,
    swims,
    morale,
    attacks: [...attacks],
    ...(powers.length > 0 && { ownPowers: powers.map(({ entry }) => entry) }),
    text: clipped([...notes, description].join("\n\n"), 5000),
    skills: {},
    spells: [],
    gear: {},
    purse: 0,
    tactics: "",
    haunts: [],
  };
}
