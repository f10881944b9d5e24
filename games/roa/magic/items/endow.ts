import type { Audience } from "../../../../src/kit/audience.ts";
import type { Turn } from "../../types.ts";
import type { Gift, MagicTraits, Step, Store } from "../types.ts";

/** A shared store grows with each power that is put in it. A wand or a staff has room for more than it starts with. */
function stocked(turn: Turn, had: readonly Store[], gift: Gift, audience: Audience): readonly Store[] {
  const { stores: [fresh] = [], lots = 0, most } = gift;
  if (!fresh) return had;
  const old = had.find(({ id }) => id === fresh.id);
  const mana = lots > 0 ? turn.roll({ purpose: "Mana stored", notation: `${2 * lots}D10`, audience }).total : 0;
  const inCharges = (amount: number) => Math.floor(amount / fresh.manaPerCharge);
  const room = most && Math.max(fresh.charges, inCharges(most));
  const charges = Math.min(room ?? Infinity, (old?.charges ?? 0) + fresh.charges + inCharges(mana));
  const store = {
    ...fresh,
    charges,
    capacity: room ?? charges,
    rechargeable: fresh.rechargeable || (old?.rechargeable ?? false),
    replenish: fresh.replenish ?? old?.replenish,
    regenerates: fresh.regenerates ?? old?.regenerates,
  };
  return [...had.filter((each) => each !== old), store];
}

/** A thing's magic with one casting's added. The new powers are `known` to the party, or else secret. */
export function endowed(turn: Turn, had: MagicTraits, { gives = {} }: Step, known: boolean): MagicTraits {
  const { lots, most, level, powers = [], wards = [], ...marks } = gives;
  return {
    ...had,
    ...marks,
    powers: [...(had.powers ?? []), ...powers.map((power) => ({ ...power, known }))],
    stores: stocked(turn, had.stores ?? [], gives, known ? "everyone" : "storyteller"),
    wards: [...(had.wards ?? []), ...wards],
  };
}
