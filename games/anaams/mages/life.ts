import type { Note } from "../../../src/kit/card.ts";
import { type Character, hasCondition, whoSees } from "../../../src/kit/character.ts";
import type { Caster } from "../caster.ts";
import { BEDRIDDEN } from "../rules/hindrances.ts";
import { type Care, isBedridden, type Life } from "../rules/life.ts";
import { optionsOf } from "../settings.ts";
import { casterOf, change, type Turn, type World } from "../types.ts";

/** As many nells as Constitution, less any that have left the body for vessels. */
export function lifeOf(world: World, id: string): Life {
  const { lifeSpent, mended, priesthood } = casterOf(world, id);
  const invested = priesthood?.vessels.reduce((sum, { points }) => sum + points, 0) ?? 0;
  const full = Math.max(0, (world.host.ability(id, "Constitution") ?? 0) - invested);
  return { full, current: world.host.isDead(id) ? 0 : Math.max(0, full - lifeSpent), mended };
}

function isNursed({ characters, host }: World, { scene }: Character, { nurse }: Caster): boolean {
  if (nurse?.character === undefined) return nurse !== undefined;
  const carer = characters[nurse.character];
  return carer?.scene === scene && !host.isDown(carer.id) && !hasCondition(carer, BEDRIDDEN);
}

/** While the whole party is `resting`, everyone is in bed. */
export function careOf(world: World, character: Character, resting = false): Care {
  const caster = casterOf(world, character.id);
  const { halved } = optionsOf(world.settings);
  return { rest: resting ? "full" : caster.rest, nursed: isNursed(world, character, caster), halved };
}

/** Keeps the condition in step with life manna, and says so when it changes. */
export function reviewBed(turn: Turn, id: string): Note[] {
  const character = turn.world.characters[id];
  const life = lifeOf(turn.world, id);
  const bedridden = life.current > 0 && isBedridden(life);
  if (!character || bedridden === hasCondition(character, BEDRIDDEN)) return [];
  if (bedridden) turn.setCondition(id, { name: BEDRIDDEN });
  else turn.endCondition(id, BEDRIDDEN);
  const text = `${character.name} ${bedridden ? "collapses, and must be nursed in bed" : "can walk again"}.`;
  return life.current > 0 ? [{ text, audience: whoSees(character) }] : [];
}

/** Takes life manna, or gives it back. The body dies at 0. */
export function spendLife(turn: Turn, id: string, nells: number): Note[] {
  const { full, current } = lifeOf(turn.world, id);
  if (nells === 0 || current === 0) return [];
  const left = Math.min(Math.max(current - nells, 0), full);
  change(turn, id, { lifeSpent: full - left, mended: 0, neglected: 0 });
  return [...(left === 0 ? die(turn, id) : []), ...reviewBed(turn, id)];
}

export function die(turn: Turn, id: string): Note[] {
  const character = turn.world.characters[id];
  const lasts = (casterOf(turn.world, id).priesthood?.vessels.length ?? 0) > 0;
  const notes = turn.world.host.isDead(id) ? [] : turn.host.kill(id);
  return [
    ...notes,
    ...(character && lasts
      ? [{ text: `${character.name} lasts while a vessel does.`, audience: whoSees(character) }]
      : []),
  ];
}
