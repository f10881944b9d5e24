import { adndCalculators } from "./adnd.ts";
import { basicCalculators } from "./basics.ts";
import { lifeCalculators } from "./life.ts";
import { tradeCalculators } from "./magic-trade.ts";
import { magicCalculators } from "./magic.ts";
import { oddsCalculators } from "./odds.ts";

export const roaCalculators = [
  ...basicCalculators,
  ...lifeCalculators,
  ...magicCalculators,
  ...tradeCalculators,
  ...oddsCalculators,
  ...adndCalculators,
];
