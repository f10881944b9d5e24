import { moonAt } from "../../../../src/kit/calendar.ts";
import { whoKnowsSheet } from "../../../../src/kit/character.ts";
import * as field from "../../../../src/kit/fields.ts";
import { counted, named, sameName } from "../../../../src/kit/phrase.ts";
import { refuse, refuseIf } from "../../../../src/kit/refusal.ts";
import { whyNoOwnMagic } from "../../../../src/kit/settings.ts";
import { DAY, HOUR, type Stretch } from "../../../../src/kit/time.ts";
import { whyNotAct } from "../../character/magic.ts";
import { MOONLIGHT } from "../../rules/enchanting.ts";
import type { Gear, RoaCharacter } from "../../sheet.ts";
import { command, type Turn } from "../../types.ts";
import { drain } from "../casting/mana.ts";
import { gearOf, item } from "../fields.ts";
import type { Store } from "../types.ts";
import { oneUse, setTraits, usesIn, withStore } from "./stores.ts";

// Items that fill themselves: from the mana around them, from the moon, or from what they are fed.

const isMoonlit = ({ regenerates }: Store) => sameName(regenerates?.from ?? "", MOONLIGHT);

const isFilling = (store: Store) =>
  store.charges < store.capacity && (store.replenish !== undefined || isMoonlit(store));

/** The midnights that follow a day of full moon. */
function moonsBetween(from: number, to: number): number {
  let moons = 0;
  for (let midnight = from - (from % DAY) + DAY; midnight <= to; midnight += DAY)
    if (moonAt(midnight - 12 * HOUR) === "full moon") moons++;
  return moons;
}

function filled(gear: Gear, store: Store, from: number, to: number, rate: number): Store {
  if (!isFilling(store)) return store;
  const { capacity, replenish, regenerates } = store;
  const period = (replenish?.days ?? Infinity) * DAY;
  const drawn = (replenish?.banked ?? 0) + rate * (to - from);
  const moons = rate > 0 && isMoonlit(store) ? moonsBetween(from, to) : 0;
  const uses = Math.floor(drawn / period) + moons * (regenerates?.uses ?? 0);
  const charges = Math.min(capacity, store.charges + oneUse(gear.traits, store) * uses);
  const full = charges === capacity;
  return {
    ...store,
    charges,
    replenish: replenish && { ...replenish, banked: full ? 0 : drawn % period },
    counted: full ? undefined : to,
  };
}

/** Each +5 of a place of power doubles the rate. */
export function refill(turn: Turn, { id, scene, belongings }: RoaCharacter, { from, seconds }: Stretch): void {
  for (const gear of belongings) {
    if (!gear.traits.stores?.some(isFilling)) continue;
    const { bonus = 0, mana } = turn.world.state.places[scene] ?? {};
    const rate = mana === "dead" ? 0 : 2 ** Math.max(0, Math.floor(bonus / 5));
    const stores = gear.traits.stores.map((store) => filled(gear, store, from, from + seconds, rate));
    setTraits(turn, id, gear, { stores });
  }
}

/** The rules see only what is carried, so time in a stash or on the ground is counted when a thing is picked up. */
export function catchUp(turn: Turn, { id, belongings }: RoaCharacter): void {
  const { time } = turn.world;
  for (const gear of belongings) {
    if (!gear.traits.stores?.some((store) => store.counted !== (isFilling(store) ? time : undefined))) continue;
    const stores = gear.traits.stores.map((store) =>
      isFilling(store) ? filled(gear, store, store.counted ?? time, time, 1) : { ...store, counted: undefined },
    );
    setTraits(turn, id, gear, { stores });
  }
}

export const feedCommand = command({
  type: "roa.feed-item",
  summary: "Lets a regenerating power drain one of the things that it feeds on, from among its holder's belongings.",
  by: "player",
  fields: { ...item, power: field.id },
  decide({ character, belonging, power: id }, turn) {
    const holder = turn.played(character);
    refuseIf(whyNoOwnMagic(turn.world.settings) ?? whyNotAct(holder));
    const gear = gearOf(holder, belonging);
    const power =
      gear.traits.powers?.find((each) => each.id === id && (each.known || turn.actor.storyteller)) ??
      refuse("not-found", `${gear.name} has no such power.`);
    const store = gear.traits.stores?.find((each) => power.kind === "on-command" && each.id === power.store);
    if (power.kind !== "on-command" || !store?.regenerates || isMoonlit(store))
      refuse("invalid", `${power.name} cannot be fed.`);
    if (store.charges >= store.capacity) refuse("unchanged", `${power.name} is full.`);
    const { from, uses } = store.regenerates;
    const stock = holder.belongings.filter((each) => each !== gear && each.quantity > 0 && !each.fixed);
    const food = named(stock, from) ?? refuse("no-material", `${holder.name} has no ${from} to feed it.`);
    const fed = { ...store, charges: Math.min(store.capacity, store.charges + uses * oneUse(gear.traits, store)) };
    setTraits(turn, character, gear, withStore(gear.traits, fed));
    drain(turn, character, food);
    turn.tell({
      style: "notice",
      icon: "magic",
      audience: power.known ? whoKnowsSheet(holder) : "storyteller",
      title: `${holder.name}’s ${gear.name.toLowerCase()} drains the ${food.name.toLowerCase()}, and holds ${counted(usesIn(fed, power.spell), "use")} of ${power.name}`,
      rule: "magic-items",
    });
  },
});
