import type { WrittenCharacter } from "../../kit/adventuring.ts";
import { everyoneIn } from "../../kit/cast.ts";
import { named } from "../../kit/phrase.ts";
import { makingsFor } from "../../realm/generate.ts";
import { personName } from "../../realm/people.ts";
import { Realm, type Source } from "./realm.ts";

/** The game's ready-made heroes. In the place of one who has died there is another of the kind. */
export function recruitsIn(source: Source, kinds: readonly string[]): WrittenCharacter[] {
  const { life, lore, land } = new Realm(source);
  const cast = everyoneIn(source.state.play.characters);
  const isGone = (name: string) => {
    const namesake = named(cast, name);
    return namesake ? namesake.side !== "party" || source.rules.game.glance(namesake).dead : life.fallen.includes(name);
  };
  return kinds.map((kind) => {
    let name = kind;
    for (let next = 0; isGone(name); next++) name = personName(makingsFor(lore, `${land.seed}/${kind}/${next}`).voice);
    return name === kind ? { name } : { name, kind, text: `Much as ${kind} was.` };
  });
}
