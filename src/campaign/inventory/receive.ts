import { sumBy } from "../../kit/arithmetic.ts";
import type { Audience } from "../../kit/audience.ts";
import { type Belonging, type Character, whoKnowsSheet, whoSees } from "../../kit/character.ts";
import { amountText, GROUND, STASH } from "../../kit/hoards.ts";
import { moneyText, MOST_COPPER } from "../../kit/money.ts";
import { sameName } from "../../kit/phrase.ts";
import { lookOf } from "../../kit/piles.ts";
import { refuse } from "../../kit/refusal.ts";
import type { Decision } from "../engine/decision.ts";
import { hoardOf } from "./stash.ts";

const MOST_BELONGINGS = 500;
export const MOST_OF_ONE = 1_000_000;

/** A character, the stash or the ground, as a command has named it. */
export interface Holder {
  readonly id: string;
  readonly name: string;
  readonly character?: Character;
  /** Who knows what it holds, and who sees it give or take. */
  readonly knownTo: Audience;
  readonly seenBy: Audience;
}

/** Anyone may take from the stash or the ground. To be `played`, a character must be the actor's. */
export function holderCalled(decision: Decision, called: string, access: "played" | "seen"): Holder {
  const open = { knownTo: "everyone", seenBy: "everyone" } as const;
  if (called === STASH) {
    // It is the whole party's, in whichever scenes they are.
    decision.concerned = Object.keys(decision.state.play.characters);
    return { id: STASH, name: "the stash", ...open };
  }
  if (called === GROUND) return { id: decision.scene, name: "the ground", ...open };
  const character = decision[access](called);
  return { id: called, name: character.name, character, knownTo: whoKnowsSheet(character), seenBy: whoSees(character) };
}

export const belongingOf = (decision: Decision, holder: string, id: string): Belonging =>
  hoardOf(decision.state.play, holder).belongings.find((each) => each.id === id) ??
  refuse("not-found", "That thing is no longer there.");

export function addToPurse(decision: Decision, holder: string, copper: number): void {
  const { play } = decision.state;
  const purse = hoardOf(play, holder).purse + copper;
  if (purse < 0)
    refuse("short-of-money", `${play.characters[holder]?.name ?? "The purse"} is ${moneyText(-purse)} short.`);
  if (copper !== 0) decision.record({ type: "purse-set", holder, purse: Math.min(purse, MOST_COPPER) });
}

/** Like goods of one price are heaped together. Two single things stay apart, and make a pile. */
export function receive(decision: Decision, holder: string, thing: Omit<Belonging, "id" | "ready">): void {
  const { belongings } = hoardOf(decision.state.play, holder);
  const heap = belongings.find(
    ({ name, traits, quantity, fixed, price }) =>
      !fixed &&
      price === thing.price &&
      (quantity !== 1 || thing.quantity !== 1) &&
      quantity + thing.quantity <= MOST_OF_ONE &&
      sameName(name, thing.name) &&
      JSON.stringify(traits) === JSON.stringify(thing.traits),
  );
  if (!heap && belongings.length >= MOST_BELONGINGS) {
    refuse("limit", `At most ${MOST_BELONGINGS} different things can be kept in one place.`);
  }
  const belonging = heap
    ? { ...heap, quantity: heap.quantity + thing.quantity }
    : { ...thing, id: decision.newId(), ready: false };
  decision.record({ type: "belonging-set", holder, belonging });
}

/** Takes some of a belonging away, or else all of it, and gives what was taken. */
export function takeAway(decision: Decision, holder: string, id: string, wanted?: number): Belonging {
  const belonging = belongingOf(decision, holder, id);
  const { name, quantity: had, fixed } = belonging;
  const quantity = wanted ?? had;
  if (fixed) refuse("fixed", `${name} is part of its owner.`);
  if (had === 0 || quantity > had) refuse("too-few", `There ${had === 1 ? "is" : "are"} only ${had} of ${name}.`);
  if (quantity === had) decision.record({ type: "belonging-removed", holder, belonging: id });
  else decision.record({ type: "belonging-set", holder, belonging: { ...belonging, quantity: had - quantity } });
  return { ...belonging, quantity };
}

/** A belonging, and after it all that the actor cannot tell from it. */
export function pileOf(decision: Decision, holder: string, id: string): [Belonging, ...Belonging[]] {
  const { rules, state, actor } = decision;
  const first = belongingOf(decision, holder, id);
  const seen = (thing: Belonging) => lookOf({ ...thing, traits: rules.game.gear.view(thing.traits, actor, false) });
  const namesakes = hoardOf(state.play, holder).belongings.filter(
    (each) => each !== first && sameName(each.name, first.name),
  );
  return [first, ...namesakes.filter((each) => seen(each) === seen(first))];
}

/** Takes from a belonging and then from the rest of its pile. The stash and the ground show only piles. */
export function takeFromPile(
  decision: Decision,
  holder: string,
  id: string,
  wanted?: number,
): [Belonging, ...Belonging[]] {
  const [first, ...others] = pileOf(decision, holder, id);
  const all = quantityOf([first, ...others]);
  let left = wanted ?? (holder in decision.state.play.characters ? first.quantity : all);
  if (left > all || all === 0) refuse("too-few", `There ${all === 1 ? "is" : "are"} only ${all} of ${first.name}.`);
  const taken = [first, ...others].flatMap((each) => {
    const share = Math.min(left, each.quantity);
    left -= share;
    return share > 0 ? [takeAway(decision, holder, each.id, share)] : [];
  });
  return [taken[0] ?? takeAway(decision, holder, id), ...taken.slice(1)];
}

export const quantityOf = (things: readonly Belonging[]): number => sumBy(things, ({ quantity }) => quantity);

interface Move {
  readonly from: string;
  readonly to: string;
  readonly belonging: string;
  readonly quantity?: number;
}

/** Gives the words for what was moved. */
export function moveBelonging(decision: Decision, { from, to, belonging, quantity }: Move): string {
  const moved = takeFromPile(decision, from, belonging, quantity);
  for (const thing of moved) receive(decision, to, thing);
  return amountText(moved[0].name, quantityOf(moved));
}

/** Leaves all that some characters have on the ground, and says what it comes to. */
export function strip(decision: Decision, ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  let coin = 0;
  for (const id of ids) {
    const { belongings, purse } = hoardOf(decision.state.play, id);
    const room = MOST_BELONGINGS - hoardOf(decision.state.play, decision.scene).belongings.length;
    for (const thing of belongings.filter(({ fixed, quantity }) => !fixed && quantity > 0).slice(0, room)) {
      moveBelonging(decision, { from: id, to: decision.scene, belonging: thing.id });
      counts.set(thing.name, (counts.get(thing.name) ?? 0) + thing.quantity);
    }
    addToPurse(decision, id, -purse);
    addToPurse(decision, decision.scene, purse);
    coin += purse;
  }
  return [...[...counts].map(([name, count]) => amountText(name, count)), ...(coin > 0 ? [moneyText(coin)] : [])];
}
