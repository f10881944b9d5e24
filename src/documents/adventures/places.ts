import { amountText } from "../../kit/hoards.ts";
import { moneyText } from "../../kit/money.ts";
import { named } from "../../kit/phrase.ts";
import type { Adventure, Place, Treasure } from "./format.ts";

/** What pins, marks and commands know a place by. A module has many a Guard Room. */
export const handleOf = ({ id, name }: Pick<Place, "id" | "name">): string => id ?? name;

export const placeCalled = ({ places }: Pick<Adventure, "places">, handle: string): Place | undefined =>
  places.find(({ id }) => id === handle) ?? named(places, handle);

/** `5. The Refectory` */
export const keyedName = ({ key, name }: Place): string =>
  key === undefined || name === `Room ${key}` ? name : `${key}. ${name}`;

/** A module's own name for a room is apt to give away what is in it. */
export const playersName = ({ id, key, name }: Place): string =>
  key === undefined || id === undefined ? name : `Room ${key}`;

export const COINS = "Coins";

export const treasureText = ({ name, quantity = 1, money = 0 }: Treasure): string =>
  name === undefined ? moneyText(money) : amountText(name, quantity);
