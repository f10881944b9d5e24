import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { openScenes, viewerAt } from "../seats/seating.ts";
import { splitsStory } from "../settings/settings.ts";

/**
 * The players' and spectators' seats that follow what happens in a scene, or nothing if all do. A seat with nobody
 * living to play follows the party wherever it is.
 */
export function witnessesOf(rules: Rules, state: State, scene: string): readonly string[] | undefined {
  const { table, play } = state;
  const open = openScenes(play);
  if (open.every((id) => id === scene) || play.scenes[scene]?.shared || !splitsStory(table)) return undefined;
  const seats = Object.values(table.seats).filter(({ role }) => role !== "storyteller");
  const witnesses = seats.filter((seat) => {
    const played = viewerAt(state, seat).characters.flatMap((id) => play.characters[id] ?? []);
    if (played.some((each) => each.scene === scene)) return true;
    return open.includes(scene) && played.every((each) => rules.game.glance(each).dead);
  });
  return witnesses.length === seats.length ? undefined : witnesses.map(({ id }) => id);
}

export const follows = (rules: Rules, state: State, seat: string, scene: string): boolean =>
  witnessesOf(rules, state, scene)?.includes(seat) ?? true;
