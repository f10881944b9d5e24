import { basicCalculators } from "./basics.ts";
import { lifeCalculators } from "./life.ts";

export const roaCalculators = [...basicCalculators, ...lifeCalculators];
