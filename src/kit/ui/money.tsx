import { GOLD, moneyText, MOST_COPPER, SILVER } from "../money.ts";
import { wholeFrom } from "../numbers.ts";
import { capitalise } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { Text } from "./fields.tsx";
import styles from "./money.module.css";

const metals = ["gold", "silver", "copper"] as const;

/** A sum as it is being typed. */
export type Coins = Readonly<Record<(typeof metals)[number], string>>;

const box = (count: number) => (count < 1 ? "" : String(Math.floor(count)));

export const coinsOf = (copper = 0): Coins => ({
  gold: box(copper / GOLD),
  silver: box((copper % GOLD) / SILVER),
  copper: box(copper % SILVER),
});

export function copperIn(coins: Coins): number {
  function count(metal: keyof Coins): number {
    const many = wholeFrom(coins[metal].trim() || "0", capitalise(metal));
    return many >= 0 ? many : refuse("invalid", `${capitalise(metal)} cannot be less than 0.`);
  }
  const copper = count("gold") * GOLD + count("silver") * SILVER + count("copper");
  return copper <= MOST_COPPER ? copper : refuse("invalid", `A sum is at most ${moneyText(MOST_COPPER)}.`);
}

/** For a sum that may be left out. */
export const copperIfAny = (coins: Coins): number | undefined =>
  metals.some((metal) => coins[metal].trim() !== "") ? copperIn(coins) : undefined;

interface Props {
  readonly label: string;
  readonly value: Coins;
  readonly onChange: (coins: Coins) => void;
}

export const Money = ({ label, value, onChange }: Props) => (
  <fieldset className={styles.coins}>
    <legend>{label}</legend>
    <div className="row nowrap fill">
      {metals.map((metal) => (
        <Text
          key={metal}
          label={capitalise(metal)}
          inputMode="numeric"
          placeholder="0"
          value={value[metal]}
          onChange={(typed) => onChange({ ...value, [metal]: typed })}
        />
      ))}
    </div>
  </fieldset>
);
