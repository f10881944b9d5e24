import type { Viewer } from "../../kit/audience.ts";
import { lookUp } from "../../kit/keyed.ts";
import type { ApproachView } from "../../kit/maps/approach.ts";
import { Fog } from "../../kit/maps/fog.ts";
import { pathOf } from "../../kit/maps/path.ts";
import { eyeIn, type Point } from "../../kit/maps/plan.ts";
import type { Square } from "../../kit/maps/terrain.ts";
import type { Rules } from "../engine/rules.ts";
import type { State } from "../engine/state.ts";
import { worldOf } from "../engine/world.ts";
import { groundOf } from "./ground.ts";
import { mapView } from "./view.ts";

/** How one of a seat's characters could go for someone whom the seat has in sight. */
export function approachesFor(
  rules: Rules,
  state: State,
  { scene, viewer }: { scene: string; viewer: Viewer },
  ids: { character: string; target: string },
): ApproachView[] {
  const { game } = rules;
  const { board, tokens = {}, fog } = mapView(rules, state.play, scene, viewer);
  const [character, target] = [ids.character, ids.target].map((id) => lookUp(tokens, id) && state.play.characters[id]);
  const ground = groundOf(game, state.play, scene);
  const [from, { terrain }] = [lookUp(tokens, ids.character), ground];
  if (!board || !terrain || !from || !character || !target) return [];
  if (!viewer.storyteller && !viewer.characters.includes(character.id)) return [];

  const known = new Fog(board, fog?.known ?? "");
  const isKnown = (at: Point) => viewer.storyteller || known.knows(eyeIn(at));
  const foes = ground.cast.filter(({ id, side }) => id in tokens && side !== character.side && ground.bodyOf(id).solid);
  const barred = new Set(foes.flatMap(({ id }) => ground.squaresOf(id)));
  const isFree = (square: Square) =>
    isKnown(terrain.pointOf(square)) &&
    !barred.has(square) &&
    (ground.bodyOf(character.id).swims || !terrain.isWater(square));
  const world = worldOf(rules, state, game, { scene, storyteller: viewer.storyteller });
  return (game.maps.approaches?.(world, viewer, character, target) ?? []).map(({ to, ...approach }) => ({
    ...approach,
    path: (to && isKnown(to) && pathOf(terrain, from, to, isFree)) || [],
  }));
}
