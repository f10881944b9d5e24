import type { Keyed } from "../../kit/keyed.ts";
import type { Play } from "../engine/state.ts";
import type { Preparation } from "./state.ts";

/** Nothing has been played in a scene that is still prepared, so all that is in it, if anything, is preparation. */
export function preparationIn(play: Play, scene: string): Preparation | undefined {
  const within = <Thing extends { readonly scene: string }>(things: Keyed<Thing>) =>
    Object.values(things).filter((each) => each.scene === scene);
  const [characters, shops, ground] = [within(play.characters), within(play.shops), play.hoards[scene]];
  return characters.length + shops.length > 0 || ground ? { characters, shops, ground } : undefined;
}
