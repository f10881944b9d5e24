import { games as all } from "../../../games/index.ts";
import { Catalog } from "../../node/catalog.ts";
import { shippedList } from "../../node/package.ts";

/** The games that Realms comes with, from their source. */
export const catalog = new Catalog(all, shippedList);
export const { games, magics } = catalog;
export const rulesFor = (game, magic) => catalog.rulesFor(game, magic);
