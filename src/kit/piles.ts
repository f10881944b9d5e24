import type { Belonging } from "./character.ts";

// Single things are kept apart, because one that failed to join a heap would give its secret power away. They are shown
// and handled as a pile with all that look the same.

type Thing = Omit<Belonging, "traits"> & { readonly traits: unknown };

/** For things as one viewer sees them. Those in hand, and claws, pile with nothing. */
export const lookOf = ({ id, name, price, ready, fixed, traits }: Thing): string =>
  ready || fixed ? id : JSON.stringify([name.toLowerCase(), price, traits]);

/** Each pile goes by the id of its first thing. */
export function piled<Each extends Thing>(things: readonly Each[]): Each[] {
  const piles = new Map<string, Each>();
  for (const thing of things) {
    const pile = piles.get(lookOf(thing));
    piles.set(lookOf(thing), pile ? { ...pile, quantity: pile.quantity + thing.quantity } : thing);
  }
  return [...piles.values()];
}
