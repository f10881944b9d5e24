import { named } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import { remembered } from "../../../src/kit/remembered.ts";
import type { Part } from "../../../src/kit/tally.ts";
import type { Weapon } from "../content-schema.ts";
import { bowRange, thrownRange } from "../rules/abilities.ts";
import type { Gear, RoaCharacter, Traits } from "../sheet.ts";
import { bonuses, inUse } from "./powers.ts";

export type Armament = Gear & { readonly traits: { readonly weapon: Weapon } };

const weaponsAmong = remembered((belongings: readonly Gear[]) =>
  belongings.filter((gear): gear is Armament => gear.traits.weapon !== undefined),
);

export const weaponsOf = ({ belongings }: RoaCharacter): readonly Armament[] => weaponsAmong(belongings);

export const isForMelee = ({ traits }: Armament): boolean => traits.weapon.use.startsWith("melee");

export const isForThrowing = ({ traits }: Armament): boolean => traits.weapon.use.endsWith("thrown");

export const isBow = ({ traits }: Armament): boolean => traits.weapon.use === "bow";

export const shieldOf = (character: RoaCharacter): Gear | undefined =>
  character.belongings.find((gear) => inUse(gear) && gear.traits.shield);

/** In yards. A weapon that has no range reaches anything. */
export function rangeOf({ sheet }: RoaCharacter, armament: Armament): number | undefined {
  const { range, builtFor } = armament.traits.weapon;
  const { strength } = sheet.abilities;
  return range && (isBow(armament) ? bowRange(strength, range, builtFor) : thrownRange(strength, range));
}

/** What one throw or shot uses up: the weapon itself, its ammunition, or for a sling of pebbles nothing. */
export function missileOf(character: RoaCharacter, weapon: Armament): Gear | undefined {
  if (!isBow(weapon)) return weapon;
  const { ammunition } = weapon.traits.weapon;
  return ammunition === undefined
    ? undefined
    : named(
        character.belongings.filter(({ quantity }) => quantity > 0),
        ammunition,
      );
}

export function whyNotLoose(character: RoaCharacter, weapon: Armament): Refusal | undefined {
  const { ammunition } = weapon.traits.weapon;
  const outOf = (what: string) => refusal("none-left", `${character.name} has no ${what.toLowerCase()} left.`);
  if (weapon.quantity === 0) return outOf(weapon.name);
  return ammunition !== undefined && !missileOf(character, weapon) ? outOf(ammunition) : undefined;
}

const HANDS = 2;

export const handsFor = ({ weapon, shield }: Traits): number => weapon?.hands ?? (shield ? 1 : 0);

/** One suit of armor, one shield and two hands. A weapon takes another weapon's place before a shield's. */
export function displacedBy<Item extends Pick<Gear, "ready" | "traits">>(
  belongings: readonly Item[],
  wanted: Item,
): Item[] {
  const ready = belongings.filter((gear) => gear.ready && gear !== wanted);
  const rivals = ready.filter(
    ({ traits }) => (traits.armor && wanted.traits.armor) ?? (traits.shield && wanted.traits.shield),
  );
  const held = ready
    .filter((gear) => handsFor(gear.traits) > 0 && !rivals.includes(gear))
    .sort((a, b) => Number(Boolean(a.traits.weapon)) - Number(Boolean(b.traits.weapon)));
  let hands = handsFor(wanted.traits);
  return [...rivals, ...held.filter((gear) => (hands += handsFor(gear.traits)) > HANDS)];
}

/** All that comes off a blow. A jolt passes through metal, and through a monster's armor, which may be metal. */
export function armorOf(character: RoaCharacter, against: "blow" | "jolt" = "blow"): Part[] {
  const worn = character.belongings.flatMap((gear) => {
    const { armor } = gear.traits;
    return inUse(gear) && armor && !(against === "jolt" && armor.metal)
      ? [{ label: gear.name, value: armor.rating }]
      : [];
  });
  const natural = against === "blow" ? [{ label: "Armor", value: character.sheet.armor }] : [];
  return [...natural, ...worn, ...bonuses(character, "armor")].filter(({ value }) => value !== 0);
}

/** What a character must stow to ready something. A monster has as many claws as it needs. */
export const mustStow = (character: RoaCharacter, wanted: Gear): Gear[] =>
  character.sheet.monster ? [] : displacedBy(character.belongings, wanted);

/** What is readied with a weapon: a hand that comes off a bow or a great sword goes back to the shield. */
export function readiedWith(character: RoaCharacter, wanted: Gear): Gear[] {
  const freesHand = mustStow(character, wanted).some(({ traits }) => handsFor(traits) > handsFor(wanted.traits));
  const shield = freesHand && character.belongings.find(({ traits, quantity }) => traits.shield && quantity > 0);
  return shield ? [wanted, shield] : [wanted];
}

/** The character as they would be with a weapon taken in hand. */
export function holding(character: RoaCharacter, wanted: Gear): RoaCharacter {
  const [stowed, taken] = [mustStow(character, wanted), readiedWith(character, wanted)];
  const readied = (gear: Gear) => ({ ...gear, ready: taken.includes(gear) || (gear.ready && !stowed.includes(gear)) });
  return { ...character, belongings: character.belongings.map(readied) };
}

/** The metal weapon that a charge goes into: the one named, or else one in hand, or else any. */
export function weaponToCharge(holder: RoaCharacter, wanted?: string) {
  const metal = weaponsOf(holder).filter(({ traits, quantity }) => traits.weapon.metal && quantity > 0);
  return wanted === undefined ? (metal.find(({ ready }) => ready) ?? metal[0]) : metal.find(({ id }) => id === wanted);
}
