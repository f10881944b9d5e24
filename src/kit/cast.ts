import type { Character } from "./character.ts";
import type { Keyed } from "./keyed.ts";
import { remembered } from "./remembered.ts";

// A campaign piles up characters whom the party has left behind. What every command asks of the cast is worked out once.

const listOf = remembered((characters: Keyed<Character>) => Object.values(characters));
const partyOf = remembered((characters: Keyed<Character>) => listOf(characters).filter(({ side }) => side === "party"));

export const everyoneIn = <Each extends Character>(characters: Keyed<Each>) =>
  listOf(characters) as unknown as readonly Each[];

export const partyIn = <Each extends Character>(characters: Keyed<Each>) =>
  partyOf(characters) as unknown as readonly Each[];

const byScene = remembered((characters: Keyed<Character>) => {
  const scenes = new Map<string, Character[]>();
  for (const each of everyoneIn(characters)) {
    const cast = scenes.get(each.scene);
    if (cast) cast.push(each);
    else scenes.set(each.scene, [each]);
  }
  return scenes;
});

export const castIn = <Each extends Character>(characters: Keyed<Each>, scene: string) =>
  (byScene(characters).get(scene) ?? []) as unknown as readonly Each[];

/** Those who are new, or not as they were. */
export function changedSince<Each extends Character>(before: Keyed<Each>, after: Keyed<Each>): readonly Each[] {
  if (before === after) return [];
  const old = everyoneIn(before);
  return everyoneIn(after).filter((each, at) => each !== old[at] && each !== before[each.id]);
}
