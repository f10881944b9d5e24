import { handleOf } from "../../documents/adventures/places.ts";
import type { WrittenCharacter } from "../../kit/adventuring.ts";
import { everyoneIn } from "../../kit/cast.ts";
import { named } from "../../kit/phrase.ts";
import { isInRealm, Realm } from "../realm/realm.ts";
import { recruitsIn } from "../realm/recruits.ts";
import { REALM } from "../realm/state.ts";
import { BEGIN, type Option, USUAL_PARTY } from "./option.ts";
import { pinnedOf } from "./shelf.ts";
import type { Situation } from "./situation.ts";

const MOST_HEROES = 6;

/** A keyed place brings no heroes, so the game's ready-made ones are offered. */
export function heroesOf(now: Situation): readonly WrittenCharacter[] {
  const { adventure, isKeyed, guides, state } = now;
  if (adventure.heroes.length > 0 || !(isKeyed || adventure.cover.site || isInRealm(state))) return adventure.heroes;
  const kinds = guides.flatMap((guide) => guide.names(guide.world.content).hero ?? []).slice(0, MOST_HEROES);
  return isInRealm(state) ? recruitsIn(now, kinds) : kinds.map((name) => ({ name }));
}

export function heroOptions(now: Situation): Option[] {
  const { adventure, booklet, state, place, party } = now;
  const [first] = now.isKeyed && !place ? pinnedOf(state, booklet) : [];
  const start = adventure.cover.start ?? (first && handleOf(first.place));
  const free = heroesOf(now).filter(({ name }) => !named(everyoneIn(state.play.characters), name));
  const hero = { kind: "hero", together: false } as const;
  const single = free.map(({ name, text }) => ({ ...hero, id: `hero/${name}`, label: name, text, heroes: [name] }));
  // Once it has begun, these are only for a player who has nobody to play.
  const isShort =
    booklet.id === REALM &&
    new Realm(now).settlement &&
    party.filter(({ follower }) => !follower).length < adventure.cover.party;
  const joining = isShort
    ? single.map(
        (each) =>
          ({
            ...each,
            id: `recruit/${each.label}`,
            kind: "deed",
            group: "Willing to join you",
            label: `Take on ${each.label}`,
          }) as const,
      )
    : [];
  if (place) return [...single, ...joining];
  const usual = free.slice(0, Math.max(0, adventure.cover.party - party.length)).map(({ name }) => name);
  const label = party.length === 0 ? "Lead the usual party" : "Fill the party up";
  const begin = { id: BEGIN, kind: "go", label: "Begin", together: true } as const;
  return [
    ...(usual.length > 0 ? [{ ...hero, id: USUAL_PARTY, label, text: usual.join(", "), heroes: usual }] : []),
    ...(party.length < MOST_HEROES ? single : []),
    ...(party.length > 0 && start !== undefined ? [{ ...begin, then: [{ do: "go", name: start } as const] }] : []),
  ];
}
