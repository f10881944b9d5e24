import { everyoneIn, partyIn } from "../../kit/cast.ts";
import { type Character, hasCondition } from "../../kit/character.ts";
import { STASH } from "../../kit/hoards.ts";
import type { Happening } from "../../kit/module.ts";
import { listed, sameName } from "../../kit/phrase.ts";
import type { Decision } from "../engine/decision.ts";
import type { Play } from "../engine/state.ts";
import { takeAway } from "../inventory/receive.ts";
import { hoardOf } from "../inventory/stash.ts";

const HUNGRY = "Hungry";

export const isFood = (name: string): boolean => sameName(name, "Rations");

const foodOf = (play: Play, holder: string) =>
  hoardOf(play, holder).belongings.find(({ name, quantity }) => isFood(name) && quantity > 0);

/** Says whether any of them had a ration to take. */
const takeRation = (decision: Decision, holders: readonly string[]): boolean =>
  holders.some((holder) => {
    const food = foodOf(decision.state.play, holder);
    return food && takeAway(decision, holder, food.id, 1);
  });

export function endHunger(decision: Decision, character: Character): void {
  if (hasCondition(character, HUNGRY))
    decision.record({ type: "condition-ended", character: character.id, name: HUNGRY });
}

/** A day's meal. Each eats their own, or else the stash's, or else a companion's. A follower's food is part of its keep. */
export function eat(decision: Decision, party: readonly Character[]): { eaten: number; news: Happening[] } {
  const eaters = party
    .flatMap(({ id }) => decision.state.play.characters[id] ?? [])
    .filter((each) => !each.follower && !decision.rules.game.glance(each).dead);
  const shared = [STASH, ...party.map(({ id }) => id)];
  const unfed = eaters.filter(({ id }) => !takeRation(decision, [id])).filter(() => !takeRation(decision, shared));
  const newlyHungry = unfed.filter((each) => !hasCondition(each, HUNGRY));
  for (const { id } of newlyHungry)
    decision.record({ type: "condition-set", character: id, condition: { name: HUNGRY } });
  for (const each of eaters) if (!unfed.includes(each)) endHunger(decision, each);
  const text = `There are no rations left for ${listed(newlyHungry.map(({ name }) => name))}.`;
  return { eaten: eaters.length - unfed.length, news: newlyHungry.length > 0 ? [{ text, stops: true }] : [] };
}

/** A day of everyday life has its meals. */
export function feedAtHome(decision: Decision): Happening[] {
  const hungry = everyoneIn(decision.state.play.characters).filter(
    (each) => each.side === "party" && hasCondition(each, HUNGRY),
  );
  for (const each of hungry) endHunger(decision, each);
  return hungry.map(({ name }) => ({ text: `${name} is no longer hungry.` }));
}

/** After any command: the hungry eat as soon as there are rations within reach, where there were none. */
export function feedHungry(decision: Decision): void {
  const { before, rules } = decision;
  const party = partyIn(decision.state.play.characters);
  for (const character of party) {
    if (!hasCondition(character, HUNGRY) || rules.game.glance(character).down) continue;
    const reach = (play: Play) => [
      character.id,
      STASH,
      ...party.flatMap(({ id }) => (play.characters[id]?.scene === play.characters[character.id]?.scene ? [id] : [])),
    ];
    if (reach(before.play).some((holder) => foodOf(before.play, holder))) continue;
    if (!takeRation(decision, reach(decision.state.play))) continue;
    endHunger(decision, character);
    decision.scene = character.scene;
    decision.tell({
      style: "notice",
      icon: "person",
      title: `${character.name} eats one of the rations, and is no longer hungry`,
    });
  }
}
