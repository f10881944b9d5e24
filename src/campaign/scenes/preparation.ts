import { castIn } from "../../kit/cast.ts";
import type { Play } from "../engine/state.ts";
import type { Preparation } from "./state.ts";

/** Nothing has been played in a scene that is still prepared, so all that is in it, if anything, is preparation. */
export function preparationIn(play: Play, scene: string): Preparation | undefined {
  const shops = Object.values(play.shops).filter((each) => each.scene === scene);
  const [characters, ground] = [castIn(play.characters, scene), play.hoards[scene]];
  return characters.length + shops.length > 0 || ground ? { characters, shops, ground } : undefined;
}
