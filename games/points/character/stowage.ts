import { sumBy } from "../../../src/kit/arithmetic.ts";
import type { Belonging } from "../../../src/kit/character.ts";
import { type Keyed, lookUp } from "../../../src/kit/keyed.ts";
import { counted } from "../../../src/kit/phrase.ts";
import { refusal, type Refusal } from "../../../src/kit/refusal.ts";
import type { Traits } from "../content-schema.ts";
import { containerPositions, isRegion, type Place, regionNames, regions, SLOTS } from "../rules/regions.ts";

export type Item = Belonging<Traits>;

/** A character's things, and where each is. */
export interface Load {
  readonly items: readonly Item[];
  readonly stowage: Keyed<Place>;
}

const hooks: readonly Place[] = containerPositions.map(({ hook }) => hook);
const insides: readonly Place[] = containerPositions.map(({ inside }) => inside);

export const takesPlace = ({ fixed, traits }: Item): boolean => !fixed && !traits.mount;

/** In the six regions and three containers together. */
export const ALL_SLOTS = (regions.length + containerPositions.length) * SLOTS;

/** Ours: small things of one kind, such as torches or rations, share a slot. */
const BUNDLE = 10;

export const mostInPlace = ({ traits: { slots, worn, container } }: Item): number =>
  slots <= 1 && worn === undefined && !container ? BUNDLE : 1;

/** Whatever is not packed away is equipped. */
export const isEquipped = (place: Place): boolean => !insides.includes(place);

const covered = (place: Place): readonly Place[] => (place === "hands" ? ["right", "left"] : [place]);

export const itemsAt = ({ items, stowage }: Load, place: Place): Item[] =>
  items.filter(({ id }) => {
    const at = lookUp(stowage, id);
    return at !== undefined && covered(at).includes(place);
  });

export const slotsUsed = (items: readonly Item[]): number => sumBy(items, ({ traits }) => traits.slots);

const containerAround = (load: Load, inside: Place): Item | undefined =>
  containerPositions.flatMap((position) => (position.inside === inside ? itemsAt(load, position.hook) : []))[0];

export const placeName = (load: Load, place: Place): string =>
  isRegion(place)
    ? regionNames[place]
    : place === "hands"
      ? "Both hands"
      : (containerAround(load, place)?.name ?? `Container ${place.slice(-1)}`);

/** The places outside any container where an item can be. */
function homesOf({ traits: { container, worn } }: Item): readonly Place[] {
  if (container) return hooks;
  if (worn === undefined) return regions.toReversed();
  return worn === "one-hand" ? ["right", "left"] : [worn === "two-hands" ? "hands" : worn];
}

function whyNotThere(load: Load, item: Item, place: Place): Refusal | undefined {
  const { name, traits } = item;
  if (insides.includes(place)) {
    if (traits.container) return refusal("no-nesting", `${name} is a container, and none goes inside another.`);
    return containerAround(load, place)
      ? undefined
      : refusal("no-container", "There is no container in that position.");
  }
  if (homesOf(item).includes(place)) return undefined;
  if (traits.container) return refusal("wrong-place", `${name} goes in one of the three container positions.`);
  if (hooks.includes(place)) return refusal("not-a-container", `${name} is not a container.`);
  if (traits.worn === undefined) return refusal("wrong-place", `${name} does not need both hands.`);
  const home = { "one-hand": "held in one hand", "two-hands": "held in both hands" }[traits.worn as string];
  const worn = isRegion(traits.worn) ? `worn on the ${regionNames[traits.worn].toLowerCase()}` : home;
  return refusal("wrong-place", `${name} is ${worn ?? ""}, or else packed in a container.`);
}

function whyNoRoom(load: Load, item: Item, place: Place): Refusal | undefined {
  const others = itemsAt(load, place).filter(({ id }) => id !== item.id);
  if (hooks.includes(place)) {
    return others[0] && refusal("containers-full", `${others[0].name} is there, and three containers are the most.`);
  }
  const free = SLOTS - slotsUsed(others);
  if (item.traits.slots <= free) return undefined;
  const left =
    free === 0 ? `all ${SLOTS} slots are taken` : `only ${free} of ${SLOTS} ${free === 1 ? "is" : "are"} free`;
  const needs = `${item.name} needs ${counted(item.traits.slots, "slot")}`;
  return refusal("slots-full", `${needs} in ${placeName(load, place)}, where ${left}.`);
}

/** Either hand will do for naming both, when an item takes both. */
export const placeMeant = ({ traits }: Item, place: Place): Place =>
  traits.worn === "two-hands" && (place === "right" || place === "left") ? "hands" : place;

export function whyNotPlace(load: Load, item: Item, place: Place): Refusal | undefined {
  if (!takesPlace(item)) return refusal("takes-no-slot", `${item.name} takes no slot.`);
  return (
    whyNotThere(load, item, place) ??
    covered(place)
      .map((each) => whyNoRoom(load, item, each))
      .find(Boolean)
  );
}

/** A container takes what is in it along. */
export function moved({ stowage }: Load, item: Item, place: Place): Keyed<Place> {
  const inside = (hook?: Place) => containerPositions.find((position) => position.hook === hook)?.inside;
  const [from, to] = [inside(lookUp(stowage, item.id)), inside(place)];
  const others = Object.entries(stowage).map(([id, at]) => [id, at === from && to ? to : at] as const);
  return { ...Object.fromEntries(others), [item.id]: place };
}

/** Finds a place for each thing that has none, or that has just been readied or stowed. */
export function arranged({ items, stowage: before }: Load): { stowage: Keyed<Place>; problem?: Refusal } {
  const stowage: Record<string, Place> = {};
  const load = { items, stowage };
  const wasAt = (item: Item) => lookUp(before, item.id) ?? lookUp(before, String(items.indexOf(item)));
  const settle = (item: Item, choices: readonly Place[]) => {
    const place = choices.find((each) => !whyNotPlace(load, item, each));
    if (place) stowage[item.id] = place;
  };
  const stay = (item: Item) => {
    const place = wasAt(item);
    if (place && (item.traits.container || isEquipped(place) === item.ready)) settle(item, [place]);
  };
  const choicesFor = (item: Item): readonly Place[] => {
    const place = wasAt(item);
    const [wanted, second] = item.ready ? [homesOf(item), insides] : [insides, homesOf(item)];
    const asked = place !== undefined && isEquipped(place) !== item.ready && !item.traits.container;
    return asked ? wanted : [...wanted, ...second];
  };

  const toPlace = items.filter(takesPlace);
  const containers = toPlace.filter(({ traits }) => traits.container);
  // Old contents stay only with the container that held them, so new containers come after them.
  for (const item of [...containers, ...toPlace.filter((each) => !containers.includes(each))]) stay(item);
  const homeless = () => toPlace.filter(({ id }) => !(id in stowage));
  for (const item of homeless().filter(({ traits }) => traits.container)) settle(item, hooks);
  for (const item of homeless().filter(({ traits }) => traits.worn)) settle(item, choicesFor(item));
  for (const item of homeless()) settle(item, choicesFor(item));

  const [left] = homeless();
  return { stowage, problem: left && whyHomeless(load, left, choicesFor(left)) };
}

function whyHomeless(load: Load, item: Item, choices: readonly Place[]): Refusal | undefined {
  const { name, traits } = item;
  if (traits.container)
    return refusal("containers-full", `There is no room for ${name}: three containers are the most.`);
  if (choices.length === 1 && choices[0]) return whyNotPlace(load, item, choices[0]);
  if (!choices.some(isEquipped)) return refusal("slots-full", `No container has room for ${name}.`);
  return refusal("slots-full", `There is no room for ${name}: each region and container has ${SLOTS} slots.`);
}
