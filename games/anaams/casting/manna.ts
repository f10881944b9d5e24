import { clamp } from "../../../src/kit/arithmetic.ts";
import type { Note } from "../../../src/kit/card.ts";
import { type Character, nameOf, whoKnowsSheet } from "../../../src/kit/character.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { counted, phrase } from "../../../src/kit/phrase.ts";
import { refuse } from "../../../src/kit/refusal.ts";
import type { Tally } from "../../../src/kit/tally.ts";
import { type Pool, poolOf, proficiencyPart } from "../caster.ts";
import { lifeOf, spendLife } from "../mages/life.ts";
import { castingTarget } from "../rules/casting.ts";
import { NELL, wholeNells } from "../rules/flow.ts";
import { penaltiesTo } from "../rules/hindrances.ts";
import { optionsOf } from "../settings.ts";
import { casterOf, change, landAt, type Turn, type World } from "../types.ts";

/** Adds drops to a pool or takes them out. What overflows is lost. */
export function pour(turn: Turn, id: string, school: string, drops: number): void {
  const caster = casterOf(turn.world, id);
  const pool = poolOf(caster, school);
  const poured = (each: Pool) => ({ ...each, held: clamp(each.held + drops, 0, each.capacity * NELL) });
  change(turn, id, { pools: caster.pools.map((each) => (each === pool ? poured(each) : each)) });
}

export const poolCalled = (world: World, { id, name }: Character, school: string): Pool =>
  poolOf(casterOf(world, id), school.replace(/^wind$/i, "Air")) ??
  refuse("unproficient", `${name} is not proficient in ${school}.`);

/** A mage who tires may go on into life manna, but not to its last point. */
export function spendable(world: World, id: string, pool: Pool): number {
  const life = optionsOf(world.settings).tiring ? Math.max(0, lifeOf(world, id).current - 1) : 0;
  return wholeNells(pool.held) + life;
}

export function checkManna(world: World, character: Character, school: string, nells: number): Pool {
  const pool = poolCalled(world, character, school);
  const has = spendable(world, character.id, pool);
  if (nells > has) refuse("short-of-manna", `${character.name} has ${counted(has, "nell")} of ${pool.name} to spend.`);
  return pool;
}

export function spend(turn: Turn, character: Character, school: string, nells: number): Note[] {
  const { id } = character;
  const fromPool = Math.min(nells, wholeNells(poolOf(casterOf(turn.world, id), school)?.held ?? 0));
  pour(turn, id, school, -fromPool * NELL);
  if (fromPool === nells || !optionsOf(turn.world.settings).tiring) return [];
  const text = phrase`${nameOf(character)} draws ${counted(nells - fromPool, "nell")} from their own life.`;
  return [{ text, audience: whoKnowsSheet(character) }, ...spendLife(turn, id, nells - fromPool)];
}

/** What a simple spell needs, as its caster now is. */
export const neededFor = (world: World, mage: Character, school: string, nells: number): Tally =>
  castingTarget(proficiencyPart(casterOf(world, mage.id), school), nells, penaltiesTo("spell", mage));

export function checkLand(world: World, { scene }: Character): void {
  if (landAt(world, scene).noCasting) refuse("no-casting", "Nothing can be cast in this place.");
}

export const duelOf = (world: World, { id, scene }: Character) => {
  const duel = lookUp(world.state.duels, scene);
  return duel && [duel.attacker, duel.defender].includes(id) ? duel : undefined;
};

/** One of the actor's characters, who is free to work magic. */
export function mageCalled(turn: Turn, id: string): Character {
  const character = turn.able(id, "mind");
  checkLand(turn.world, character);
  if (duelOf(turn.world, character)) refuse("in-duel", `${character.name} is in a duel, and can do nothing else.`);
  return character;
}

/** Someone in sight beside a character. */
export function besides(turn: Turn, { scene }: Character, id: string): Character {
  const other = turn.seen(id);
  if (other.scene !== scene) refuse("elsewhere", `${other.name} is in another scene.`);
  return other;
}

export function tellOfChange(turn: Turn, character: Character, what: string): void {
  const audience = whoKnowsSheet(character);
  turn.tell({ style: "notice", icon: "magic", audience, title: `${character.name} ${what}` });
}
