import { hasCondition, nameOf, whoSees } from "../../../src/kit/character.ts";
import type { Body } from "../../../src/kit/maps/ground.ts";
import { phrase, sameName } from "../../../src/kit/phrase.ts";
import { remembered } from "../../../src/kit/remembered.ts";
import {
  ASLEEP,
  BLINDED,
  CHARMED,
  DISEASED,
  DRAINED,
  FLYING,
  FRIGHTENED,
  INVISIBLE,
  LEVITATING,
  PETRIFIED,
  POISONED,
  POLYMORPHED,
  SWALLOWED,
  UNDEAD,
} from "../character/conditions.ts";
import { helplessness, isDown } from "../character/health.ts";
import type { Result } from "../magic/casting/working.ts";
import type { Effect } from "../magic/effect.ts";
import { isWorking } from "../magic/types.ts";
import { yardsIn } from "../rules/yards.ts";
import type { RoaCharacter } from "../sheet.ts";
import { characterIn, type Turn } from "../types.ts";
import { type CreaturePower, sizes } from "./schema.ts";

// What someone's powers and spells make of them, all of the time.

const NONE: readonly never[] = [];

/** In another shape, a creature keeps only what works on itself. */
export function powersOf(character: RoaCharacter, ...triggers: CreaturePower["trigger"][]): readonly CreaturePower[] {
  const works = ({ trigger }: CreaturePower) =>
    triggers.includes(trigger) && (trigger === "round" || !hasCondition(character, POLYMORPHED));
  return character.sheet.powers?.filter(works) ?? NONE;
}

const bornWith = remembered((powers: readonly CreaturePower[]) =>
  powers.flatMap(({ name, trigger, effects }) =>
    trigger === "always" ? effects.map((effect) => ({ power: name, effect })) : [],
  ),
);

/** The effects that are on someone for now, each with the name of the power that it comes from, if one does. */
function steadyEffects({ sheet: { powers, lasting } }: RoaCharacter): readonly { power?: string; effect: Effect }[] {
  const own = powers ? bornWith(powers) : NONE;
  return lasting.length === 0
    ? own
    : [...own, ...lasting.filter(isWorking).flatMap(({ spell }) => spell.effects.map((effect) => ({ effect })))];
}

/** The power that gives a condition for good. It is on no list of conditions, where players would read it. */
export const powerGiving = ({ sheet: { powers } }: RoaCharacter, condition: string): string | undefined =>
  powers &&
  bornWith(powers).find(({ effect }) => effect.kind === "condition" && sameName(effect.condition, condition))?.power;

export const is = (character: RoaCharacter, condition: string): boolean =>
  hasCondition(character, condition) || powerGiving(character, condition) !== undefined;

/** A flier that cannot move its wings is on the ground. */
export const isAloft = (character: RoaCharacter): boolean =>
  hasCondition(character, LEVITATING) || (is(character, FLYING) && !helplessness(character));

export const WEAPONS = "weapons";

const UNDEAD_IGNORE = ["mind", "sleep", "poison", "disease", POISONED, DISEASED, DRAINED, ASLEEP, CHARMED, FRIGHTENED];

/** Whether something with these marks, such as its essences, does nothing. Gives the power to thank, if it is one. */
export function immunityTo(character: RoaCharacter, marks: readonly string[]): { readonly power?: string } | undefined {
  const among = (names: readonly string[]) => names.some((name) => marks.some((mark) => sameName(mark, name)));
  if (hasCondition(character, PETRIFIED)) return {};
  if (is(character, UNDEAD) && among(UNDEAD_IGNORE)) return { power: powerGiving(character, UNDEAD) };
  return steadyEffects(character).find(
    ({ effect }) => effect.kind === "immune" && among(effect.to) && !among(effect.unless),
  );
}

const SIGHTLESS = [BLINDED, ASLEEP, PETRIFIED];

export function bodyOf(character: RoaCharacter): Body {
  const { size = "medium", senses, swims = false } = character.sheet.build ?? {};
  const seesInDark = senses?.includes("dark-sight") === true || is(character, UNDEAD);
  const feet = steadyEffects(character).reduce(
    (most, { effect }) => Math.max(most, effect.kind === "light" ? effect.feet : 0),
    0,
  );
  return {
    size: sizes[size],
    solid: !isDown(character) && !hasCondition(character, SWALLOWED),
    swims: swims || isAloft(character),
    eyes: SIGHTLESS.some((name) => hasCondition(character, name)) ? "none" : seesInDark ? "dark" : "usual",
    invisible: is(character, INVISIBLE),
    glow: yardsIn(feet),
  };
}

/** The party has now seen a power at work. */
export function meetPower(turn: Turn, id: string, power: string | undefined): void {
  const { hidden, sheet } = characterIn(turn.world, id);
  const { powersMet = [] } = sheet;
  if (power !== undefined && !hidden && !turn.imagined && !powersMet.includes(power))
    turn.change(id, { type: "set", fields: { powersMet: [...powersMet, power] } });
}

/** Tells that something has done nothing to someone. */
export const shrugging = (target: RoaCharacter, { power }: { readonly power?: string }): Result => ({
  apply(turn) {
    meetPower(turn, target.id, power);
    return [
      {
        text: phrase`It does nothing to ${nameOf(target)}${power === undefined || target.hidden ? "" : ` (${power})`}.`,
        audience: whoSees(target),
      },
    ];
  },
});
