import { castIn } from "../../../src/kit/cast.ts";
import { conditionOn, hasCondition, type Side } from "../../../src/kit/character.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { FAR } from "../../../src/kit/maps/terrain.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { ASLEEP, CHARMED, CONTROLLED, DEAFENED, FLED, PETRIFIED, SWALLOWED, YIELDED } from "../character/conditions.ts";
import { isDown } from "../character/health.ts";
import { ruling } from "../rulings.ts";
import type { RoaCharacter } from "../sheet.ts";
import type { Fight } from "../state.ts";
import type { World } from "../types.ts";

// Who is in a fight, and against whom.

/** The side of whoever laid a condition on. One that the Storyteller laid is the other side's doing. */
function sideBehind({ characters }: World, character: RoaCharacter, name: string): Side | undefined {
  const condition = conditionOn(character, name);
  return condition && (lookUp(characters, condition.by)?.side ?? (character.side === "party" ? "foe" : "party"));
}

/** The side that someone fights for, which is not their own while they are controlled. */
export const sideOf = (world: World, character: RoaCharacter): Side =>
  sideBehind(world, character, CONTROLLED) ?? character.side;

/** The party's enemies are the foes, and theirs the party. A bystander has none, and is nobody's. */
export function areEnemies(world: World, one: RoaCharacter, other: RoaCharacter): boolean {
  const a = sideOf(world, one);
  const b = sideOf(world, other);
  return a !== b && a !== "bystander" && b !== "bystander";
}

/** Whether a charm keeps someone from harming another. */
export const isFondOf = (world: World, character: RoaCharacter, other: RoaCharacter): boolean =>
  sideBehind(world, character, CHARMED) === other.side && other.side !== character.side;

export const whyNotHarm = (world: World, character: RoaCharacter, other: RoaCharacter): Refusal | undefined =>
  isFondOf(world, character, other)
    ? refusal("charmed", `${character.name} is charmed, and will not harm ${other.name}.`)
    : undefined;

const OUT = [FLED, YIELDED, PETRIFIED, CHARMED, SWALLOWED];

/** Nobody goes for them unless told to. */
export const isOut = (character: RoaCharacter): boolean =>
  isDown(character) || (character.conditions.length > 0 && OUT.some((name) => hasCondition(character, name)));

/** Can still fight for the side that they came with. */
export const standsFor = (world: World, character: RoaCharacter, side: Side): boolean =>
  character.side === side &&
  sideOf(world, character) === side &&
  (!isOut(character) || (!isDown(character) && hasCondition(character, SWALLOWED)));

/** Those whom someone would attack unasked, if they knew of them. */
export const enemiesOf = (world: World, character: RoaCharacter): RoaCharacter[] =>
  castIn(world.characters, character.scene).filter(
    (each) => !each.hidden && !isOut(each) && areEnemies(world, character, each),
  );

/** In yards. */
export const earshotOf = (world: World, listener: RoaCharacter): number =>
  hasCondition(listener, DEAFENED)
    ? 0
    : (listener.sheet.build?.senses?.includes("keen") ? 2 : 1) * ruling(world, "Hearing");

/** By sight, or from the second round by a noise that has a way to come. */
function hasNoticed(world: World, { round }: Fight, foe: RoaCharacter, party: readonly RoaCharacter[]): boolean {
  const ground = world.ground();
  const { terrain } = ground;
  if (!terrain || !ground.placeOf(foe.id)) return !foe.unnoticed;
  if (foe.sheet.damage > 0 && !foe.hidden) return true;
  // A bare picture has no walls to keep a whole level from noticing, so each room waits until its fog is lifted.
  if (foe.hidden && foe.lair?.place && ground.setting.board?.sight === 0) return false;
  if (party.some(({ id }) => ground.notices(foe.id, id) && (!foe.hidden || ground.placeOf(id)))) return true;
  if (round === 1 || hasCondition(foe, ASLEEP)) return false;
  const earshot = earshotOf(world, foe) / ground.scale;
  if (party.every(({ id }) => (ground.stepsApart(foe.id, id) ?? Infinity) > earshot)) return false;
  const steps = terrain.stepsTo(
    party.flatMap(({ id }) => ground.squaresOf(id)),
    true,
  );
  return ground.squaresOf(foe.id).some((square) => steps(square) <= Math.min(earshot, FAR - 1));
}

/** On a map: the foes who are in the fight, because they have noticed the party or have been given an order. */
export function joinedIn(world: World, fight: Fight): readonly string[] | undefined {
  if (!world.ground().terrain) return undefined;
  const cast = castIn(world.characters, world.scene);
  const { joined = [] } = fight;
  const waiting = cast.filter((each) => each.side === "foe" && !joined.includes(each.id));
  if (waiting.length === 0) return joined;
  const party = cast.filter((each) => each.side === "party" && !hasCondition(each, FLED));
  const joins = (foe: RoaCharacter) =>
    foe.id in fight.orders || ((!foe.hidden || foe.unnoticed) && hasNoticed(world, fight, foe, party));
  const newcomers = waiting.filter(joins).map(({ id }) => id);
  return newcomers.length > 0 ? [...joined, ...newcomers] : joined;
}
