import type { Note } from "../../../../src/kit/card.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import { placed } from "../../../../src/kit/keyed.ts";
import { counted, listed, sameName } from "../../../../src/kit/phrase.ts";
import { host } from "../../health/wounds.ts";
import type { Gear, RoaCharacter, Traits } from "../../sheet.ts";
import { characterIn, type Turn } from "../../types.ts";
import type { Spell } from "../spell.ts";
import { chargesFor, type MagicTraits, type Store } from "../types.ts";

export const setTraits = (turn: Turn, holder: string, gear: Gear, traits: MagicTraits): void =>
  turn.setBelonging(holder, { ...gear, traits: { ...gear.traits, ...traits } });

export const gearIn = (turn: Turn, holder: string, id?: string): Gear | undefined =>
  characterIn(turn.world, holder).belongings.find((gear) => gear.id === id);

export const usesIn = (store: Store, spell: Spell): number => Math.floor(store.charges / chargesFor(store, spell));

const spellsIn = ({ powers = [] }: MagicTraits, { id }: Store): Spell[] =>
  powers.flatMap((power) => (power.kind === "on-command" && power.store === id ? [power.spell] : []));

/** One use of the dearest spell that draws on a store. */
export const oneUse = (traits: MagicTraits, store: Store): number =>
  Math.max(1, ...spellsIn(traits, store).map((spell) => chargesFor(store, spell)));

export const withStore = ({ stores = [] }: MagicTraits, store: Store): MagicTraits => ({
  stores: placed(stores, store, ({ id }) => id === store.id),
});

/** A store takes a use for one casting of each spell that draws on it. Any other spell is wasted. */
export function recharge(turn: Turn, holder: string, id: string, spell: Spell): Note[] {
  const gear = gearIn(turn, holder, id);
  const say = (text: string) => [{ text, audience: whoKnowsSheet(characterIn(turn.world, holder)) }];
  const takes = (store: Store) =>
    store.rechargeable &&
    store.charges < store.capacity &&
    !store.offered.includes(spell.name) &&
    spellsIn(gear?.traits ?? {}, store).some(({ name }) => sameName(name, spell.name));
  const store = gear?.traits.stores?.find(takes);
  if (!gear || !store) return say("The item does not take it in.");
  const offered = [...store.offered, spell.name];
  const wanted = spellsIn(gear.traits, store).filter(({ name }) => !offered.some((each) => sameName(each, name)));
  const charges =
    wanted.length > 0 ? store.charges : Math.min(store.capacity, store.charges + oneUse(gear.traits, store));
  setTraits(
    turn,
    holder,
    gear,
    withStore(gear.traits, { ...store, charges, offered: wanted.length > 0 ? offered : [] }),
  );
  const item = `The ${gear.name.toLowerCase()}`;
  return say(
    wanted.length > 0
      ? `${item} takes it in, and still wants ${listed(wanted.map(({ name }) => name))}.`
      : `${item} now holds ${counted(usesIn({ ...store, charges }, spell), "use")} of ${spell.name}.`,
  );
}

/** The thing with all its magic gone. */
const mundane = ({ weapon, armor, shield, book, manaDead }: Traits): Traits => ({
  weapon,
  armor,
  shield,
  book,
  manaDead,
});

/** Of all magic things, only a potion or a scroll can be dispelled. */
export function dispelItem(turn: Turn, caster: RoaCharacter, holder: string, id: string, level: number): Note[] {
  const gear = gearIn(turn, holder, id);
  const { consumed, powers = [] } = gear?.traits ?? {};
  const weak = powers.every((power) => power.kind === "on-command" && power.spell.level <= level);
  return consumed && weak
    ? disenchant(turn, caster, holder, id)
    : [{ text: "The item is none the worse.", audience: whoKnowsSheet(caster) }];
}

export function disenchant(turn: Turn, caster: RoaCharacter, holder: string, id?: string): Note[] {
  const gear = gearIn(turn, holder, id);
  if (!gear) return [];
  const { wards = [], powers = [] } = gear.traits;
  const item = `The ${gear.name.toLowerCase()}`;
  if (!wards.includes("trapped")) {
    const price = powers.some(({ known }) => known) ? undefined : gear.price;
    turn.setBelonging(holder, { ...gear, price, traits: mundane(gear.traits) });
    return [{ text: `${item} has no magic in it now.`, audience: whoKnowsSheet(caster) }];
  }
  setTraits(turn, holder, gear, { wards: wards.filter((ward) => ward !== "trapped") });
  const { total } = turn.roll({ purpose: "A trap against disenchanting", notation: "3D6", audience: "everyone" });
  return [
    { text: `${item} strikes back, for ${total} damage.`, audience: whoKnowsSheet(caster) },
    ...host(turn).harm(caster.id, total),
  ];
}
