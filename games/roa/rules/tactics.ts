// Tactical Combat is ours: the book names it and withholds it. Each manoeuvre trades one thing for another.

export interface Tactic {
  readonly name: string;
  readonly effect: string;
  readonly chance: number;
  /** Added to the blow. `none` is a manoeuvre that does not wound. */
  readonly damage: number | "none";
  readonly halvesArmor?: true;
  /** Put on the opponent for the next round, by a hit or only by a wound. */
  readonly condition?: { readonly name: string; readonly on: "hit" | "wound" };
  readonly disarms?: true;
}

export const STUNNED = "Stunned";
export const PRONE = "Prone";
export const OFF_BALANCE = "Off balance";

export const tacticNames = ["careful", "heavy", "gap", "head", "legs", "feint", "disarm"] as const;

export type TacticName = (typeof tacticNames)[number];

export const tactics: Readonly<Record<TacticName, Tactic>> = {
  careful: { name: "Careful thrust", effect: "−2 damage", chance: 10, damage: -2 },
  heavy: { name: "Heavy blow", effect: "+2 damage", chance: -10, damage: 2 },
  gap: { name: "Aim for a gap", effect: "half armor", chance: -15, damage: 0, halvesArmor: true },
  head: {
    name: "Aim for the head",
    effect: "a wound stuns for a round",
    chance: -25,
    damage: 0,
    condition: { name: STUNNED, on: "wound" },
  },
  legs: {
    name: "Sweep the legs",
    effect: "−1 damage, prone for a round",
    chance: -5,
    damage: -1,
    condition: { name: PRONE, on: "hit" },
  },
  feint: {
    name: "Feint",
    effect: "no damage, off balance for a round",
    chance: 20,
    damage: "none",
    condition: { name: OFF_BALANCE, on: "hit" },
  },
  disarm: { name: "Disarm", effect: "no damage, their weapon falls", chance: -20, damage: "none", disarms: true },
};
