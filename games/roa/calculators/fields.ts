import { whole } from "../../../src/kit/fields.ts";

export const figure = whole(-1_000_000, 1_000_000);
export const count = whole(0, 1_000_000);
