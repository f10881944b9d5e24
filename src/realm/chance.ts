import type { Dice } from "../dice/index.ts";
import { sumOf } from "../kit/arithmetic.ts";
import { refuse } from "../kit/refusal.ts";

/** Dice, for choosing among things. */
export class Chance {
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  between(least: number, most: number): number {
    return most <= least ? least : this.dice.face(least, most);
  }

  /** From 0 up to 1. */
  share(): number {
    return this.between(0, 9999) / 10_000;
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  /** Nothing, if nothing has any weight. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item | undefined {
    const weights = items.map(weightOf);
    let left = this.share() * sumOf(weights);
    return items.find((_, at) => (left -= weights[at] ?? 0) < 0);
  }

  /** `what` names the kind of pack entry that there has to be one of. */
  pick<Item>(items: readonly Item[], what: string): Item {
    return (
      items[this.between(0, items.length - 1)] ?? refuse("no-lore", `The library has no ${what} to make a realm with.`)
    );
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, order: this.share() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }
}
