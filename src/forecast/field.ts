import { beforeFounding, type State } from "../campaign/engine/state.ts";
import { partyScene } from "../campaign/seats/seating.ts";
import type { Character, Side } from "../kit/character.ts";
import { lookUp } from "../kit/keyed.ts";
import type { Board } from "../kit/maps/board.ts";
import { terrainOf } from "../kit/maps/terrain.ts";
import { refuse } from "../kit/refusal.ts";
import { type ForecastRequest, kindOf, MOST_OF_A_KIND } from "./figures.ts";

/** All that a forecast needs of a campaign. It is small enough to send to another thread. */
export interface Battlefield {
  readonly state: State;
  readonly scene: string;
  readonly spells: boolean;
}

function withCount(cast: readonly Character[], { foe: id, count = 1 }: ForecastRequest): Character[] {
  const model =
    cast.find((each) => each.id === id && each.side === "foe") ??
    refuse("not-found", "There is no such foe in this scene.");
  if (count > MOST_OF_A_KIND) refuse("limit", `A forecast takes at most ${MOST_OF_A_KIND} of one kind.`);
  const kind = kindOf(model.name);
  const copies = Array.from({ length: count }, (_, index) => ({
    ...model,
    id: `${model.id}/${index}`,
    name: `${kind} ${index + 1}`,
  }));
  return [...cast.filter((each) => each.side !== "foe" || kindOf(each.name) !== kind), ...copies];
}

/** Some foe has no wall between itself and one of the party. */
function haveMet(board: Board, cast: readonly Character[]): boolean {
  const terrain = terrainOf(board);
  const squaresOf = (wanted: Side) =>
    cast.flatMap(({ id, side }) => (side === wanted && board.tokens[id]) || []).map((at) => terrain.squareAt(at));
  const party = squaresOf("party");
  return squaresOf("foe").some((foe) => party.some((hero) => terrain.line(foe, hero) !== "wall"));
}

/**
 * A scene's foes, hidden ones too, against the party there or else against the party where it now is. Those who wait
 * unseen in a booklet's rooms are left out. With a `room`, only its own foes fight.
 */
export function battlefieldOf(
  { version, table, play }: State,
  scene: string,
  question: ForecastRequest,
  room?: string,
): Battlefield {
  if (!lookUp(play.scenes, scene)) refuse("not-found", "There is no such scene.");
  const from = partyScene(play, scene);
  const takesPart = ({ lair, hidden }: Character) =>
    room === undefined ? !(hidden && lair?.place) : lair?.place === room;
  const present = Object.values(play.characters).filter((each) =>
    each.side === "party" ? each.scene === from : each.scene === scene && takesPart(each),
  );
  const cast = (question.foe === undefined ? present : withCount(present, question)).filter(
    ({ side }) => side !== "bystander",
  );
  for (const [side, words] of [
    ["party", "somebody in the party"],
    ["foe", "a foe in this scene"],
  ]) {
    if (!cast.some((each) => each.side === side)) refuse("no-sides", `A forecast needs ${words ?? ""}.`);
  }
  const characters = Object.fromEntries(
    cast.map((each) => [each.id, { ...each, scene, hidden: false, unnoticed: undefined, keep: undefined }]),
  );
  // The ground counts once the two sides have met on it. Foes who are only supposed have no place there.
  const board = from === scene && question.foe === undefined ? play.maps[scene] : undefined;
  const maps = board && haveMet(board, cast) ? { [scene]: { ...board, eyes: {}, revealed: "", pins: {} } } : {};
  const scenes = {
    [scene]: { id: scene, name: "", text: "", prepared: false, lighting: play.scenes[scene]?.lighting },
  };
  const { game, magic, settings, library } = table;
  return {
    scene,
    spells: question.spells ?? true,
    state: {
      version,
      table: { ...beforeFounding.table, game, magic, settings, library },
      play: {
        ...beforeFounding.play,
        time: play.time,
        scene,
        scenes,
        maps,
        characters,
        modules: { [game]: play.modules[game] },
      },
    },
  };
}
