import { SILVER } from "../../../src/kit/money.ts";
import { castingPrice } from "./enchanting.ts";
import { rarities, type Rarity } from "./realm.ts";

/** What one successful casting costs in this world, in copper. */
export const hiringPrice = (level: number, dangerous: boolean, rarity: Rarity): number =>
  Math.ceil(SILVER * castingPrice(level, dangerous) * rarities[rarity].prices);
