import { catalogAt } from "../dist/node/catalog.js";
import { shippedList } from "../dist/node/package.js";

export const catalog = await catalogAt(shippedList);
