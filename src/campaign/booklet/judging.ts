import { counted, listed } from "../../kit/phrase.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { hasWalls } from "./rooms.ts";
import { pinnedOf } from "./shelf.ts";
import type { Booklet } from "./state.ts";
import { nameOfFoe, newcomerFor, written } from "./stocking.ts";

export function whyNotRun(rules: Rules, state: State, booklet: Booklet): string | undefined {
  if (booklet.adventure.cover.start !== undefined) return undefined;
  if (!rules.game.adventuring?.fighting)
    return "The computer knows no rules for this game’s fights, so a person has to run it.";
  const boards = [...new Set(pinnedOf(state, booklet).map(({ scene }) => scene))].flatMap(
    (scene) => state.play.maps[scene] ?? [],
  );
  if (boards.length === 0) return "Pin its places on a map first.";
  return boards.every(hasWalls)
    ? undefined
    : "One of its maps has no walls, so the computer cannot tell the way. Draw them first.";
}

const some = (names: readonly string[]) =>
  names.length > 6 ? `${names.slice(0, 5).join(", ")} and ${names.length - 5} more` : listed(names);

/** What the computer will pass over in a keyed place. It is for the Storyteller, as it names what is there. */
export function cannotJudge(rules: Rules, state: State, booklet: Booklet): string[] {
  const { places, cover } = booklet.adventure;
  if (cover.start !== undefined) return [];
  const pinned = pinnedOf(state, booklet).map(({ place }) => place);
  const keys = (wanted: (place: (typeof places)[number]) => unknown) =>
    pinned.filter(wanted).map(({ key, name }) => key ?? name);
  const unknown = pinned.flatMap(({ foes = [] }) =>
    foes.filter((foe) => !newcomerFor({ rules, state }, booklet, written(foe))).map(nameOfFoe),
  );
  const lists: [readonly string[], string][] = [
    [keys(({ text }) => !text), "Nothing is marked to be read aloud, so players get only the map, in"],
    [
      keys(({ notes = "", traps = [] }) => traps.length === 0 && /\btrap(?:ped|s)?\b/i.test(notes)),
      "There is a trap that it will not spring in",
    ],
    [
      keys(({ notes = "" }) => /\b(?:riddle|puzzle|lever|password|bargain|parley|prisoner|captive)s?\b/i.test(notes)),
      "It will pass over a puzzle or a talk in",
    ],
    [[...new Set(unknown)], "It has no statistics for"],
  ];
  return [
    "It fights everyone who has statistics, opens locked doors, and hands over a room’s treasure once the room is won.",
    ...(places.length > pinned.length
      ? [`It leaves out ${counted(places.length - pinned.length, "place")} with no pin.`]
      : []),
    ...lists.flatMap(([names, words]) => (names.length > 0 ? [`${words} ${some(names)}.`] : [])),
  ];
}
