import type { Foe } from "../../documents/adventures/format.ts";
import type { WrittenCharacter } from "../../kit/adventuring.ts";
import { clamp } from "../../kit/arithmetic.ts";
import { castIn, everyoneIn } from "../../kit/cast.ts";
import type { Character, Newcomer } from "../../kit/character.ts";
import { apart } from "../../kit/maps/plan.ts";
import { sameName } from "../../kit/phrase.ts";
import { Refused } from "../../kit/refusal.ts";
import { lieInWait, MOST_IN_SCENE } from "../characters/arrivals.ts";
import type { Decision } from "../engine/decision.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { placeAround } from "../maps/placing.ts";
import { type KeyedPlace, lairOf, type Pinned, visitOf } from "./shelf.ts";
import type { Booklet } from "./state.ts";

type Setting = { readonly rules: Rules; readonly state: State };

/** Nothing, if neither the booklet nor the library has statistics for it that the game can use. */
export function newcomerFor(
  { rules, state }: Setting,
  booklet: Booklet | undefined,
  foe: WrittenCharacter,
): Newcomer | undefined {
  const { game } = rules;
  const own = booklet?.adventure.library.find(
    ({ kind, entry }) => kind === game.adventuring?.foeKind && sameName(entry.name, foe.kind ?? foe.name),
  );
  // An adventure that has begun has its entries in the library, where they may have been edited.
  const entry = booklet?.adventure.cover.start === undefined ? own?.entry : undefined;
  const world = worldOf(rules, state, game, { scene: state.play.scene, storyteller: true });
  try {
    return (
      game.adventuring?.foe?.(world, { ...foe, entry }) ??
      (own && game.adventuring?.foe?.(world, { ...foe, entry: own.entry }))
    );
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}

export const written = ({ name, kind, printed, hitPoints }: Foe): WrittenCharacter => ({
  name,
  kind,
  text: printed,
  figures: hitPoints === undefined ? undefined : { "Hit points": hitPoints },
});

export const nameOfFoe = ({ name, kind }: Foe): string => kind ?? name;

export function howMany(decision: Decision, { name, count = 1 }: Foe): number {
  if (typeof count === "number") return count;
  const { total } = decision.roll({ purpose: `How many: ${name}`, notation: count, audience: "storyteller" });
  return clamp(total, 1, 100);
}

export const dwellersOf = ({ play }: State, keyed: KeyedPlace): Character[] =>
  everyoneIn(play.characters).filter(({ lair }) => lair?.place === lairOf(keyed));

export const standingIn = ({ rules, state }: Setting, keyed: KeyedPlace): Character[] =>
  dwellersOf(state, keyed).filter((each) => each.side === "foe" && !rules.game.glance(each).down);

/** A rewind keeps those who wait in a prepared scene, though not the note that they were put there. */
export function unstocked(state: State, keyed: KeyedPlace): Foe[] {
  const { stocked = {} } = visitOf(state, keyed);
  const wanted = (keyed.place.foes ?? []).filter((foe) => !Object.hasOwn(stocked, nameOfFoe(foe)));
  const there = wanted.length > 0 ? dwellersOf(state, keyed) : [];
  return wanted.filter((foe) => !there.some(({ lair }) => lair?.foe === nameOfFoe(foe)));
}

/** Puts a place's foes in a scene, unseen, and gives them. Each kind comes once, so the dead stay dead. */
export function stock(decision: Decision, keyed: KeyedPlace, scene: string): Character[] {
  const place = lairOf(keyed);
  const stocked = { ...visitOf(decision.state, keyed).stocked };
  const brought = unstocked(decision.state, keyed).flatMap((foe) => {
    const newcomer = newcomerFor(decision, keyed.booklet, written(foe));
    const lair = { place, foe: nameOfFoe(foe) };
    const some = newcomer ? lieInWait(decision, newcomer, howMany(decision, foe), { scene, lair }) : [];
    if (some.length > 0)
      stocked[lair.foe] = some.length + (Object.hasOwn(stocked, lair.foe) ? (stocked[lair.foe] ?? 0) : 0);
    return some;
  });
  if (brought.length > 0) decision.record({ type: "visited", place, visit: { stocked } });
  return brought;
}

export function standAround(decision: Decision, { scene, pin }: Pinned, foes: readonly Character[]): void {
  const ids = foes.map(({ id }) => id);
  placeAround(decision, scene, ids, { x: Math.floor(pin.at.x), y: Math.floor(pin.at.y) });
}

/** A level may hold more foes than a scene can. Past this many, a room is stocked only as the party comes near it. */
const ROOMY = 120;
const NEAR = 14;

export function keepStocked(decision: Decision, all: readonly Pinned[]): void {
  for (const pinned of all) {
    const { scene, pin, booklet } = pinned;
    const wanted = unstocked(decision.state, pinned).filter((foe) => newcomerFor(decision, booklet, written(foe)));
    if (wanted.length === 0) continue;
    const { characters, maps } = decision.state.play;
    const cast = castIn(characters, scene);
    const isNear = ({ id, side }: Character) => {
      const at = maps[scene]?.tokens[id];
      return side === "party" && at !== undefined && apart(at, pin.at) < NEAR;
    };
    if (cast.length > ROOMY && !cast.some(isNear)) continue;
    if (cast.length > MOST_IN_SCENE - 30)
      for (const each of cast)
        if (each.lair && each.side === "foe" && decision.rules.game.glance(each).dead)
          decision.record({ type: "character-left", character: each.id });
    standAround(decision, pinned, stock(decision, pinned, scene));
  }
}
