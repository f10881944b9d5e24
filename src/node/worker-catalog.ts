import { Tinypool } from "tinypool";
import { catalogAt } from "./catalog.ts";

/** In a worker thread: the catalog that its pool was handed. */
export const catalog = await catalogAt(Tinypool.workerData as string);
