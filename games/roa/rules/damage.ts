import { type Part, tally, type Tally } from "../../../src/kit/tally.ts";

export interface Blow {
  /** The weapon's roll, with Strength and magic. */
  readonly force: Tally;
  readonly armor: readonly Part[];
  readonly greatFeat: boolean;
  readonly doubleBeforeArmor?: boolean;
}

export interface Damage {
  readonly amount: number;
  readonly working: Tally;
  /** The working's total is doubled to give the amount. */
  readonly doubled: boolean;
}

export function damageAmount(force: number, armor: number, greatFeat: boolean, doubleBeforeArmor: boolean): number {
  const times = greatFeat ? 2 : 1;
  return Math.max(0, doubleBeforeArmor ? times * force - armor : times * (force - armor));
}

export function damageOf({ force, armor, greatFeat, doubleBeforeArmor = false }: Blow): Damage {
  const early = greatFeat && doubleBeforeArmor;
  // Each part doubles by itself, so that a secret one stays secret.
  const parts = force.parts.map((part) =>
    early ? { ...part, label: `${part.label} × 2`, value: 2 * part.value, source: undefined } : part,
  );
  const working = tally(parts.concat(armor.map(({ label, value, audience }) => ({ label, value: -value, audience }))));
  const amount = damageAmount(force.total, tally(armor).total, greatFeat, doubleBeforeArmor);
  return { amount, working, doubled: greatFeat && !early };
}

export type Consciousness = "conscious" | "unconscious" | "dead";

export function consciousness(fullHealth: number, damage: number): Consciousness {
  if (damage >= 2 * fullHealth) return "dead";
  return damage >= fullHealth ? "unconscious" : "conscious";
}

/** Someone who is helped lives if this comes up under their Constitution. Otherwise they have `DAYS_TO_LIVE`. */
export const SURVIVAL_DIE = "1D20";
export const DAYS_TO_LIVE = "1D6";

export const survivalTarget = (constitution: number): Tally =>
  tally([
    { label: "Constitution", value: constitution },
    { label: "Must be under it", value: -1 },
  ]);
