import type { Character } from "../../kit/character.ts";
import type { Game } from "../../kit/game.ts";
import { type Body, Ground } from "../../kit/maps/ground.ts";
import { lightIn } from "../../kit/maps/light.ts";
import { remembered } from "../../kit/remembered.ts";
import { Decision } from "../engine/decision.ts";
import type { Play } from "../engine/state.ts";

function bodyOf(game: Game, character: Character): Body {
  const own = game.maps.bodyOf?.(character) ?? {};
  const { size = 1, swims = false, invisible = false, glow = 0 } = own;
  const solid = own.solid ?? !game.glance(character).down;
  const carried = character.light?.until === undefined ? 0 : character.light.radius;
  return { size, solid, swims, invisible, eyes: own.eyes ?? "usual", glow: Math.max(glow, carried) };
}

const bodiesIn = remembered((game: Game) => remembered((character: Character) => bodyOf(game, character)));

/** One command asks for the same ground many times over. */
let last: Ground | undefined;

export function groundOf(
  game: Game,
  { characters, maps, scenes, time }: Pick<Play, "characters" | "maps" | "scenes" | "time">,
  scene: string,
): Ground {
  const [board, light] = [maps[scene], lightIn(scenes[scene]?.lighting, time)];
  const was = last?.setting;
  if (last && was?.characters === characters && was.board === board && was.scene === scene && was.light === light)
    return last;
  return (last = new Ground({ scene, characters, board, light, bodyOf: bodiesIn(game) }));
}

export const groundIn = ({ rules, state }: Pick<Decision, "rules" | "state">, scene: string): Ground =>
  groundOf(rules.game, state.play, scene);
