import { sumBy } from "../../../src/kit/arithmetic.ts";
import { lookUp } from "../../../src/kit/keyed.ts";
import { named } from "../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../src/kit/settings.ts";
import { doerOf, type Means } from "../character/ratings.ts";
import { whyNotPay } from "../rules/actions.ts";
import { capLeft, isDown, type PointsCharacter, poolLeft, type Skill } from "../sheet.ts";
import { setOnSheet, type Turn, type World } from "../types.ts";

/** The action points that a character's waiting tasks may yet cost. */
export const reservedBy = ({ state }: World, character: string): number =>
  sumBy(state.queue, (each) => (each.kind === "task" && each.character === character ? each.rating.total : 0));

export const whyCannotPay = (world: World, { id, sheet }: PointsCharacter, cost: number) =>
  whyNotPay({ pool: poolLeft(sheet), cap: capLeft(sheet), reserved: reservedBy(world, id) }, cost);

export function spend(turn: Turn, id: string, points: number): void {
  const sheet = lookUp(turn.world.characters, id)?.sheet;
  if (sheet) setOnSheet(turn, id, { drawn: sheet.drawn + points, spentToday: sheet.spentToday + points });
}

export const awaitsBlow = ({ state }: World, character: string): boolean =>
  state.queue.some((each) => each.kind === "blow" && each.character === character);

export const isStanding = (world: World, { id, sheet }: PointsCharacter): boolean =>
  !isDown(sheet) && !awaitsBlow(world, id);

/** Blows are settled in their order, so nothing more is done by or to someone until theirs is. */
export function checkNoBlowWaits(world: World, { id, name }: PointsCharacter): void {
  if (awaitsBlow(world, id)) refuse("blow-waits", `A blow to ${name} is waiting for the Storyteller.`);
}

/** Whether play calls on someone, and acts for them when they do not answer. */
export const canAct = (world: World, character: PointsCharacter): boolean =>
  !world.whyNotAct(character, "body") && !awaitsBlow(world, character.id);

/** A character of the actor's who is able to act. */
export function actorCalled(turn: Turn, id: string): PointsCharacter {
  const character = turn.able(id, "body");
  if (character.hidden) refuse("hidden", `Reveal ${character.name} before it acts.`);
  checkNoBlowWaits(turn.world, character);
  return character;
}

/** Someone in sight beside a character. */
export function besides(turn: Turn, { scene }: PointsCharacter, id: string): PointsCharacter {
  const other = turn.seen(id);
  if (other.scene !== scene) refuse("elsewhere", `${other.name} is in another scene.`);
  if (other.hidden) refuse("hidden", `Reveal ${other.name} first.`);
  return other;
}

export const checkMagicOn = ({ settings }: World, skill: Pick<Skill, "spell"> | undefined): void =>
  refuseIf(skill?.spell ? whyNoOwnMagic(settings) : undefined);

export function meansOf(world: World, character: PointsCharacter, called: { skill?: string; item?: string }): Means {
  const skill = named(doerOf(character).skills, called.skill ?? "");
  if (called.skill !== undefined && !skill?.rank)
    refuse("not-found", `${character.name} has no rank in ${called.skill}.`);
  checkMagicOn(world, named(character.sheet.skills, called.skill ?? ""));
  const item = character.belongings.find(({ id, quantity }) => id === called.item && quantity > 0);
  if (called.item !== undefined && !item) refuse("not-found", `${character.name} has no such item.`);
  if (item && !item.ready) refuse("not-equipped", `${item.name} counts only while it is equipped.`);
  return { skill, item };
}

export const checkCanPay = (world: World, character: PointsCharacter, cost: number): void =>
  refuseIf(whyCannotPay(world, character, cost));
