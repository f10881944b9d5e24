import type { Creature } from "../content-schema.ts";
import type { ConvertedCreature } from "./conversion.ts";
import { clipped } from "./text.ts";

const MOST_ATTACKS = 20;

/** The creature in the format of the game's packs. One that fights only "by weapon" gets a spear, as a guess. */
export function creatureEntry(creature: ConvertedCreature): { entry: Creature; sources: ConvertedCreature["sources"] } {
  const { name, skill, armor, health, magicDefense, abilities, notes, adnd, sources } = creature;
  const armed = adnd.damage.length === 0 && adnd.attacks !== 0;
  const dice = armed ? ["1D8"] : adnd.damage;
  const count = dice.length === 1 ? Math.max(1, Math.floor(adnd.attacks ?? 1)) : dice.length;
  const attacks = Array.from({ length: Math.min(MOST_ATTACKS, count) }, (_, at) => ({
    name: armed ? "Spear" : count === 1 ? "Attack" : `Attack ${at + 1}`,
    damage: (dice[at] ?? dice[0] ?? "").toUpperCase(),
  }));
  const guess = [
    sources.attacks.guess,
    armed && "The text gives no damage dice, so it has a spear.",
    count > MOST_ATTACKS && `Only the first ${MOST_ATTACKS} attacks were kept.`,
  ]
    .filter(Boolean)
    .join(" ");
  const nothingElse = { skills: {}, spells: [], gear: {}, purse: 0, tactics: "", haunts: [] };
  const text = clipped(notes.join("\n\n"), 5000);
  return {
    entry: { name, skill, armor, health, magicDefense, abilities, attacks, text, ...nothingElse },
    sources: { ...sources, attacks: { ...sources.attacks, ...(guess && { guess }) } },
  };
}
